import { dotsOf } from '../../model/rotation/label.ts';
import { describeMove } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';

const DIRECTIONS = /\b(left|right|up|down|lift|lower)\b/gi;
const DOT = String.raw`(\d+|the ringed [a-z ]+? dot)`;

/**
 * Reads a teacher's words as a pupil would, and lists each thing in them that the board and its marks belie.
 * It knows nothing of the method: it only turns the marked line and looks.
 */
export function falsehoods({ board, goal }, teaching, words) {
  const { next, dot, home, settled, finished, title, parts } = teaching;
  const columns = board.columns;
  const lastRow = board.rows - 1;
  const rowOf = (cell) => Math.floor(cell / columns);
  const columnOf = (cell) => cell % columns;
  const turned = (from, count) => from.after(Array(count).fill(next));
  const carried = (cell, count) => turned(numberedPattern(board), count).cells.indexOf(String(cell + 1));
  const comesTrue = (test) => !test(0) && Array.from({ length: 19 }, (_, index) => index + 1).some(test);
  const names = (phrase, label) => {
    const { mark, name } = dotsOf(goal).get(label);
    return phrase.replace(/^(the ringed|the|a round) | dot$/g, '') === (mark ? name : label);
  };
  const isRinged = (phrase) => names(phrase, board.cells[dot]);
  const ringed = words.includes('no ring') ? [dot, home] : [dot];
  const isHelper = (cell) => rowOf(cell) === lastRow && ![...settled, ...ringed].includes(cell);
  const wrong = board.cells.flatMap((label, cell) => (label === goal.cells[cell] ? [] : [cell]));
  const claims = {
    '(?:Slide|Move|Next:) ((?:row|column) \\d+ \\w+)': (move) =>
      move.toLowerCase() === describeMove(next).toLowerCase(),
    [`until ${DOT} is in the dashed ring`]: (it) =>
      isRinged(it) && comesTrue((n) => carried(dot, n) === home),
    [`until ${DOT} is under the dashed ring`]: (it) =>
      isRinged(it) && dot > home && comesTrue((n) => columnOf(carried(dot, n)) === columnOf(home)),
    [`until the dashed ring is under ${DOT}`]: (it) =>
      isRinged(it) && home > dot && comesTrue((n) => columnOf(carried(home, n)) === columnOf(dot)),
    [`until the dashed ring is in the same row as ${DOT}`]: (it) =>
      isRinged(it) && carried(dot, 1) === dot && comesTrue((n) => rowOf(carried(home, n)) === rowOf(dot)),
    [`by (\\d+), to bring ${DOT} home`]: (n, it) =>
      isRinged(it) && carried(dot, +n) === home && goal.cells[home] === board.cells[dot],
    [`by (\\d+), to take ${DOT} out of the last row`]: (n, it) =>
      isRinged(it) && rowOf(dot) === lastRow && rowOf(carried(dot, +n)) < lastRow,
    'by (\\d+), to take the helper out of the last row': (n) =>
      board.cells.some((_, cell) => isHelper(cell) && rowOf(carried(cell, +n)) < lastRow),
    'by (\\d+), to bring (\\d+|a round [a-z ]+? dot) into column (\\d+)': (n, it, column) =>
      board.cells.some(
        (label, cell) => isHelper(cell) && names(it, label) && columnOf(carried(cell, +n)) === column - 1,
      ),
    'by (\\d+), to mend the rows above': (n) =>
      turned(board, +n).cells.every((label, cell) => rowOf(cell) === lastRow || label === goal.cells[cell]),
    [`Sliding row (\\d+) would move finished dots, so ${DOT} must`]: (row, it) =>
      isRinged(it) && rowOf(dot) === row - 1 && settled.some((cell) => rowOf(cell) === row - 1),
    [`In one column, ${DOT} and the dashed ring`]: (it) => isRinged(it) && columnOf(dot) === columnOf(home),
    'The dashed ring comes straight after this row’s finished dots': () => {
      const before = home - columnOf(home) + ((columnOf(home) + columns - 1) % columns);
      return settled[finished - 1] === before;
    },
    'Fetch moves some squares': () => settled.some((cell) => carried(cell, 1) !== cell),
    'Only (?:the last )?two dots are wrong': () =>
      wrong.join() === [board.cells.length - 2, board.cells.length - 1].join(),
  };
  const said = `${words} ${parts.find(({ state }) => state === 'now')?.label ?? ''}`;
  const direction = describeMove(next).split(' ')[2];
  const facts = {
    'every direction is that of the arrow': (said.match(DIRECTIONS) ?? []).every(
      (word) => word.toLowerCase() === direction,
    ),
    'the ring is on the dot of the title': isRinged(/^\w+ (.*?) (home|for another)$/.exec(title)[1]),
    'the squares are the finished dots':
      settled.map((cell) => board.cells[cell]).join() === goal.cells.slice(0, finished).join(),
    'a dashed ring that is spoken of is there': home !== undefined || !said.includes('dashed'),
  };
  for (const [claim, holds] of Object.entries(claims)) {
    for (const [text, ...parts] of said.matchAll(new RegExp(claim, 'gi'))) facts[text] = holds(...parts);
  }
  return Object.keys(facts).flatMap((fact) => (facts[fact] ? [] : [`Not so: ${fact}. In: ${said}`]));
}
