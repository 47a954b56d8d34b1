import type { Budget, Pausing } from './budget.ts';

/** Only finished tables are kept here, so an abandoned search leaves nothing half built. */
const tables = new Map<string, Uint8Array>();

/**
 * A tally says how many dots of each home line sit in each line. Its key has one digit for each count,
 * but none for the last line or the last home, whose counts follow from the others.
 */
export function tallyWeight(lines: number, length: number, line: number, home: number): number {
  const last = lines - 1;
  return line === last || home === last ? 0 : (length + 1) ** (line * last + home);
}

/** For each tally of `lines` lines of `length` dots, the fewest crossing moves that bring all dots home. */
export function* walkingTable(lines: number, length: number, budget: Budget): Pausing<Uint8Array> {
  const name = `${lines}x${length}`;
  const table = tables.get(name) ?? (yield* build(lines, length, budget));
  tables.set(name, table);
  return table;
}

function* build(lines: number, length: number, budget: Budget): Pausing<Uint8Array> {
  const weights = new Int32Array(lines * lines).map((_, index) =>
    tallyWeight(lines, length, Math.floor(index / lines), index % lines),
  );
  const distances = new Uint8Array((length + 1) ** ((lines - 1) ** 2));
  const solved = weights.reduce((key, weight, index) => key + (index % (lines + 1) ? 0 : length * weight), 0);
  const queue = [solved];
  const counts = new Int32Array(lines * lines);
  let distance = 0;

  /** A crossing move takes any one dot from each line to the next line, or each to the line before. */
  function cross(line: number, forward: number, backward: number): void {
    if (line === lines) {
      reach(forward);
      reach(backward);
      return;
    }
    const here = line * lines;
    const next = line === lines - 1 ? 0 : here + lines;
    const before = (line === 0 ? counts.length : here) - lines;
    for (let home = 0; home < lines; home++) {
      if (counts[here + home] === 0) continue;
      const leaving = weights[here + home];
      cross(line + 1, forward + weights[next + home] - leaving, backward + weights[before + home] - leaving);
    }
  }

  function reach(key: number): void {
    if (distances[key] > 0 || key === solved) return;
    distances[key] = distance;
    queue.push(key);
  }

  for (const key of queue) {
    readTally(key, lines, length, counts);
    distance = distances[key] + 1;
    cross(0, key, key);
    if (budget.spend(400)) yield;
  }
  return distances;
}

function readTally(key: number, lines: number, length: number, counts: Int32Array): void {
  const last = lines - 1;
  counts.fill(length);
  for (let line = 0; line < last; line++) {
    for (let home = 0; home < last; home++, key = (key / (length + 1)) | 0) {
      const count = key % (length + 1);
      counts[line * lines + home] = count;
      counts[line * lines + last] -= count;
      counts[last * lines + home] -= count;
    }
    counts[last * lines + last] -= counts[line * lines + last];
  }
}
