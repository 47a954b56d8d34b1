import AxeBuilder from '@axe-core/playwright';
import { wayTo } from './support/plain-rules.ts';
import { expect, test } from './support/player.ts';

const resultOf = ({ page }) => page.getByRole('region', { name: 'Result' });
const toBeat = ({ page }) => page.getByText(/^To (beat|match): /);
const fontSizeOf = (text) =>
  text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

async function linkBehind(player, button) {
  await resultOf(player).getByRole('button', { name: button, exact: true }).click();
  const link = await player.link();
  await player.page.keyboard.press('Escape');
  return link;
}

for (const [what, hash, ...begin] of [
  ['a pattern', '#pattern=plus', 'Scramble'],
  ['a riddle', '#riddle=3'],
]) {
  test(`${what} goes to a friend and back`, async ({ player, stranger }) => {
    await player.open(hash);
    await player.press(...begin);
    const start = await player.board();
    const way = await player.way();
    await player.press('Row 1 left', 'Row 1 right', ...way);

    await stranger.page.goto(await linkBehind(player, 'Share'));
    await expect(toBeat(stranger)).toHaveText(`To beat: ${way.length + 2}`);
    expect(await stranger.board()).toEqual(start);
    await stranger.press(...way);
    await expect(resultOf(stranger)).toContainText('You won by 2');
    await stranger.press('Watch theirs');
    await expect(stranger.status).toHaveText(`Replay: move ${way.length + 2} of ${way.length + 2}.`);
    await stranger.press('Back to game');

    await player.page.goto(await linkBehind(stranger, 'Send back'));
    const outcome = player.page.getByText('Your friend won by 2');
    await expect(outcome).toBeVisible();
    expect(await fontSizeOf(outcome)).toBeGreaterThan(1.25 * (await fontSizeOf(player.status)));
    await expect(player.status).toContainText(`You took ${way.length + 2}, your friend ${way.length}.`);
    await expect(player.button('Watch theirs')).toBeVisible();
    expect(await player.board()).toEqual(start);
    await player.press('Row 1 left');
    await expect(toBeat(player)).toHaveText(`To match: ${way.length}`);
    await player.press('Undo', ...way);
    await expect(resultOf(player)).toContainText(/A tie.*Played before/);
    await player.button('Send back').click();
    await player.dialog.waitFor();
    const { violations } = await new AxeBuilder({ page: player.page }).setLegacyMode().analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  });
}

test('a race goes to a friend and back', async ({ player, stranger }) => {
  const hundredths = async ({ page }) =>
    Math.round(100 * Number(await page.getByRole('timer').textContent()));
  await player.open('#race=3x2');
  const goal = await player.board();
  await player.press('Scramble');
  const start = await player.board();
  const way = wayTo(start, goal);
  await player.press(...way);
  const first = await hundredths(player);

  await stranger.page.goto(await linkBehind(player, 'Share'));
  await expect(toBeat(stranger)).toHaveText(`To beat: ${(first / 100).toFixed(2)} s`);
  expect(await stranger.board()).toEqual(start);
  await stranger.press(way[0]);
  await expect(stranger.page.getByRole('progressbar', { name: 'Your friend' })).toHaveAttribute('value', '6');
  await expect.poll(() => hundredths(stranger)).toBeGreaterThan(first);
  await stranger.press(...way.slice(1));
  const second = await hundredths(stranger);
  await expect(resultOf(stranger)).toContainText(
    `Your friend won by ${((second - first) / 100).toFixed(2)} s`,
  );
  await stranger.press('Watch theirs');
  await expect(stranger.status).toHaveText(`Replay: move ${way.length} of ${way.length}.`);
  await stranger.press('Back to race');

  const answer = await linkBehind(stranger, 'Send back');
  await stranger.press('Try again', 'Send back');
  await expect(stranger.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(answer);
  await stranger.press('Close', ...way);
  await expect(resultOf(stranger)).not.toContainText('You won');
  expect(await linkBehind(stranger, 'Send first try')).toBe(answer);

  await player.page.goto(answer);
  await expect(player.page.getByText(`You won by ${((second - first) / 100).toFixed(2)} s`)).toBeVisible();
  await expect(player.button('Watch theirs')).toBeVisible();
  await player.press('Race alone');
  await expect(player.page.getByRole('table', { name: 'Solves' }).getByRole('row')).toHaveCount(1);
});

test('a whole message can be pasted, and a link that is cut short opens the plain puzzle', async ({
  player,
  stranger,
}) => {
  await player.open('#riddle=today');
  const start = await player.board();
  await player.winWithHints();
  const link = await linkBehind(player, 'Share');
  await stranger.page.goto(link.slice(0, -1));
  await expect(stranger.alert).toContainText(
    "cut short or damaged, so this opens without your friend's score",
  );
  expect(await stranger.board()).toEqual(start);
  await stranger.more('Open a puzzle');
  await stranger.dialog.getByLabel('Link, board').fill(`Look!\n🟥🟨\n🟨🟥\n${link}, if you dare`);
  await stranger.press('Open');
  await expect(stranger.page.getByText(/^To match: \d+, with hints$/)).toBeVisible();
  await expect(stranger.alert).toHaveCount(0);
});

test('the page has a title, a description and a picture for previews', async ({ player, page }) => {
  await player.open();
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect([await tag('title'), await tag('description')]).toEqual([
    'Gradual Insanity',
    expect.stringContaining('riddle'),
  ]);
  const picture = await page.request.get(new URL(await tag('image'), page.url()).href);
  expect(picture.headers()['content-type']).toBe('image/png');
});

test('a challenge that mail has wrapped is rejoined, and its first line alone is refused', async ({
  player,
  stranger,
}) => {
  await player.open('#pattern=picnic');
  await player.press('Scramble');
  const start = await player.board();
  await player.winWithHints();
  const lines = (await linkBehind(player, 'Share')).match(/.{1,64}/g);
  await stranger.page.goto(lines[0]);
  await expect(stranger.alert).toContainText('cut short');
  await stranger.more('Open a puzzle');
  await stranger.dialog.getByLabel('Link, board').fill(lines.map((line) => `> ${line}`).join('\n'));
  await stranger.press('Open');
  await expect(toBeat(stranger)).toBeVisible();
  expect(await stranger.board()).toEqual(start);
});
