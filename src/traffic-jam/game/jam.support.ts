import { TestBrowser } from '../../core/play.support.ts';
import { TableCommands } from '../lesson/commands.ts';
import { rowsOf, toCsv } from '../lesson/table.ts';

/** The two wins with three a side, which are mirror images. */
export const THREE_FROM_LEFT = '3 5 6 4 2 1 3 5 7 6 4 2 3 5 4';
export const THREE_FROM_RIGHT = '5 3 2 4 6 7 5 3 1 2 4 6 5 3 4';

/** A tab at Traffic Jam, with the lesson's table. `rest` follows "traffic-jam" in its address. */
export async function openJam(rest = '', browser = new TestBrowser()) {
  const tab = await browser.open(`traffic-jam${rest}`);
  const rows = () => rowsOf(tab.shown.details.notes);
  return Object.assign(tab, {
    rows,
    table: new TableCommands(tab.controller, tab.shown.details.tableId),
    river: () => `${tab.shown.board}`,
    totals: () => rows().map((row) => row.total),
    predictions: () => rows().map((row) => row.prediction),
    csv: () => toCsv(tab.shown.details.notes).trim().split('\r\n'),
  });
}
