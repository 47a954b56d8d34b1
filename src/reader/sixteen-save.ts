import { InputError, orInputError, quote } from '../model/input-error.ts';
import { lineCount, stepsOf } from '../model/rotation/move.ts';
import { type Pattern, sorted } from '../model/rotation/pattern.ts';
import { readSixteenId } from '../model/rotation/sixteen-id.ts';
import type { Entry } from './entry.ts';

export const SAVE_OPENING = /^\s*SAVEFILE:\d+:/;
/** A field's name, the length of its value, and the value. */
const FIELD = /^([A-Z]+) *:\d+:(.*)$/s;
const USED_FIELDS = ['GAME', 'PARAMS', 'CPARAMS', 'DESC', 'STATEPOS'];

/** A game saved by Simon Tatham's Sixteen, read field by field up to the position that was on show. */
export class SixteenSave {
  readonly #fields = new Map<string, string>();
  #board?: Pattern | InputError;
  #position = 1;

  constructor(private readonly line: number) {}

  /** Takes a line, and returns whether it belongs to this save. */
  read(line: string): boolean {
    const [, name, value] = FIELD.exec(line.trim()) ?? [];
    if (!name || name === 'SAVEFILE') return false;
    if (USED_FIELDS.includes(name)) this.#fields.set(name, value);
    if (/^(MOVE|SOLVE|RESTART)$/.test(name) && this.#isBeforeShown()) {
      this.#position++;
      this.#board = orInputError(() => this.#after(name, value));
    }
    return true;
  }

  end(): Entry {
    const boards = this.#isBeforeShown() ? damaged() : orInputError(() => [this.#current()]);
    return { line: this.line, form: 'line', boards };
  }

  /** Whether the position on show is still to come. Moves that were undone are saved too, after it. */
  #isBeforeShown(): boolean {
    return this.#position < Number(this.#fields.get('STATEPOS'));
  }

  #current(): Pattern {
    if (this.#board instanceof InputError) throw this.#board;
    return this.#board ?? this.#dealt();
  }

  #dealt(): Pattern {
    const game = this.#fields.get('GAME');
    const size = this.#fields.get('CPARAMS') ?? this.#fields.get('PARAMS') ?? '';
    const tiles = this.#fields.get('DESC');
    if (game && game !== 'Sixteen') throw new InputError(`This is a save of ${quote(game)}, not of Sixteen.`);
    if (!tiles || !/^\d+x\d+(m\d+)?$/.test(size)) throw damaged();
    return readSixteenId(`${size}:${tiles}`);
  }

  #after(name: string, move: string): Pattern {
    const board = this.#current();
    if (name === 'RESTART') return this.#dealt();
    if (move === 'S') return sorted(board);
    const [, letter, line, shift] = /^([RC])(\d+),(-?\d\d?)$/.exec(move) ?? [];
    const axis = letter === 'R' ? 'row' : 'column';
    if (!letter || Number(line) >= lineCount(board, axis)) throw damaged();
    return board.after(stepsOf(board, axis, Number(line), Number(shift)));
  }
}

function damaged(): InputError {
  return new InputError('The Sixteen save is damaged or cut off.');
}
