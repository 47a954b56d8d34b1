import { expect, test } from 'vitest';
import { changeGroups } from '../../river/address.ts';
import { openJam } from '../jam.support.ts';
import { describeJam } from './words.ts';

test.each([
  ['', '5 7', '2 moves made. The last was a jump from rock 7 to 5.'],
  ['=2,2', '2 1', 'Nobody can move. Undo, or start over.'],
  // This game is lost too, but saying so would be help.
  ['=3,3', '3 2', '2 moves made. The last was a step from rock 2 to 3.'],
  ['=1,1', '1 3 2', 'Hurray, you won! 3 moves.'],
])('after a reload of traffic-jam%s, the status tells how the game stands', async (rest, moves, words) => {
  const tab = await openJam(rest);
  tab.play(moves);
  expect(describeJam((await openJam(rest, tab.browser)).shown)).toBe(words);
});

test('a game with other groups waits in its own place, so the status does not point to Recent games', async () => {
  const tab = await openJam('=2,2');
  for (const left of [3, 2]) {
    tab.play('4');
    changeGroups(tab.controller, { left, right: 2 }, tab.shown.details);
  }
  expect(JSON.stringify(await tab.recent())).not.toContain('>>>.<<');
  expect(describeJam(tab.shown)).toBe('A new start.');
});
