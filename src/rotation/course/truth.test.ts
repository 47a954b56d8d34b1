import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { openTab } from '../../core/play.support.ts';
import { BUILT_IN_PATTERNS } from '../../model/rotation/built-in-patterns.ts';
import { allMoves } from '../../model/rotation/move.ts';
import { anyPuzzle, dealt } from '../../solver/method/method.support.ts';
import { possibleSteps } from '../../solver/method/method.ts';
import { addressOfBoards } from '../board/addresses.ts';
import { teach } from '../teach/commands.ts';
import { withHintFirst } from '../teach/teaching.ts';
import { falsehoods } from '../teach/truth.support.ts';
import { loadMethod } from '../teach/tutor.ts';
import { recordOf } from './exercise.ts';
import { addressOf, SYLLABUS } from './syllabus.ts';

beforeAll(loadMethod);

const teachingIn = ({ shown: { hint, details } }) =>
  details.teaching && withHintFirst(hint, details.teaching);

function expectTruth(tab) {
  const { details, hint } = tab.shown;
  const teaching = teachingIn(tab);
  if (!teaching) return;
  if (hint?.kind === 'move') expect(teaching.next).toBe(hint.move);
  const words = details.narration ?? `${teaching.reason ?? ''} ${teaching.order}`;
  expect(falsehoods(tab.shown, teaching, `${words} ${hint ? '' : teaching.news}`)).toEqual([]);
}

function play(tab, moves) {
  for (const move of moves) {
    if (move) tab.controller.play(move);
    expectTruth(tab);
  }
}

const obey = (tab, count) => {
  for (let made = 0; made < count && teachingIn(tab); made++) play(tab, [teachingIn(tab).next]);
};

/** The first moves of any step that the method allows here: with another twin, say, or another helper. */
function partOfAStep({ shown: { board, goal } }, number) {
  const steps = possibleSteps(board, goal);
  return steps[number % steps.length]?.moves.slice(0, 1 + (number % 7)) ?? [];
}

const SLIPS = {
  obey: (tab, number) => obey(tab, number % 23),
  overshoot: (tab, number) => play(tab, Array(2 + (number % 3)).fill(teachingIn(tab)?.next)),
  wander: (tab, number) => play(tab, [allMoves(tab.shown.goal).at(number % allMoves(tab.shown.goal).length)]),
  twin: (tab, number) => play(tab, partOfAStep(tab, number)),
  undo: (tab, number) => tab.controller.seek(Math.max(tab.shown.moveCount - 1 - (number % 6), 0)),
};
const IN_A_GAME = {
  ...SLIPS,
  hint: async (tab, number) => {
    await tab.hint();
    expectTruth(tab);
    obey(tab, number % 2);
  },
  switchOn: (tab, number) => {
    teach(tab.controller, false);
    play(tab, partOfAStep(tab, number));
    teach(tab.controller, true);
  },
};

const actionsOf = (slips) =>
  fc.array(fc.tuple(fc.constantFrom(slips.obey, ...Object.values(slips)), fc.nat(9999)), {
    size: 'medium',
    maxLength: 30,
  });

async function stumbleToTheEnd(tab, actions) {
  for (const [act, number] of actions) {
    if (tab.shown.isOver) return;
    await act(tab, number);
    expectTruth(tab);
  }
  obey(tab, 1000);
  expect(tab.shown.isOver).toBe(true);
}

test('whatever a player does, Teach me tells the truth, and its arrows win', async () => {
  const picture = fc
    .tuple(fc.constantFrom(...BUILT_IN_PATTERNS.slice(0, 11)), fc.integer())
    .map(([{ goal }, seed]) => ({ start: dealt(goal, seed), goal }));
  const puzzles = fc.oneof(anyPuzzle(fc.integer({ min: 2, max: 5 })), picture);
  await fc.assert(
    fc.asyncProperty(puzzles, actionsOf(IN_A_GAME), async (puzzle, actions) => {
      const tab = await openTab(addressOfBoards(puzzle));
      teach(tab.controller, true);
      await stumbleToTheEnd(tab, actions);
    }),
  );
});

test('it does so while two finished twins of the last row trade places', async () => {
  const above = 'ABCDE/FGHIJ/KLMNO/PQRST';
  const tab = await openTab(`start=${above}/UUWYX&goal=${above}/UUWXY`);
  teach(tab.controller, true);
  await stumbleToTheEnd(tab, []);
});

test.each(SYLLABUS)('so do the guided boards of $name', async (chapter) => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...chapter.guided), actionsOf(SLIPS), async ({ start }, actions) => {
      const tab = await openTab(addressOf(chapter));
      tab.controller.deal(recordOf(chapter, start, { phase: 'guided' }));
      expectTruth(tab);
      await stumbleToTheEnd(tab, actions);
    }),
  );
});
