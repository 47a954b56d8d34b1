import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { writeBoard } from '../model/rotation/board-text.ts';
import { anyBoardWithMoves } from '../model/rotation/boards.support.ts';
import { newRecord } from './record.ts';
import { rotationPuzzle, trafficJamPuzzle } from './rules.ts';
import { Session } from './session.ts';

afterEach(() => vi.useRealTimers());

/** `R0` wins. `U2 D2` wastes two moves. */
function nearlyWon(changes = {}) {
  const record = { ...newRecord('ABC/DEF/GHI', 'BCA/DEF/GHI', 'full'), ...changes };
  const listener = { changed() {}, won: vi.fn() };
  return Object.assign(new Session(rotationPuzzle(record), record, listener), { won: listener.won });
}

const play = (session, moves) => moves.split(' ').map((move) => session.commit(move));

test('any history undoes to its start and no further, and redoes to its end', () => {
  fc.assert(
    fc.property(anyBoardWithMoves, ({ board, moves }) => {
      const record = newRecord(writeBoard(board), writeBoard(board), 'free');
      const session = new Session(rotationPuzzle(record), record);
      for (const move of moves) session.commit(move);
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
  const session = new Session(trafficJamPuzzle(record), record);
  expect([2, 3, 4, 5].map((rock) => session.commit(rock))).toEqual([true, false, true, true]);
  session.undo();
  expect(`${session.board}`).toBe('><>.<');
  session.seek(1);
  expect(`${session.board}`).toBe('>.><<');
  session.seek(3);
  expect([`${session.board}`, session.canRedo]).toEqual(['><><.', false]);
});

test('a new move ends what could be redone, and a retracted one leaves no trace', () => {
  const session = nearlyWon();
  play(session, 'U0 U1');
  session.undo();
  play(session, 'L2 L1');
  session.retract();
  expect(session.record).toMatchObject({ moves: ['U0', 'L2'], undone: 0 });
});

test('a line that the board does not have is refused', () => {
  expect(play(nearlyWon(), 'L3 U3')).toEqual([false, false]);
});

test('a win rests the board until Undo, and counts once', () => {
  const session = nearlyWon();
  expect(play(session, 'R0 L1')).toEqual([true, false]);
  session.undo();
  expect(session.isWon).toBe(false);
  session.redo();
  session.undo();
  play(session, 'R0');
  expect([session.isWon, session.won.mock.calls.length]).toEqual([true, 1]);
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
  expect(session.award).toBe(award);
});

test('Undo does not take a hint back', () => {
  const session = nearlyWon();
  play(session, 'U0');
  session.note({ hinted: true });
  session.undo();
  play(session, 'R0');
  expect(session.award).toBe('hinted');
});

test('the clock runs from the first move to the win, and not while hidden', () => {
  vi.useFakeTimers();
  const session = nearlyWon();
  const steps = [
    () => session.setWatched(true),
    () => play(session, 'U2'),
    () => session.setWatched(false),
    () => session.setWatched(true),
    () => play(session, 'D2 R0'),
  ];
  steps.forEach((step, index) => {
    step();
    vi.advanceTimersByTime(10 ** index);
  });
  expect(session.record.playedMs).toBe(1010);
});
