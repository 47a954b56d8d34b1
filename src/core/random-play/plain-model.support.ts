import { hopped, rotated } from '../../../e2e/support/plain-rules.ts';

const WAYS = { L: 'left', R: 'right', U: 'up', D: 'down' };

/** A board as text after a move, by the plain rules; undefined if the move is illegal. */
export function after(board, move) {
  if (typeof move === 'number') return hopped(board, move);
  const comma = board.includes(',') ? ',' : '';
  const rows = board.split('/').map((row) => row.split(comma));
  const line = Number(move.slice(1));
  if (line >= ('LR'.includes(move[0]) ? rows : rows[0]).length) return undefined;
  return rotated(rows, `Line ${line + 1} ${WAYS[move[0]]}`)
    .map((row) => row.join(comma))
    .join('/');
}

/** One game, kept the simplest way. */
export class PlainGame {
  moves = [];
  at = 0;
  hinted = false;
  counted = false;
  /** Once it is won: whether that was with hints. */
  wonHinted = undefined;
  /** The game that Bring back offers. */
  offer = undefined;

  constructor({ start, goal, deal, dealtAt }) {
    Object.assign(this, { start, goal, deal, dealtAt });
  }

  static from(record) {
    const { moves, undone, hinted, counted, result } = record;
    return Object.assign(new PlainGame(record), {
      moves: [...moves],
      at: moves.length - undone,
      hinted,
      counted,
      wonHinted: result?.hinted,
    });
  }

  get board() {
    return this.moves.slice(0, this.at).reduce(after, this.start);
  }

  get scramble() {
    return `${this.start} ${this.goal}`;
  }

  get isLineUp() {
    return this.start === this.goal || /^>+\.<+$/.test(this.start);
  }

  get isFinished() {
    return this.wonHinted !== undefined;
  }

  get isOver() {
    return this.isFinished && this.at === this.moves.length;
  }

  get story() {
    return `${this.start} ${this.goal} ${this.moves.join(' ')}`;
  }

  copy() {
    return Object.assign(new PlainGame(this), this, { moves: [...this.moves] });
  }
}

const offerOf = (key, game, staysAtLink) => ({ key, game, staysAtLink });

/** What one browser should hold: a game at each level, and all that were displaced. */
export class PlainBrowser {
  open = new Map();
  recent = [];
  solves = 0;
  /** By start and goal: the scrambles that have been won, and those that have had a hint. */
  won = new Set();
  hinted = new Set();

  hint(game) {
    game.hinted = true;
    if (!game.isLineUp) this.hinted.add(game.scramble);
  }

  /** A game that is opened tells what it knows of its scramble, and learns what the others have told. */
  meet(game) {
    if (game.isLineUp) return;
    if (game.hinted) this.hinted.add(game.scramble);
    if (game.isFinished) this.won.add(game.scramble);
    game.hinted = this.hinted.has(game.scramble);
  }

  move(key, move) {
    const game = this.open.get(key);
    const isHintedSinceWin = game.hinted && game.wonHinted === false;
    if (game.moves[game.at] === move && !isHintedSinceWin) return void game.at++;
    if (game.isOver || after(game.board, move) === undefined) return;
    if (game.isFinished) {
      const won = Object.assign(game.copy(), { at: game.moves.length });
      this.recent.push({ key, game: won });
      Object.assign(game, { wonHinted: undefined, offer: { key, game: won } });
    }
    game.moves.splice(game.at++, Infinity, move);
    if (game.deal === 'free' || game.board !== game.goal) return;
    const isNew = !game.counted && !this.won.has(game.scramble);
    if (game.deal === 'full' && isNew && typeof move === 'string') this.solves++;
    this.won.add(game.scramble);
    Object.assign(game, { wonHinted: game.hinted, counted: true, offer: undefined });
  }

  offerAt(key) {
    const { offer } = this.open.get(key);
    const game = offer?.staysAtLink ? this.open.get(offer.key) : offer?.game;
    if (!game?.moves.length || game.isFinished || game.deal === 'free') return undefined;
    return offer.staysAtLink || this.recent.some(({ game }) => game === offer.game) ? offer : undefined;
  }

  /** Puts a game at a level, and gives the one that this displaces, if it had moves. */
  put(key, game) {
    const old = this.open.get(key);
    this.open.set(key, game);
    if (!old?.moves.length) return undefined;
    this.recent.push({ key, game: old });
    return old;
  }

  /** The offer of a game that stays at its link when the player goes on to another. One without moves goes. */
  leave(from, to) {
    const left = this.open.get(from);
    if (from === to) return undefined;
    if (left.moves.length > 0) return offerOf(from, left, true);
    if (!left.hinted && !left.counted) this.open.delete(from);
  }

  deal(from, to, game) {
    const inherited = this.offerAt(from);
    const left = this.leave(from, to);
    const displaced = this.put(to, game);
    game.offer = left ?? (displaced ? offerOf(to, displaced, false) : inherited);
  }

  /** Every game with moves that must be there to be found. */
  get stories() {
    const games = [...this.open.values(), ...this.recent.map(({ game }) => game)];
    return games
      .filter(({ moves }) => moves.length > 0)
      .map(({ story }) => story)
      .sort();
  }
}
