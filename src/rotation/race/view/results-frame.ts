import { InputError, readWholeNumber } from '../../../model/input-error.ts';
import { plural } from '../../../model/words.ts';
import { block, type Content, element } from '../../../platform/dom.ts';
import { buttonRow, field, form, heading, note, numberInput } from '../../../shell/frames/controls.ts';
import { Frame } from '../../../shell/frames/frame.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { Button, button } from '../../../shell/widgets/button.ts';
import { replaySolve } from '../commands.ts';
import { raceName } from '../race.ts';
import type { RaceResults } from '../results.ts';
import type { Summary } from '../solve.ts';
import { averagesTable } from './averages.ts';
import { CANNOT_DELETE } from './results-panel.ts';
import { PAGE_LENGTH, SolveTable } from './solve-table.ts';
import { exportCsv, importFile } from './transfer.ts';
import { trendChart } from './trend-chart.ts';

/** All of one race's results, and the way in and out for those of every race. */
export class ResultsFrame extends Frame {
  readonly #figures = block('race-figures');
  readonly #picker = element('input', { type: 'file', accept: '.json,.csv,.txt,.tsv', hidden: true });
  readonly #progress = element('progress', { ariaLabel: 'Import', hidden: true });
  readonly #import = new Button('Import solves', () => this.#picker.click());
  readonly #undelete = new Button('Undo delete', () => this.#bringBack());
  readonly #number = numberInput('');
  readonly #finder: HTMLElement;
  /** Only where the page has no room for its own list. */
  readonly #ownList?: SolveTable;

  constructor(
    private readonly page: Page,
    private readonly results: RaceResults,
    private readonly pageList: SolveTable,
  ) {
    super('Results');
    if (!pageList.element.offsetParent) {
      this.#ownList = new SolveTable({
        replay: (solve) =>
          this.run(() => replaySolve(page.controller, results, solve).then(() => this.close())),
        delete: (solve, number) => this.run(() => this.#delete(solve, number)),
      });
    }
    const find = (): Promise<void> => this.run(() => this.#find());
    this.#finder = form(find, buttonRow(field('Solve number', this.#number), button('Find', find)));
    this.#picker.onchange = () => this.run(() => this.#importPicked());
    const save = (): Promise<void> =>
      this.run(async () => this.say(await exportCsv(page.controller.services)));
    this.append(
      this.#figures,
      ...(this.#ownList ? [this.#ownList.element, this.#undelete.element] : []),
      this.#finder,
      buttonRow(this.#import.element, button('Export CSV', save), this.#picker),
      this.#progress,
      note("Import takes Loopover's JSON or CSV export. Both buttons cover every size and event."),
    );
    this.#draw();
    if (results.revision === 0) void results.read().then(() => this.#draw());
  }

  #draw(): void {
    const { results } = this;
    const content: Content[] = [
      heading(`${raceName(results.race)}: ${plural(results.count, 'solve')}`),
      averagesTable('Records', results, results.averages),
    ];
    this.#figures.replaceChildren(...content, ...(results.count > 1 ? trendChart(results) : []));
    this.#ownList?.show(results);
    this.#finder.hidden = results.count <= PAGE_LENGTH;
    this.#undelete.show({ isHidden: !results.canUndelete });
  }

  #find(): void {
    const number = readWholeNumber(this.#number.value, 'The solve number', 1, this.results.count);
    if (!this.#ownList) this.close();
    (this.#ownList ?? this.pageList).turnTo(number);
  }

  async #delete(solve: Summary, number: number): Promise<void> {
    await this.results.delete(solve).catch(() => Promise.reject(new InputError(CANNOT_DELETE)));
    this.#draw();
    this.say(`Solve ${number} is deleted.`);
    this.#undelete.element.scrollIntoView({ block: 'nearest' });
  }

  async #bringBack(): Promise<void> {
    await this.results.undelete();
    this.#draw();
    if (!this.results.canUndelete) this.#import.element.focus();
    this.say('The solve is back.');
  }

  async #importPicked(): Promise<void> {
    const file = this.#picker.files?.item(0);
    // Otherwise the same file could not be picked twice.
    this.#picker.value = '';
    if (!file) return;
    const { page } = this;
    this.#showProgress(0);
    this.say('Importing…');
    const outcome = await importFile(file, page.controller.services, (done) =>
      this.#showProgress(done),
    ).catch((error: InputError) => error);
    await this.results.read();
    page.controller.refresh();
    this.#showProgress(undefined);
    this.#draw();
    // An import goes on after its frame has been closed.
    if (typeof outcome === 'string') (this.dialog.open ? this : page).say(outcome);
    else if (this.dialog.open) throw outcome;
    else page.alert(outcome.message);
  }

  #showProgress(done: number | undefined): void {
    this.#progress.hidden = done === undefined;
    this.#progress.value = done ?? 0;
    this.#import.show({ isEnabled: done === undefined });
    if (done === 0) this.#progress.scrollIntoView({ block: 'nearest' });
  }
}
