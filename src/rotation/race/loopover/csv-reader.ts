/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { InputError } from '../../../model/input-error.ts';
import { COLUMNS, readRow } from './csv-row.ts';
import type { ImportedSolve, ImportReader } from './entry.ts';

/** Reads Loopover's solves.csv, as exported or as a spreadsheet has saved it again. */
export class CsvReader implements ImportReader {
  readonly #delimiter: string;
  /** Where each of `COLUMNS` is in a row. */
  readonly #positions: number[];
  readonly #headingRow: number;
  #row = 0;
  #unfinished = '';

  /** Finds the headings in the first slice, below any title or `sep=` line. */
  constructor(firstSlice: string) {
    const { rows, delimiter } = parse(firstSlice, undefined, true);
    const names = rows.map((row) => row.map(columnName));
    const at = names.findIndex((row) => COLUMNS.filter((name) => row.includes(columnName(name))).length > 2);
    if (at < 0) {
      throw new InputError(
        `This is not an export of solves: it is neither a JSON list nor a CSV with the columns ${COLUMNS.join(', ')}.`,
      );
    }
    this.#delimiter = delimiter;
    this.#headingRow = at + 1;
    this.#positions = COLUMNS.map((name) => names[at].indexOf(columnName(name)));
    const missing = COLUMNS.find((_, index) => this.#positions[index] < 0);
    if (missing) throw new InputError(`The file has no column "${missing}".`);
  }

  read(slice: string, isLast: boolean): ImportedSolve[] {
    const text = this.#unfinished + slice;
    const { rows, rest, hasOpenQuote } = parse(text, this.#delimiter, isLast);
    if (isLast && hasOpenQuote) {
      throw new InputError(`A quotation mark in row ${this.#row + rows.length} is never closed.`);
    }
    this.#unfinished = rest;
    // A file that stops straight after a delimiter has lost its last cell, and an empty "dnf" would read as false.
    if (isLast && text.endsWith(this.#delimiter)) rows.at(-1)?.pop();
    return rows.flatMap((row) => {
      const cells = this.#positions.map((position) =>
        row
          .at(position)
          ?.trim()
          .replace(/^"(.*)"$/, '$1'),
      );
      if (++this.#row <= this.#headingRow || cells.every((cell) => !cell)) return [];
      return [readRow(cells, `row ${this.#row}`)];
    });
  }
}

function columnName(heading: string): string {
  return heading.toLowerCase().replace(/[^a-z]/g, '');
}

/** Without a `delimiter`, Papa Parse finds it. */
function parse(
  text: string,
  delimiter: string | undefined,
  isLast: boolean,
): { rows: string[][]; delimiter: string; rest: string; hasOpenQuote: boolean } {
  // A carriage return at the end of a slice waits, as its line feed may come in the next.
  const plain = text.replace(isLast ? /\r\n?/g : /\r\n|\r(?!$)/g, '\n');
  const parsed: Papa.Row[] = [];
  Papa.parse(plain, { delimiter, newline: '\n', step: (row) => parsed.push(row) });
  // The last row may go on in the next slice.
  const whole = isLast ? parsed : parsed.slice(0, -1);
  return {
    rows: whole.map(({ data }) => data),
    delimiter: parsed.at(0)?.meta.delimiter ?? ',',
    rest: plain.slice(whole.at(-1)?.meta.cursor),
    hasOpenQuote: whole.some(({ errors }) => errors.some(({ code }) => code === 'MissingQuotes')),
  };
}
