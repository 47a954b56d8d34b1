import { InputError } from '../model/input-error.ts';
import { writeBoard } from '../model/rotation/board-text.ts';
import { charactersOf } from '../model/rotation/label.ts';
import { Pattern } from '../model/rotation/pattern.ts';
import { unquoted } from './cells.ts';
import { squareOf } from './unbroken.ts';

/** A list that has no list inside it. */
const INNERMOST = /[[({]([^[\](){}]*)[\])}]/g;
/** Two closing brackets end a list of rows, and so a board. */
const END_OF_ROWS = /([\])}])([\s,]*[\])}])+/g;

/** How many brackets a text leaves open. */
export function openBrackets(text: string): number {
  return text.split(/[[({]/).length - text.split(/[\])}]/).length;
}

/** The boards that a program printed, each as plain text: lists in any brackets, or a JSON object. */
export function boardTextsOfList(text: string): string[] {
  if (openBrackets(text) !== 0) throw new InputError('The brackets do not match: the list may be cut off.');
  if (/^\{\s*"\w+"\s*:/.test(text)) return boardTextsOfObject(text);
  const parts = text.replace(END_OF_ROWS, '$1\0').split('\0');
  const boards = parts.filter((board) => /[^\s,;\])}]/.test(board));
  return boards.flatMap((board) => {
    const lists = [...board.matchAll(INNERMOST)].map(([, items]) => items);
    if (/[^\s,;[\](){}]/.test(board.replace(INNERMOST, '')) || lists.length === 0) {
      throw new InputError('A list must hold only rows, or only labels.');
    }
    if (lists.length === 1) return boardTextsOfItems(lists[0]);
    // A start and a goal may stand side by side, as in ["BA", "CD"] ["AB", "CD"].
    const isNested = /^.\s*[[({]/.test(text);
    const areTwoBoards = !isNested && boards.length === 1 && lists.length === 2 && lists.every(holdsRows);
    if (areTwoBoards) return lists.flatMap(boardTextsOfItems);
    return [lists.map((items) => itemsOf(items).join(',')).join('/')];
  });
}

function itemsOf(list: string): string[] {
  const items = list.match(/"[^"]*"|'[^']*'|[^\s,]+/g) ?? [];
  if (items.some((item) => /^(null|None)$/.test(item))) throw new InputError('The list has an empty cell.');
  return items.map(unquoted);
}

/** Quoted items are rows, unless they are single dots or the labels of a square. */
function holdsRows(list: string): boolean {
  const items = itemsOf(list);
  return /["']/.test(list) && items.every((item) => charactersOf(item).length > 1) && !squareOf(items.join());
}

function boardTextsOfItems(list: string): string[] {
  const items = itemsOf(list);
  if (items.some((item) => /[/:]/.test(item))) return items;
  return [holdsRows(list) ? items.join('/') : items.join()];
}

/** What `solve --json` prints, or what JSON makes of a puzzle or a pattern. */
function boardTextsOfObject(text: string): string[] {
  try {
    const object = JSON.parse(text);
    const { start = object.board ?? object.scramble ?? object, goal } = object;
    const hasGoal = Array.isArray(goal) ? goal.length > 0 : goal !== undefined && goal !== null;
    return (hasGoal ? [start, goal] : [start]).flatMap((board) => {
      if (typeof board === 'string') return [board];
      if (Array.isArray(board)) return boardTextsOfList(JSON.stringify(board));
      if (board?.cells) return [writeBoard(new Pattern(board))];
      throw new InputError('The JSON object has no "start" board.');
    });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The JSON object is damaged.');
  }
}
