import { benchSolver } from './solver.ts';

const [first, ...rest] = process.argv.slice(2);
const part = first === 'solver' || first === 'browser' ? first : undefined;
const solverArgs = part ? rest : process.argv.slice(2);

if (part !== 'browser') await benchSolver(solverArgs);
// Loaded late, so that the browser's driver does not count toward the solver's memory.
if (part === 'browser' || first === undefined) await (await import('./browser.ts')).benchBrowser();
