import type { Advice, Adviser, Update } from '../../core/hints.ts';
import type { Solver } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { isMove, type Move, reversed, simplify } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';

const HINT_MS = 70;
const LOOK_AHEAD_MS = 600;

/** A position, as the moves that lead to it from the start. */
type Path = readonly Move[];

/** The solver's way to the goal from one position. */
interface Route {
  readonly from: Path;
  readonly moves: readonly Move[];
  readonly optimal: boolean;
}

/**
 * Gives hints and finds par. It remembers its plan while the player follows it, and changes it only for a shorter
 * one. So hints cannot lead in circles.
 */
export class Coach implements Adviser<Move> {
  /** The latest answers for a hint and for par. While the player is on either route, a hint needs no new search. */
  readonly #routes: { hint?: Route; par?: Route } = {};
  /** The board that advice was last given on. */
  #advisedOn?: Pattern;
  #searchesUnderWay = 0;
  #isClosed = false;

  constructor(
    private readonly session: Session<Pattern, Move>,
    private readonly solver: Solver,
    private readonly update: Update,
  ) {}

  advice(): Advice<Move> | undefined {
    const { played } = this.session;
    const way = this.#knownWay(played);
    if (!way?.length) return undefined;
    const isProven = this.#routesThrough(played).some((route) => route.optimal);
    return { kind: 'move', move: way[0], remaining: way.length, isProven, way };
  }

  async think(): Promise<void> {
    const { played, board } = this.session;
    const isKnown = this.#routesThrough(played).length > 0 || (board === this.#advisedOn && this.advice());
    if (!isKnown) await this.#plan(played, HINT_MS);
    this.#advisedOn = board;
    this.findPar();
    const advice = this.session.board === board ? this.advice() : undefined;
    // While the player acts on the hint, there is time to search for a shorter rest.
    if (advice?.kind === 'move' && !advice.isProven && advice.remaining > 1 && this.#isIdle) {
      void this.#plan([...played, advice.move], LOOK_AHEAD_MS);
    }
  }

  /** The search for par is not told this game's scramble or hints, so that par is the same for everybody. */
  findPar(): void {
    const { par, deal } = this.session.record;
    if (par !== null || deal === 'free' || !this.#isIdle) return;
    void this.#search([]).then((route) => {
      if (!route) return;
      this.update(() => {
        this.#routes.par = route;
        this.session.setPar(route.moves.length, route.optimal);
        this.session.offerSolution(route.moves);
      });
    });
  }

  close(): void {
    this.#isClosed = true;
    if (this.#searchesUnderWay > 0) this.solver.cancel();
  }

  get #isIdle(): boolean {
    return this.#searchesUnderWay === 0 && !this.#isClosed;
  }

  async #plan(from: Path, timeMs: number): Promise<void> {
    const route = await this.#search(from, timeMs);
    if (!route) return;
    this.update(() => {
      // The routes are compared from where the player is now. If a hint is on show, they are compared from after its
      // move, so that the hint does not change while the player looks at it.
      const { played, board } = this.session;
      const isLookingAhead = timeMs === LOOK_AHEAD_MS;
      const advice = isLookingAhead && board === this.#advisedOn ? this.advice() : undefined;
      const position = advice?.kind === 'move' ? [...played, advice.move] : played;
      const plan = [...from, ...route.moves];
      const saving = (this.#knownWay(position)?.length ?? Infinity) - this.#between(position, plan).length;
      if (saving < 0 || (saving === 0 && advice && !route.optimal)) return;
      this.#routes.hint = route;
      this.session.setPlan(plan);
      this.session.offerSolution(simplify(plan, this.session.board));
    });
  }

  /** Returns undefined if the solver fails or is cancelled. Hints then use a way that is already known. */
  async #search(from: Path, timeMs?: number): Promise<Route | undefined> {
    const { board, played, record } = this.session;
    const start = writeBoard(board.after(this.#between(played, from)));
    const known = timeMs === undefined ? undefined : this.#knownWay(from);
    this.#searchesUnderWay++;
    const answer = await this.solver.ask({ start, goal: record.goal, known, timeMs }).catch(() => undefined);
    this.#searchesUnderWay--;
    return answer && { from, moves: simplify(answer.moves.filter(isMove), board), optimal: answer.optimal };
  }

  /** The routes that a position lies on, with no shorter way known from there. */
  #routesThrough(position: Path): Route[] {
    const known = this.#knownWay(position)?.length;
    return Object.values(this.#routes).filter(({ from, moves }) => {
      const rest = this.#between(position, [...from, ...moves]).length;
      return rest === known && this.#between(from, position).length + rest === moves.length;
    });
  }

  /** The shortest way that needs no search: back to the plan or to the start, and on from there. */
  #knownWay(position: Path): Move[] | undefined {
    const { plan, solution } = this.session.record;
    const ways = [plan, solution].flatMap((way) => (way ? [this.#between(position, way)] : []));
    return ways.sort((a, b) => a.length - b.length).at(0);
  }

  /** The moves that lead from one position to another. */
  #between(from: Path, to: Path): Move[] {
    let shared = 0;
    while (shared < from.length && from[shared] === to[shared]) shared++;
    return simplify([...reversed(from.slice(shared)), ...to.slice(shared)], this.session.board);
  }
}
