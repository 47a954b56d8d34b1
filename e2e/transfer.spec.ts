import { scan } from './support/camera.ts';
import { expect, test } from './support/player.ts';
import { solutionOf } from './support/riddles.ts';

async function winRiddle(player, id) {
  await player.open(`#riddle=${id}`);
  await player.page.getByText(`Solve it in ${solutionOf(id).length}`).waitFor();
  await player.press(...solutionOf(id));
  await expect(player.status).toContainText('Goal achieved');
}

async function linkFrom(player) {
  await player.more('Settings', 'Move to another device');
  const link = await player.link();
  await player.press('Close');
  return link;
}

test('progress moves both ways between two browsers that have each played', async ({ player, stranger }) => {
  for (const [each, day, number] of [
    [player, '2026-12-28', 1],
    [stranger, '2026-12-29', 2],
  ]) {
    await each.page.clock.setFixedTime(new Date('2026-12-29T12:00'));
    await winRiddle(each, day);
    await winRiddle(each, number);
  }
  await player.press('Patterns', 'Scramble');
  await player.winUnaided();

  const link = await linkFrom(player);
  const before = await stranger.stored();
  await stranger.page.goto(link);
  await expect(stranger.dialog.getByRole('listitem')).toHaveText([
    /^Patterns: 1 /,
    /^Riddles: 1 /,
    /^Days: 1 .*streak of 2/,
  ]);
  await expect(stranger.page).toHaveURL(/#riddle=2$/);
  expect(await stranger.stored()).toEqual(before);
  await stranger.press('Add to this device', 'Done');

  await player.more('Open a puzzle');
  await player.dialog.getByLabel('Link, board').fill(`Here it is: ${await linkFrom(stranger)}.`);
  await player.press('Open');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/^Riddles: 1 /, /^Days: 1 .*streak of 2/]);
  await player.press('Add to this device', 'Done');

  for (const each of [player, stranger]) {
    await each.reload();
    await each.press('Patterns');
    await expect(each.square('Plus')).toHaveAccessibleName('Pattern: Plus, solved');
    await each.press('Today, solved', 'Album');
    for (const day of [28, 29]) await expect(each.button(`${day} December 2026, solved`)).toBeVisible();
    await each.press('Sets');
    for (const number of [1, 2])
      await expect(each.button(`Riddle ${number}, solved with a star`)).toBeVisible();
    await each.press('Close');
    await each.more('Results');
    await expect(each.dialog).toContainText('Streak: 2');
    await expect(each.page.getByRole('table', { name: 'Daily solves' }).getByRole('rowheader')).toHaveCount(
      1,
    );
    await each.press('Close');
  }

  await stranger.more('Settings', 'Move to another device');
  await stranger.dialog.getByLabel('Paste it here').fill(link);
  await stranger.press('Open');
  await expect(stranger.dialog).toContainText('has all of that progress already');
});

test('a link that is cut or damaged adds nothing, and no link stays in the bar or in the history', async ({
  player,
  stranger,
}) => {
  await winRiddle(player, 1);
  const link = await linkFrom(player);
  const { page } = stranger;
  const damaged = link.replace(/(move=.{9})(.)/, (_, start, letter) => start + (letter === 'A' ? 'B' : 'A'));
  for (const [bad, cause] of [
    [link.slice(0, -5), 'cut short'],
    [damaged, 'damaged'],
  ]) {
    await page.goto(bad);
    await expect(stranger.alert).toContainText(cause);
    await expect(stranger.dialog).toHaveCount(0);
    expect(page.url()).not.toContain('#');
  }
  await page.goto(link);
  await stranger.button('Add to this device').waitFor();
  await page.goBack();
  await expect(stranger.dialog).toHaveCount(0);
  expect(page.url()).not.toContain('#');
  expect(Object.keys(await stranger.stored()).join()).not.toContain('award');
});

test("three years of dailies can be scanned from a phone's screen", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
  await player.open();
  await player.page.evaluate(() => {
    for (let ago = 0; ago < 1096; ago++) {
      const at = Date.UTC(2026, 11, 28 - ago);
      for (const kind of ['daily', 'daily-riddle'].filter(() => Math.random() < 0.7)) {
        const data = { at, moves: Math.random() < 0.5 ? 4 : 6, par: 4, ms: 9, hinted: false, isOnTime: true };
        const date = new Date(at).toISOString().slice(0, 10);
        localStorage[`gradual-insanity:${kind}:${date}`] = JSON.stringify({ version: 1, data });
      }
    }
  });
  await player.more('Settings', 'Move to another device');
  await player.page.getByRole('img', { name: 'QR code' }).scrollIntoViewIfNeeded();
  expect(await scan(player.page, 720)).toBe(await player.link());
});
