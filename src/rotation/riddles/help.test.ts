import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOURS } from '../../../e2e/support/riddles.ts';
import { undoWords } from '../../common/view/words.tsx';
import { settled } from '../../core/doubles.support.ts';
import { openTab } from '../../core/play.support.ts';
import { showSolution, stopWatching, watchPar } from '../../core/replay.ts';
import { daysAfter } from '../../model/calendar.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { allMoves, describeMove, inverse } from '../../model/rotation/move.ts';
import { ownAddress } from './address.ts';
import { captionsOf } from './captions.ts';
import { difficultyOf } from './making/difficulty.ts';
import { makeRiddle } from './making/generator.ts';
import { riddleMessage } from './message.ts';
import { PlainSearch } from './plain-search.support.ts';
import { numberedRiddle, riddleFrom } from './riddle.ts';
import { costOfHelp, slipOf } from './view/words.ts';

const lineOf = (name) => name.split(' ').slice(0, 2).join(' ');
const isRow = (name) => name.startsWith('Row');
const areOpposite = (a, b) => lineOf(a) === lineOf(b) && a !== b;
const boardsAlong = (search, start, way) =>
  [...way.keys(), way.length].map((count) => search.after(start, way.slice(0, count)));

/** What each clue claims, as a test of all the shortest ways from a board. */
function claimsOf(search, start, ways) {
  const { goal, columns } = search;
  const share = (dot) => goal.split(dot).length;
  const isBackground = (dot) => [...goal].every((other) => share(other) < share(dot) || other === dot);
  const each = (test) => ways.every(test);
  const wraps = (way) =>
    way.some((name, index) =>
      search.sources.get(name).some((from, to) => {
        const isLeap = Math.abs(from - to) > (isRow(name) ? 1 : columns);
        return isLeap && !isBackground(search.after(start, way.slice(0, index))[from]);
      }),
    );
  const movesFinishedDot = (way) => {
    const numbered = String.fromCharCode(...[...goal].keys());
    const origins = [...search.after(numbered, way)].map((dot) => dot.charCodeAt(0));
    return origins.some((from, to) => from !== to && start[from] === goal[from] && !isBackground(goal[from]));
  };
  const mendsPartFirst = (way) =>
    boardsAlong(search, start, way)
      .slice(2, -2)
      .some(
        (half) =>
          search.inPlace(half) > search.inPlace(start) &&
          [...goal].every((dot, cell) => start[cell] !== dot || half[cell] === dot),
      );
  return {
    'A dot has to go round the edge.': () => each(wraps),
    'Where lines cross, the order matters.': () =>
      each((way) => search.after(start, way.toReversed()) !== goal),
    'One line goes out and comes back.': () =>
      each((way) => way.some((a) => way.some((b) => areOpposite(a, b)))),
    'A dot that is in place must give way to a twin.': () => each(movesFinishedDot),
    'Two lines load a third, which carries both dots.': () =>
      each((way) =>
        way.some((a, at) => {
          const [b, c] = way.slice(at + 1);
          return c && isRow(a) === isRow(b) && lineOf(a) !== lineOf(b) && isRow(c) !== isRow(a);
        }),
      ),
    'You can mend one part first, and then the rest.': () => ways.some(mendsPartFirst),
    [`It takes ${ways[0].length} move${ways[0].length === 1 ? '' : 's'} from here.`]: () => true,
  };
}

/** Returns the kind of hint that it has checked. */
async function checkHint(tab, search) {
  const { riddle } = tab.shown.details;
  const fewest = riddle.solution.length;
  const boards = boardsAlong(search, riddle.start.cells.join(''), tab.played.map(describeMove));
  const good = boards.findLastIndex((board, count) => search.canBeDoneIn(fewest - count, board));
  const hint = await tab.hint();
  const count = tab.played.length - good;
  if (count > 0) {
    expect(undoWords(hint.count, tab.shown)).toBe(
      `Hint: Undo ${count} move${count === 1 ? '' : 's'}. You went wrong at move ${good + 1}.`,
    );
    return 'undo';
  }
  const ways = search.ways(fewest - good, boards[good]);
  const [, line, claim] = /^(?:begin|go on) with (\w+ \d)\. (.*)$/.exec(hint.clue);
  expect(claimsOf(search, boards[good], ways)[claim](), hint.clue).toBe(true);
  const { kind, move, remaining } = await tab.hint();
  expect([kind, lineOf(describeMove(move)).toLowerCase(), remaining]).toEqual(['move', line, fewest - good]);
  expect(ways.map(([first]) => first)).toContain(describeMove(move));
  return claim;
}

