import { wrap } from '../../model/grid.ts';
import type { Pausing } from '../../model/pausing.ts';
import { isOdd } from '../../model/rotation/reachable.ts';
import type { Budget } from '../base/budget.ts';
import type { Shortest } from '../base/shortest.ts';
import { type Task, wrongCells } from '../base/task.ts';
import { after, estimate, hashOf, isSensible, type LinePosition } from './line-position.ts';

/** No wider search is begun once this share of the budget is used. */
const LAST_START = 0.4;
/** The width of a beam is the number of positions that it keeps after each move. */
const NARROWEST = 4;
const WIDENING = 2;
const WIDEST = 1024;

interface Candidate {
  readonly position: LinePosition;
  readonly estimate: number;
  readonly action: number;
  readonly parent?: Candidate;
}

/** Solves a puzzle whose wrong dots all lie in one line of distinct dots, by ever wider beam searches. */
export function* sortLine(task: Task, shortest: Shortest, budget: Budget): Pausing<void> {
  const { torus } = task;
  const wrong = wrongCells(task, task.start);
  const forward = torus.rings.findIndex((ring) => wrong.every((cell) => ring.includes(cell)));
  if (forward < 0) return;
  const line = [...torus.rings[forward]];
  const colours = line.map((cell) => task.goal[cell]);
  if (new Set(colours).size < line.length) return;

  const starts = startingPositions(line.map((cell) => colours.indexOf(task.start[cell])));
  const crossings = line.map((cell) =>
    torus.isRowMove(forward) ? torus.columnMove(cell) : torus.rowMove(cell),
  );
  const moveOf = (action: number, { out }: LinePosition): number =>
    action < line.length ? crossings[action] + ((out >> action) & 1) : forward + action - line.length;
  const widest = Math.min(WIDEST, 2 << line.length);
  for (let width = NARROWEST; width <= widest && budget.used < LAST_START; width *= WIDENING) {
    const moves: number[] = [];
    let last = yield* beamSearch(starts, width, Math.min(shortest.length, 10 * line.length), budget);
    if (!last) continue;
    for (; last.parent; last = last.parent) moves.unshift(moveOf(last.action, last.parent.position));
    shortest.offer(moves);
  }
}

/** A position for each final turn of the line that leaves an even number of exchanges to make. */
function startingPositions(homes: number[]): LinePosition[] {
  const size = homes.length;
  const holders = homes.map((_, crossing) => size + crossing);
  return homes
    .map((_, finalTurn) => {
      const targets = [...homes.map((home) => wrap(home - finalTurn, size)), ...holders];
      return { targets, turn: 0, finalTurn, out: 0 };
    })
    .filter(({ targets }) => !isOdd(targets));
}

/** Keeps the most promising positions after each move, until one is the goal in under `record` moves. */
function* beamSearch(
  starts: LinePosition[],
  width: number,
  record: number,
  budget: Budget,
): Pausing<Candidate | undefined> {
  let beam: Candidate[] = starts.map((position) => ({
    position,
    estimate: estimate(position),
    action: 0,
    parent: undefined,
  }));
  const seen = new Set<number>();
  for (let length = 1; length < record && beam.length > 0; length++) {
    let next: Candidate[] = [];
    let worst = Infinity;
    for (const parent of beam) {
      expand(parent, worst, seen, next);
      if (next.length >= 2 * width) {
        next = best(next, width);
        worst = next[width - 1].estimate;
      }
      const places = parent.position.targets.length;
      if (budget.spend(places * (20 + places))) yield;
      if (budget.used === 1) return undefined;
    }
    beam = best(next, width);
    if (beam[0]?.estimate === 0) return beam[0];
  }
  return undefined;
}

/** Adds to `next` each new position that is one move from `parent`, if its estimate is below `worst`. */
function expand(parent: Candidate, worst: number, seen: Set<number>, next: Candidate[]): void {
  const actions = parent.position.targets.length / 2 + 2;
  for (let action = 0; action < actions; action++) {
    if (!isSensible(parent.position, action)) continue;
    const position = after(parent.position, action);
    const guess = estimate(position);
    if (guess >= worst) continue;
    const hash = hashOf(position);
    if (seen.has(hash)) continue;
    seen.add(hash);
    next.push({ position, estimate: guess, action, parent });
  }
}

function best(candidates: Candidate[], count: number): Candidate[] {
  return candidates.sort((first, second) => first.estimate - second.estimate).slice(0, count);
}
