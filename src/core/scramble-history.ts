import { calendarDate } from '../model/calendar.ts';
import type { Mode } from './mode.ts';
import type { GameRecord } from './record.ts';
import {
  factsInRecord,
  factsOf,
  factsOfResult,
  noteFacts,
  type Score,
  type ScrambleFacts,
  scrambleKey,
} from './scramble-log.ts';
import type { Services } from './services.ts';

/** What a view is told of the scramble on show. */
export interface ScrambleView {
  /** The player's own result on it, in this game or in any other. */
  readonly best?: Score;
  readonly isMadeHere?: boolean;
  /** Whether a try that began now would count as hinted. */
  readonly wouldCountAsHinted: boolean;
}

/** Reads and adds to the log of scrambles, for one game. The game's mode says what the log means for it. */
export class ScrambleHistory {
  /** The scramble's key in the log. There is none if the start is no scramble, or the mode ignores the log. */
  readonly #key?: string;

  constructor(
    record: GameRecord,
    isScramble: boolean,
    private readonly mode: Mode,
    private readonly services: Services,
  ) {
    const isExercise = mode.hintedBy === 'nothing' && mode.moves === 'any';
    if (!isScramble || isExercise) return;
    this.#key = scrambleKey(record);
    if (mode.moves === 'recorded') return;
    // In the other modes, `hinted` may stand for an expired hint or only for having seen the scramble, so it is not
    // logged.
    this.#note(
      mode.hintedBy === 'a hint' ? factsInRecord(services.saves, this.#key, record) : factsOfResult(record),
    );
  }

  get view(): ScrambleView {
    const { hintedOn, isSeen = false, best, isMadeHere } = this.#facts;
    const countsAsHintedBy = {
      nothing: false,
      'a hint today': hintedOn === this.#today,
      'a hint': hintedOn !== undefined,
      'any sight': hintedOn !== undefined || isSeen,
    };
    return { best, isMadeHere, wouldCountAsHinted: countsAsHintedBy[this.mode.hintedBy] };
  }

  /** Whether a game counts as hinted. A hint that expires at midnight still counts for a try that is under way. */
  isHinted({ hinted, moves, undone, result }: GameRecord): boolean {
    const mayLapse = this.mode.hintedBy === 'a hint today' && moves.length === undone && !result;
    return this.view.wouldCountAsHinted || (hinted && !mayLapse);
  }

  /** Whether a game that has just ended comes after an earlier win, or after a hint that has expired. */
  isRepeat({ counted, hinted }: GameRecord): boolean {
    const { best, hintedOn } = this.#facts;
    return counted || best?.isSolved === true || (hintedOn !== undefined && !hinted);
  }

  noteHint(): void {
    this.#note({ hintedOn: this.#today });
  }

  noteSeen(): void {
    this.#note({ isSeen: true });
  }

  noteResult(record: GameRecord): void {
    this.#note(factsOfResult(record));
  }

  get #facts(): ScrambleFacts {
    return this.#key ? factsOf(this.services.saves, this.#key) : {};
  }

  get #today(): string {
    return calendarDate(this.services.clock.date());
  }

  #note(facts: ScrambleFacts): void {
    if (this.#key) noteFacts(this.services.saves, [this.#key, facts]);
  }
}
