import { writeTime } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { block, element, times } from '../../../platform/dom.ts';
import { buttonRow, note } from '../../../shell/frames/controls.ts';
import { picture, svg } from '../../../shell/frames/svg.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/button.ts';
import type { ListedSolve } from '../page.ts';
import { EVENTS } from '../race.ts';
import type { RaceResults } from '../results.ts';
import { type Summary, solveId } from '../solve.ts';

export interface SolveActions {
  replay(solve: Summary): void;
  delete(solve: Summary, number: number): void;
}

export const PAGE_LENGTH = 100;
const ICONS = { Replay: 'M3 1.5l8 4.5l-8 4.5z', Delete: 'M2 2l8 8m0-8l-8 8' };
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A race's solves, newest first, a page at a time. Its buttons are one tab stop together. */
export class SolveTable {
  readonly #body = element('tbody');
  readonly #table = element('table', { ariaLabel: 'Solves' }, this.#body);
  readonly #empty = note('Your solves will be listed here.');
  readonly #newer = new Button('Newer', () => this.turnTo(this.#newest + PAGE_LENGTH));
  readonly #older = new Button('Older', () => this.turnTo(this.#newest - PAGE_LENGTH));
  readonly #pager = buttonRow(this.#newer.element, this.#older.element);
  readonly element = block('race-panel solves', this.#table, this.#empty, this.#pager);
  readonly #buttons = new FocusGroup(this.#table);
  /** By number and solve, so that a finish builds only its own row. */
  #rows = new Map<string, HTMLElement>();
  #results?: RaceResults;
  #latest?: Summary;
  /** How many of the newest solves lie before the page on show. */
  #skipped = 0;

  constructor(private readonly actions: SolveActions) {}

  get #newest(): number {
    return (this.#results?.count ?? 0) - this.#skipped;
  }

  show(results: RaceResults): void {
    if (results !== this.#results) this.#rows.clear();
    const latest = results.latest?.solve;
    const hasNews = results !== this.#results || (latest && latest !== this.#latest);
    if (hasNews || results.count <= this.#skipped) this.#skipped = 0;
    [this.#results, this.#latest] = [results, latest];
    this.#fill(results);
    // Scrolling now would have the page laid out halfway through its changes, and then again.
    if (hasNews) requestAnimationFrame(() => this.element.scrollTo(0, 0));
  }

  /** Shows the page that starts with the solve of that number. */
  turnTo(number: number): void {
    if (!this.#results) return;
    this.#skipped = Math.max(0, this.#results.count - number);
    this.#fill(this.#results);
    this.element.scrollTop = 0;
    this.#buttons.focus(0);
  }

  #fill(results: RaceResults): void {
    const [newest, focus] = [
      this.#newest,
      this.#table.contains(document.activeElement) && this.#buttons.index,
    ];
    this.#rows = new Map(
      times(Math.min(PAGE_LENGTH, newest), (row) => {
        const [number, solve] = [newest - row, results.at(newest - row - 1)];
        const key = `${number} ${solveId(solve)} ${solve.isRecorded}`;
        return [key, this.#rows.get(key) ?? this.#rowOf(solve, number, results)];
      }),
    );
    const rows = [...this.#rows.values()];
    for (const row of [...this.#body.rows]) if (!rows.includes(row)) row.remove();
    rows.forEach((row, index) => {
      if (this.#body.rows[index] !== row) this.#body.insertBefore(row, this.#body.rows[index] ?? null);
    });
    this.#empty.hidden = results.count > 0 || results.revision === 0;
    this.#pager.hidden = results.count <= PAGE_LENGTH && this.#skipped === 0;
    this.#newer.show({ isEnabled: this.#skipped > 0 });
    this.#older.show({ isEnabled: newest > PAGE_LENGTH });
    if (rows.length === 0) return;
    this.#buttons.setMembers([...this.#body.querySelectorAll('button')], 2);
    if (focus !== false) this.#buttons.focus(Math.min(focus, 2 * rows.length - 1));
  }

  #rowOf(solve: ListedSolve, number: number, { race }: RaceResults): HTMLElement {
    const [time, moves] = [writeTime(solve.ms), plural(solve.moves, 'move')];
    const [score, other] = EVENTS[race.event].rankedBy === 'time' ? [time, moves] : [moves, time];
    const replay = iconButton('Replay', number, () => this.actions.replay(solve));
    replay.classList.toggle('unrecorded', !solve.isRecorded);
    const cells = [
      `${number}`,
      solve.dnf ? 'DNF' : score,
      other,
      replay,
      iconButton('Delete', number, () => this.actions.delete(solve, number)),
    ];
    return element(
      'tr',
      { title: DATES.format(solve.date) },
      ...cells.map((cell) => element('td', {}, cell)),
    );
  }
}

function iconButton(verb: keyof typeof ICONS, number: number, press: () => void): HTMLElement {
  const icon = picture(12, 12, verb.toLowerCase());
  icon.append(svg('path', { d: ICONS[verb] }));
  // The next row moves up under a deleted one, where the second half of a double click would land.
  const onclick = ({ detail }: MouseEvent): unknown => detail < 2 && press();
  return element(
    'button',
    { type: 'button', ariaLabel: `${verb} solve ${number}`, title: verb, onclick },
    icon,
  );
}
