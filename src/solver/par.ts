import type { SolveOptions } from './options.ts';

/** Par is the length of the answer to this search. It needs no clock, so every device finds the same. */
export const PAR_OPTIONS: Readonly<SolveOptions> = { work: 140_000_000, seed: 1 };
