import type { TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';

/** One move as a class counts it. */
export interface Hop {
  readonly rock: number;
  readonly landing: number;
  readonly isJump: boolean;
  readonly facesRight: boolean;
}

export function hopsOf(start: TrafficJam, rocks: readonly number[]): Hop[] {
  return rocks.map((rock, index) => {
    // Each mover lands on the rock that the one before left empty.
    const landing = index === 0 ? start.emptyRock : rocks[index - 1];
    return { rock, landing, isJump: Math.abs(landing - rock) === 2, facesRight: landing > rock };
  });
}

export function tally(hops: readonly Hop[]): { steps: number; jumps: number } {
  const jumps = hops.filter((hop) => hop.isJump).length;
  return { steps: hops.length - jumps, jumps };
}
