import { writeBoard } from '../model/rotation/board-text.ts';
import { type Move, reversed, simplify } from '../model/rotation/move.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import type { Advice } from './game.ts';
import type { Session } from './session.ts';

export interface Question {
  readonly start: string;
  readonly goal: string;
  readonly known?: readonly Move[];
  readonly timeMs: number;
}

export interface Answer {
  readonly moves: readonly Move[];
  readonly optimal: boolean;
}

/** Thinks about one question at a time. */
export interface Solver {
  /** Gives undefined if a newer question or `cancel` ended the search, and rejects if it cannot work. */
  ask(question: Question): Promise<Answer | undefined>;
  cancel(): void;
}

const HINT_MS = 70;
const LOOK_AHEAD_MS = 600;
const PAR_MS = 1000;

/** A position, as the moves that lead to it from the start. */
type Path = readonly Move[];

/** An answer, and the position that it is about. */
interface Finding extends Answer {
  readonly from: Path;
}

/**
 * Hints with a memory. The plan is kept while the player follows it and gives way only to a shorter one,
 * so hints cannot lead in circles.
 */
export class Coach {
  #finding?: Finding;
  /** Where the hint on show was given, and where it leads. */
  #hint?: { readonly from: Path; readonly to: Path };
  #searchesUnderWay = 0;
  #isDismissed = false;

  constructor(
    private readonly session: Session<Pattern, Move>,
    private readonly solver: Solver,
    private readonly onPar: () => void,
  ) {}

  /** Undefined if the board moved on meanwhile. Rejects if the solver fails and no way is known. */
  async advise(): Promise<Advice<Move> | undefined> {
    const { board, played } = this.session;
    if (!this.#isOn(this.#finding, played)) {
      const finding = await this.#search(played, HINT_MS).catch((failure: unknown) => {
        const moves = this.#knownWay(played);
        if (!moves) throw failure;
        return { from: played, moves, optimal: false };
      });
      if (!finding || this.session.board !== board || this.#isDismissed) {
        void this.findPar();
        return undefined;
      }
      this.#adopt(finding);
    }
    const way = this.#knownWay(played) ?? [];
    const isProven = this.#finding?.optimal === true;
    const to = [...played, way[0]];
    this.#hint = { from: played, to };
    void this.findPar();
    // The player needs a moment to act on the hint, which is time to shorten the rest.
    if (!isProven && way.length > 1) void this.#ponder(to, LOOK_AHEAD_MS);
    return { kind: 'move', move: way[0], remaining: way.length, isProven };
  }

  async findPar(): Promise<void> {
    const { par, deal } = this.session.record;
    if (par !== null || deal === 'free') return;
    const finding = await this.#ponder([], PAR_MS);
    if (finding) this.#setPar(finding.moves);
  }

  /** Ends all thinking: the game is no longer on show. */
  dismiss(): void {
    this.#isDismissed = true;
    if (this.#searchesUnderWay > 0) this.solver.cancel();
  }

  /** Searches in the background, if the solver is free. Nobody waits for it, so a failure passes quietly. */
  async #ponder(from: Path, timeMs: number): Promise<Finding | undefined> {
    if (this.#searchesUnderWay > 0 || this.#isDismissed) return undefined;
    const finding = await this.#search(from, timeMs).catch(() => undefined);
    if (!finding || this.#isDismissed) return undefined;
    const { played } = this.session;
    const next = this.#hint && this.#between(this.#hint.from, played).length === 0 ? this.#hint.to : played;
    if (this.#isOn(finding, next)) this.#adopt(finding);
    return finding;
  }

  async #search(from: Path, timeMs: number): Promise<Finding | undefined> {
    const { board, played, record } = this.session;
    const start = writeBoard(board.after(this.#between(played, from)));
    this.#searchesUnderWay++;
    try {
      const answer = await this.solver.ask({ start, goal: record.goal, known: this.#knownWay(from), timeMs });
      return answer && { ...answer, from };
    } finally {
      this.#searchesUnderWay--;
    }
  }

  #adopt(finding: Finding): void {
    const moves = simplify(finding.moves, this.session.board);
    this.#finding = { ...finding, moves };
    this.session.note({ plan: [...finding.from, ...moves] });
    const { par } = this.session.record;
    if (finding.from.length === 0 && par !== null && moves.length < par) this.#setPar(moves);
  }

  #setPar(moves: readonly Move[]): void {
    const { solution } = this.session.record;
    const shortest = solution && solution.length < moves.length ? solution : moves;
    this.session.note({ par: moves.length, solution: shortest });
    this.onPar();
  }

  /** Whether a position lies on a finding's way, with no shorter way known from there. */
  #isOn(finding: Finding | undefined, position: Path): boolean {
    if (!finding) return false;
    const rest = this.#between(position, [...finding.from, ...finding.moves]).length;
    const isOnItsWay = this.#between(finding.from, position).length + rest === finding.moves.length;
    return isOnItsWay && rest <= (this.#knownWay(position)?.length ?? rest);
  }

  /** The shortest way that needs no search: back to the plan or to the start, and on from there. */
  #knownWay(position: Path): Move[] | undefined {
    const { plan, solution } = this.session.record;
    const ways = [plan, solution].flatMap((way) => (way ? [this.#between(position, way)] : []));
    return ways.sort((a, b) => a.length - b.length).at(0);
  }

  #between(from: Path, to: Path): Move[] {
    let shared = 0;
    while (shared < from.length && from[shared] === to[shared]) shared++;
    return simplify([...reversed(from.slice(shared)), ...to.slice(shared)], this.session.board);
  }
}
