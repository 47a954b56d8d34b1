import './results.css';
import { block } from '../../../platform/dom.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { replaySolve } from '../commands.ts';
import type { RaceResults } from '../results.ts';
import { averagesTable, isLong } from './averages.ts';
import { SolveTable } from './solve-table.ts';

export const CANNOT_DELETE = 'The solve cannot be deleted just now. Reload, and try again.';
const INCOMPLETE =
  'Some stored solves cannot be read, and are missing from the results. They are left untouched.';

/** The averages and the list of solves, beside the board. */
export class ResultsPanel {
  readonly averages = block('race-panel averages');
  readonly solves: SolveTable;
  #shown?: { readonly results: RaceResults; readonly revision: number };
  #incomplete?: RaceResults;

  constructor(private readonly page: Page) {
    this.solves = new SolveTable({
      replay: (solve) => {
        if (this.#shown)
          replaySolve(page.controller, this.#shown.results, solve).catch((error: Error) =>
            page.say(error.message),
          );
      },
      delete: (solve, number) =>
        this.#shown?.results.delete(solve).then(
          () => page.say(`Solve ${number} is deleted.`),
          () => page.alert(CANNOT_DELETE),
        ),
    });
  }

  show(results: RaceResults): void {
    const { revision } = results;
    if (results === this.#shown?.results && revision === this.#shown.revision) return;
    this.#shown = { results, revision };
    const averages = results.averages.filter(({ size, now }) => !isLong(size) || now !== undefined);
    this.averages.replaceChildren(averagesTable('Averages', results, averages));
    this.solves.show(results);
    if (!results.isIncomplete || results === this.#incomplete) return;
    this.#incomplete = results;
    this.page.alert(INCOMPLETE);
  }
}
