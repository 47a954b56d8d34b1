import { attempt, InputError, quote } from '../model/input-error.ts';
import { fieldsOf } from '../reader/link.ts';
import type { Feature, Level, LevelReader, Puzzle } from './level.ts';
import type { GameRecord } from './record.ts';
import type { Services } from './services.ts';
import { LATEST } from './tabs.ts';

/** Turns addresses into levels, by asking the feature that each belongs to. */
export class Levels {
  readonly features: readonly Feature[];
  /** The fields that mark an address as one of the game's. */
  readonly fields: readonly string[];
  readonly #loaded = new Map<Feature, LevelReader<unknown, unknown>>();

  constructor(
    readonly puzzles: readonly Puzzle[],
    private readonly services: Services,
  ) {
    this.features = puzzles.flatMap((puzzle) => puzzle.features);
    this.fields = this.features.flatMap((feature) => feature.fields ?? []);
  }

  /** Gets ready all that `at` needs for this address. */
  async load(address: string): Promise<void> {
    const feature = this.#featureOf(address);
    if (feature.loadLevels)
      this.#loaded.set(feature, await feature.loadLevels(fieldsOf(address), this.services));
  }

  /** The level that an address opens. Throws, with the reason, if it opens nothing. */
  at(address: string): Level {
    const feature = this.#featureOf(address);
    const readLevel = feature.readLevel ?? this.#loaded.get(feature);
    const fields = fieldsOf(address);
    const level =
      readLevel?.(fields, this.services, address) ??
      this.features[0].readLevel?.(fields, this.services, address);
    if (level) return level;
    throw new InputError(`The link names no puzzle: ${quote(address)} is not an address of this game.`);
  }

  /** As `at`, but returns undefined if the address no longer opens. Its pattern may have been deleted. */
  find(address: string): Level | undefined {
    return attempt(() => this.at(address));
  }

  puzzleOf({ address }: Level): Puzzle {
    const feature = this.#featureOf(address);
    return this.puzzles.filter(({ features }) => features.includes(feature))[0];
  }

  /** Where a first visit to a tab starts. Any other id gives where a first visit to the game starts. */
  firstAddressOf(tabId: string): string {
    const tabs = [...this.puzzles, ...this.features.flatMap(({ tab }) => tab ?? [])];
    return (tabs.find(({ id }) => id === tabId) ?? tabs[0]).firstAddress;
  }

  /** The ids of the tabs that lead back to a level. None does if the level saves no game to come back to. */
  tabsOf(level: Level): string[] {
    if (!level.slot) return [];
    const own = level.tab ? [level.tab] : [];
    return level.isDetour ? own : [...own, this.puzzleOf(level).id, LATEST];
  }

  /** The level that a slot's id stands for. */
  ofSlot(puzzle: Puzzle, id: string): Level | undefined {
    return this.find(addressOfSlot(puzzle, id));
  }

  /** The level at which a game should be played: `proposed` if it fits there, and otherwise its own link. */
  levelFor(record: GameRecord, proposed: Level): Level {
    const hasSameGoal = record.goal === proposed.fresh.goal;
    if (hasSameGoal && (!proposed.isLink || record.start === proposed.fresh.start)) return proposed;
    const link =
      hasSameGoal && proposed.linkTo ? proposed.linkTo(record) : this.puzzleOf(proposed).linkTo(record);
    return this.find(link) ?? proposed;
  }

  #featureOf(address: string): Feature {
    const present = fieldsOf(address);
    const [first, ...others] = this.features;
    return others.find(({ fields }) => fields?.some((field) => present.has(field))) ?? first;
  }
}

export function addressOfSlot(puzzle: Puzzle, id: string): string {
  return puzzle.addressOfSlot?.(id) ?? id;
}
