import { attempt, InputError, quote } from '../model/input-error.ts';
import { type Fields, fieldsOf } from '../reader/link.ts';
import type { Feature, LevelReader, Place, Puzzle } from './level.ts';
import type { GameRecord } from './record.ts';
import type { Services } from './services.ts';

/** Turns addresses into places, among the puzzles that it is handed. */
export class Places {
  readonly features: readonly Feature[];
  readonly #loaded = new Map<Feature, LevelReader<unknown, unknown>>();

  constructor(
    readonly puzzles: readonly Puzzle[],
    private readonly services: Services,
  ) {
    this.features = puzzles.flatMap((puzzle) => puzzle.features);
  }

  /** Fetches any code that `at` needs for this address. */
  async load(address: string): Promise<void> {
    const feature = this.#featureOf(fieldsOf(address));
    if (feature?.loadLevels) this.#loaded.set(feature, await feature.loadLevels());
  }

  /** What an address opens. Throws, with the reason, if it opens nothing. */
  at(address: string): Place {
    const fields = fieldsOf(address);
    const feature = this.#featureOf(fields);
    const level =
      feature && (feature.readLevel ?? this.#loaded.get(feature))?.(fields, this.services, address);
    const puzzle = feature && this.puzzles.find(({ features }) => features.includes(feature));
    if (puzzle && level) return { puzzle, level };
    throw new InputError(`The link names no puzzle: ${quote(address)} is not an address of this game.`);
  }

  /** The first of these saved addresses that still opens. A pattern may have been deleted since. */
  find(...addresses: string[]): Place | undefined {
    for (const address of addresses) {
      const place = attempt(() => this.at(address));
      if (place) return place;
    }
    return undefined;
  }

  /** Where a first visit to a tab starts. For any other id, it is where a first visit to the game does. */
  firstAddressOf(tabId: string): string {
    const tabs = [...this.puzzles, ...this.features.flatMap(({ way }) => way ?? [])];
    return (tabs.find(({ id }) => id === tabId) ?? tabs[0]).firstAddress;
  }

  /** The place that a slot's id stands for. */
  ofSlot(puzzle: Puzzle, id: string): Place | undefined {
    return this.find(addressOfSlot(puzzle, id));
  }

  /** Where a record belongs: at the place that is proposed, if it fits there, and otherwise at its own link. */
  homeOf(record: GameRecord, proposed: Place): Place {
    const { puzzle, level } = proposed;
    const { goal, start } = level.fresh;
    if (record.goal === goal && (!level.isLink || record.start === start)) return proposed;
    return (
      this.find(record.goal === goal && level.linkTo ? level.linkTo(record) : puzzle.linkTo(record)) ??
      proposed
    );
  }

  #featureOf(fields: Fields): Feature | undefined {
    return (
      this.features.find(({ field }) => field && fields.has(field)) ??
      this.features.find(({ field, readLevel }) => !field && readLevel)
    );
  }
}

export function addressOfSlot(puzzle: Puzzle, id: string): string {
  return puzzle.addressOfSlot?.(id) ?? id;
}
