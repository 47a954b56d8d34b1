import fc from 'fast-check';

// Every run tries the same cases. SEED=7 RUNS=5000 tries others, and more.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1997), numRuns: Number(process.env.RUNS ?? 100) });
