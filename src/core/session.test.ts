import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeBoard } from '../model/rotation/board-text.ts';
import { anyBoardWithMoves } from '../model/rotation/boards.support.ts';
import { rotationRules } from '../rotation/board/rules.ts';
import { awardOf } from '../rotation/patterns/results.ts';
import { trafficJamRules } from '../traffic-jam/river/rules.ts';
import { TestClock } from './doubles.support.ts';
import { ORDINARY } from './mode.ts';
import { newRecord } from './record.ts';
import { Session } from './session.ts';

/** `R0` wins. `U2 D2` wastes two moves. */
function nearlyWon(changes = {}, mode = {}, clock = new TestClock()) {
  const record = { ...newRecord('ABC/DEF/GHI', 'BCA/DEF/GHI', 'full'), ...changes };
  return new Session(rotationRules(record), { ...ORDINARY, ...mode }, record, clock);
}

const play = (session, moves) => moves.split(' ').map((move) => session.play(move, 0));

test('any history undoes to its start and no further, and redoes to its end', () => {
  fc.assert(
    fc.property(anyBoardWithMoves, ({ board, moves }) => {
      const record = newRecord(writeBoard(board), writeBoard(board), 'free');
      const session = new Session(rotationRules(record), ORDINARY, record, new TestClock());
      for (const move of moves) session.play(move, 0);
      for (let count = moves.length - 1; count >= 0; count--) {
        expect([session.undo(), session.moveCount]).toEqual([moves[count], count]);
        expect(session.board.equals(board.after(moves.slice(0, count)))).toBe(true);
      }
      expect([session.undo(), session.moveCount, session.canUndo]).toEqual([undefined, 0, false]);
      while (session.redo());
      expect([session.board.cells, session.moveCount]).toEqual([board.after(moves).cells, moves.length]);
    }),
  );
});

test('Traffic Jam has the same history', () => {
  const record = newRecord('<<.>>', '>>.<<', 'given');
  const session = new Session(trafficJamRules(record), ORDINARY, record, new TestClock());
  expect([2, 3, 4, 5].map((rock) => session.play(rock, 0))).toEqual([true, false, true, true]);
  session.undo();
  expect(`${session.board}`).toBe('><>.<');
  session.seek(1);
  expect(`${session.board}`).toBe('>.><<');
  session.seek(3);
  expect([`${session.board}`, session.canRedo]).toEqual(['><><.', false]);
});

test('a new move ends what could be redone', () => {
  const session = nearlyWon();
  play(session, 'U0 U1');
  session.undo();
  play(session, 'L2');
  expect(session.record).toMatchObject({ moves: ['U0', 'L2'], undone: 0 });
});

test('a line that the board does not have is refused', () => {
  expect(play(nearlyWon(), 'L3 U3')).toEqual([false, false]);
});

test('a win rests the board until Undo, and keeps its one result', () => {
  const session = nearlyWon();
  expect(play(session, 'R0 L1')).toEqual([true, false]);
  const { result } = session.record;
  session.undo();
  expect(session.isOver).toBe(false);
  session.redo();
  session.undo();
  play(session, 'R0');
  expect(session.isOver).toBe(true);
  expect(session.record.result).toBe(result);
});

test.each([
  ['solved', {}, 'R0'],
  ['star', { par: 2 }, 'U2 D2 R0'],
  ['solved', { par: 2 }, 'U2 D2 L0 L0'],
  ['hinted', { par: 2, hinted: true }, 'R0'],
  [undefined, { deal: 'gentle' }, 'R0'],
  [undefined, { deal: 'given' }, 'R0'],
  [undefined, { deal: 'free', start: 'ABC/DEF/GHI' }, 'R0 L0'],
  [undefined, { par: 2 }, 'L0'],
])('the award is %s for %j after %s', (award, changes, moves) => {
  const session = nearlyWon(changes);
  play(session, moves);
  expect(awardOf(session.record)).toBe(award);
});

test('Undo does not take a hint back', () => {
  const session = nearlyWon();
  play(session, 'U0');
  session.setHinted(true);
  session.undo();
  play(session, 'R0');
  expect(awardOf(session.record)).toBe('hinted');
});

test('the clock runs from the first move to the win, and not while hidden', async () => {
  const clock = new TestClock();
  const session = nearlyWon({}, {}, clock);
  const steps = [
    () => session.setInView(true),
    () => play(session, 'U2'),
    () => session.setInView(false),
    () => session.setInView(true),
    () => play(session, 'D2 R0'),
  ];
  for (const [index, step] of steps.entries()) {
    step();
    await clock.pass(10 ** index);
  }
  expect(session.record.playedMs).toBe(1010);
});

test('a mode can wait for Done, stamp each move, and do without Undo', () => {
  const clock = new TestClock();
  const dealtAt = clock.date();
  const session = nearlyWon({ dealtAt }, { ending: 'done', clock: 'from the deal', hasUndo: false }, clock);
  for (const [move, at] of [
    ['R0', dealtAt + 500],
    ['U1', dealtAt + 400],
  ])
    session.play(move, at);
  expect([session.isOver, session.undo(), session.record.stamps]).toEqual([false, undefined, [500, 500]]);
  session.finish(dealtAt + 2000);
  expect(session.record.result).toEqual({ isSolved: false, moves: 2, ms: 2000, hinted: false });
});