function checkCaptions(search, start, way, captions) {
  const boards = boardsAlong(search, start, way);
  expect([boards.at(-1), captions.at(-1)]).toEqual([
    search.goal,
    expect.stringContaining('finishes the picture'),
  ]);
  for (const [index, name] of way.entries()) {
    const [before, after] = boards.slice(index);
    const gain = search.inPlace(after) - search.inPlace(before);
    for (const deed of /^This (.*)\.$/.exec(captions[index])[1].split(' and ')) {
      const [, colour, line] = /^brings (.*) into (\w+ \d)$/.exec(deed) ?? [];
      const mover = way.slice(index + 1).find((later) => lineOf(later).toLowerCase() === line);
      const isBrought = (from, to) =>
        from !== to && before[to] !== after[to] && COLOURS[after[to]] === colour;
      const truths = {
        'steps aside': way.slice(index).some((later) => areOpposite(name, later)),
        'comes back': way.slice(0, index).some((earlier) => areOpposite(name, earlier)),
        'finishes the picture': after === search.goal,
        'gains nothing yet': gain <= 0,
        [`puts ${gain} more dot${gain === 1 ? '' : 's'} in place`]: gain > 0,
      };
      expect(mover ? search.sources.get(mover).some(isBrought) : truths[deed], `${way}: ${deed}`).toBe(true);
    }
  }
}

const addresses = fc.oneof(
  fc.integer({ min: 1, max: 60 }).map((number) => `riddle=${number}`),
  fc.nat(3000).map((days) => `riddle=${daysAfter('2027-01-01', days)}`),
  fc.tuple(fc.integer({ min: 1, max: 20 }), fc.nat()).map(([level, seed]) => {
    const { ideas } = difficultyOf(level);
    const { goal, solution } = makeRiddle({ level, idea: ideas[seed % ideas.length], seed });
    return ownAddress({ goal, start: writeBoard(riddleFrom({ goal: readBoard(goal), solution }).start) });
  }),
);

test('every clue, count of moves to undo and caption agrees with a plain search', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      addresses,
      fc.nat(),
      fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
      async (address, some, picks) => {
        const tab = await openTab(address);
        const { start, goal, solution } = tab.shown.details.riddle;
        const search = new PlainSearch(goal);
        const good = solution.slice(0, some % solution.length);
        const strays = picks.map((pick) => allMoves(goal)[pick % allMoves(goal).length]);
        for (const moves of [[], good, ...strays.map((move) => [move]), strays.map(inverse).reverse()]) {
          for (const move of moves) tab.controller.play(move);
          if (!tab.shown.isOver && (moves !== good || good.length > 0))
            seen.add(await checkHint(tab, search));
        }
        for (const move of solution.slice(good.length)) tab.controller.play(move);

        const own = tab.played.map(describeMove);
        const text = start.cells.join('');
        const kept = boardsAlong(search, text, own).findLastIndex((board, count) =>
          search.canBeDoneIn(solution.length - count, board),
        );
        watchPar(tab.controller);
        const { record, details } = tab.shown;
        const way = record.moves.map(describeMove);
        expect(way.length).toBe(solution.length);
        checkCaptions(search, text, way, captionsOf(record.moves, details.riddle));
        const found = slipOf(tab.shown);
        const slip = found && [found.number, describeMove(found.move)];
        expect(slip).toEqual(kept < own.length ? [kept + 1, own[kept]] : undefined);
        if (slip) expect(way.slice(0, kept)).toEqual(own.slice(0, kept));
      },
    ),
  );
  expect(seen.size).toBeGreaterThanOrEqual(7);
});

test("a numbered riddle's first clue is its set's idea, and its captions tell the story", async () => {
  const clues = [];
  for (const number of [2, 12, 24, 32, 42, 52])
    clues.push((await (await openTab(`riddle=${number}`)).hint()).clue);
  expect(clues.join(' ')).toMatch(
    /round the edge.*order matters.*comes back.*a twin.*carries both.*one part first/,
  );
  const umbrella = numberedRiddle(24);
  expect(captionsOf(umbrella.solution, umbrella).join(' ')).toMatch(
    /^This steps aside.* This comes back and finishes the picture\.$/,
  );
});

