import type { Controller } from '../../core/controller.ts';
import type { Shape } from '../../model/grid.ts';
import { InputError, quote } from '../../model/input-error.ts';
import { type PuzzleBoards, readPuzzle, writeBoard } from '../../model/rotation/board-text.ts';
import { checkShape } from '../../model/rotation/pattern.ts';
import { isSixteenId } from '../../model/rotation/sixteen-id.ts';
import { asOneLine, lengthOf, shortened } from '../../model/words.ts';
import { escapeField, type Fields, unescapeField } from '../../reader/link.ts';
import { ROTATION_GAMES } from './rules.ts';

/** The most characters in the name of a puzzle or a pattern. */
export const LONGEST_NAME = 40;

/** The name comes first. At the end, its punctuation could be mistaken for the end of a sentence. */
export function linkAddress({ start, goal }: { start: string; goal: string }, name?: string): string {
  return `${name ? `name=${escapeField(name)}&` : ''}start=${start}&goal=${goal}`;
}

export function addressOfBoards({ start, goal }: PuzzleBoards, name?: string): string {
  return linkAddress({ start: writeBoard(start), goal: writeBoard(goal) }, name);
}

/** The boards that an address spells out, as a Sixteen ID or as a start and a goal. */
export function boardsIn(address: string, fields: Fields): PuzzleBoards | undefined {
  const start = isSixteenId(address) ? address.split('&')[0] : fields.get('start');
  return start === undefined ? undefined : readPuzzle(start, fields.get('goal'));
}

/** The title that an address gives to its boards, if any. */
export function nameIn(fields: Fields): string | undefined {
  const name = asOneLine(unescapeField(fields.get('name') ?? ''));
  return (lengthOf(name) > LONGEST_NAME ? shortened(name, LONGEST_NAME) : name) || undefined;
}

export function readShape(text: string): Shape {
  const match = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text);
  if (!match) throw new InputError(`${quote(text)} is not a size: write width and height, as in 6x4.`);
  const shape = { rows: Number(match[2]), columns: Number(match[1]) };
  checkShape(shape);
  return shape;
}

export function writeShape({ rows, columns }: Shape): string {
  return `${columns}x${rows}`;
}

/** Opens a built-in pattern already scrambled, unless an unfinished game waits there. */
export function openScrambled(controller: Controller, id: string): void {
  controller.run(({ saves }) => {
    const record = saves.read(ROTATION_GAMES.open, id);
    controller.show(`pattern=${id}`);
    if (!record || record.deal === 'free' || record.result) controller.scramble();
  });
}
