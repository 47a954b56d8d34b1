import { hopped, rotated } from './plain-rules.ts';

/** What a game should be showing, kept the simplest way: a list of whole boards. */
export class PlainGame {
  at = 0;
  hinted = false;
  hasWon = false;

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
    return Boolean(this.ended) && this.boards.length <= 5 && !this.hasWon;
  }

  move(move) {
    const next = typeof this.board === 'string' ? hopped(this.board, move) : rotated(this.board, move);
    if (this.isWon || !next) return;
    this.boards.splice(++this.at, Infinity, next);
    this.hasWon ||= this.isWon;
  }

  step(by) {
    this.at = Math.max(0, Math.min(this.boards.length - 1, this.at + by));
  }

  /** Makes `next` the game that follows this one. */
  giveWayTo(next) {
    const isInProgress = this.isDealt && this.boards.length > 1 && !this.isWon;
    const older = this.canBringBack && this.ended !== next && this.ended;
    next.ended = isInProgress && this.boards.length > (older.boards?.length ?? 0) ? this : older;
    return next;
  }
}