test('the cost of help is told before the first press, and a drag that is pulled back leaves a clue a clue', async () => {
  const tab = await openTab('riddle=24');
  expect(costOfHelp(tab.shown)).toBe('It puts the star off until tomorrow.');
  await tab.hint();
  tab.controller.drag('L0');
  tab.controller.retract('R0');
  await settled();
  expect([costOfHelp(tab.shown), tab.shown.hint.kind, (await tab.hint()).kind]).toEqual([
    undefined,
    'clue',
    'move',
  ]);
});

test('Show solution undoes the wrong moves and wins in the number, and Watch solution is slow enough to read', async () => {
  const tab = await openTab('riddle=24');
  tab.play('L0 U1');
  showSolution(tab.controller);
  await tab.clock.pass(5000);
  expect([tab.shown.isOver, tab.shown.moveCount]).toEqual([true, 3]);
  watchPar(tab.controller);
  await tab.clock.pass(2900);
  expect(tab.shown.moveCount).toBe(1);
  stopWatching(tab.controller);
  expect(tab.shown.isOver).toBe(true);
});

test('the message has a row for each try, through Undo, Start over and a reload, and names no move', async () => {
  const rowsOf = ({ shown, saves }) =>
    riddleMessage(shown, shown.record.result, saves).message.split('\n').slice(1, -1);
  const first = await openTab('riddle=24');
  first.play('L4 L0');
  first.controller.undo();
  first.controller.drag('L1');
  first.controller.retract('R1');
  first.play('U0 U0');
  first.controller.tryAgain();
  const tab = await first.browser.open('riddle=24');
  tab.play('L0 R0 L4 U0 R4');
  const tries = ['🟩⬜', '🟩🟩⬜', '⬜⬜⬜⬜⬜✅'];
  expect(rowsOf(tab)).toEqual(tries);
  const winIn3 = () => {
    tab.controller.tryAgain();
    tab.play('L4 U0 R4');
  };
  winIn3();
  expect(rowsOf(tab)).toEqual([...tries, '🟩🟩🟩⭐']);
  for (const moves of ['U1', 'U2', 'U3', `${'L1 '.repeat(12)}L2`]) {
    tab.controller.tryAgain();
    tab.play(moves);
  }
  winIn3();
  expect(rowsOf(tab)).toEqual([
    'The last 6 of 9 tries:',
    '🟩🟩🟩✅',
    '⬜',
    '⬜',
    '⬜',
    `${'⬜'.repeat(10)}+3`,
    '🟩🟩🟩⭐',
  ]);
});

test('going back and making the same moves again is still one try', async () => {
  const tab = await openTab('riddle=24');
  tab.play('L4 U0');
  tab.controller.tryAgain();
  tab.play('L4 U0 R4');
  expect(riddleMessage(tab.shown, tab.shown.record.result, tab.saves).message).toMatch(
    /no hints\.\n🟩🟩🟩⭐\nCan/,
  );
});

test("on a challenge, the slip is that game's, whatever was played at the riddle's own address", async () => {
  const friend = await openTab('riddle=24');
  friend.play('L4 U0 R4');
  const tab = await openTab('riddle=24');
  tab.play('U0 U1');
  await tab.controller.open(riddleMessage(friend.shown, friend.shown.record.result, friend.saves).address);
  const slips = ['L4 L0 R0 U0 R4', 'L4 U0 R4'].map((moves) => {
    tab.controller.tryAgain();
    tab.play(moves);
    watchPar(tab.controller);
    return slipOf(tab.shown);
  });
  expect(slips).toEqual([{ number: 2, move: 'L0' }, undefined]);
});

test("a riddle's saved game has no field that a page of version 1.2 would take for damage", async () => {
  const tab = await openTab('riddle=24');
  tab.play('L0');
  tab.controller.tryAgain();
  tab.play('L1');
  expect(JSON.parse(tab.browser.stored.get('gradual-insanity:riddle-game:24')).data).not.toHaveProperty(
    'own',
  );
});
