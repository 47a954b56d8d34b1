import { hopped, rotated } from './plain-rules.ts';

/** What a game should be showing, kept the simplest way: a list of whole boards. */
export class PlainGame {
  at = 0;
  moves = [];
  hinted = false;
  /** Once it is won: whether that was with hints. */
  wonHinted = undefined;

  /** A board is rows of names, or in Traffic Jam a string. */
  constructor(start, goal, isDealt) {
    Object.assign(this, { boards: [start], goal, isDealt });
  }

  get board() {
    return this.boards[this.at];
  }

  get isAtGoal() {
    return `${this.board}` === `${this.goal}`;
  }

  get isWon() {
    return this.isDealt && this.isAtGoal;
  }

  get canRedo() {
    return this.at < this.boards.length - 1;
  }

  get canBringBack() {
    const { previous } = this;
    return previous?.isDealt === true && previous.wonHinted === undefined;
  }

  move(move) {
    const next = typeof this.board === 'string' ? hopped(this.board, move) : rotated(this.board, move);
    if (this.isWon || !next) return;
    if (`${next}` === `${this.boards[this.at + 1]}` && move === this.moves[this.at]) return this.step(1);
    if (this.wonHinted !== undefined) Object.assign(this, { previous: undefined, wonHinted: undefined });
    this.moves.splice(this.at, Infinity, move);
    this.boards.splice(++this.at, Infinity, next);
    if (this.isWon) Object.assign(this, { wonHinted: this.hinted, previous: undefined });
  }

  step(by) {
    this.at = Math.max(0, Math.min(this.boards.length - 1, this.at + by));
  }

  /** Makes `next` the game that follows this one. */
  giveWayTo(next) {
    next.previous = this.boards.length > 1 ? this : this.previous;
    return next;
  }

  broughtBack() {
    const { previous } = this;
    // A hint belongs to the scramble, whichever try it was taken in.
    const isSameScramble = previous.boards[0] === this.boards[0];
    return Object.assign(previous, {
      previous: this.boards.length > 1 ? this : undefined,
      hinted: previous.hinted || (isSameScramble && this.hinted),
    });
  }
}
