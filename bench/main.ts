import { benchMake } from './make.ts';
import { benchMethod } from './method.ts';
import { benchMaking } from './riddles.ts';
import { benchSolver } from './solver.ts';

const BROWSER_PARTS = ['loading', 'browser', 'years', 'race'] as const;

const [first, ...rest] = process.argv.slice(2);
const part = ['solver', 'method', 'riddles', 'make', ...BROWSER_PARTS].find((name) => name === first);
const runs = (name: string): boolean => part === name || first === undefined;

// Options without the name of a part are the solver's.
if (part === 'solver' || !part) await benchSolver(part ? rest : process.argv.slice(2));
if (runs('method')) benchMethod();
if (runs('riddles')) benchMaking();
if (runs('make')) benchMake();
// Loaded late, so that the browser's driver does not count toward the solver's memory.
if (BROWSER_PARTS.some(runs)) await (await import('./browser.ts')).benchBrowser(BROWSER_PARTS.filter(runs));
