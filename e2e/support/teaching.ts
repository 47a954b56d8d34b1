import { expect } from './player.ts';

/** Makes each move that the status line names, for as long as it names one. */
export async function followNext(player, move) {
  await expect(player.status).toHaveText(/^Next: /);
  for (;;) {
    const name = /^Next: ((?:Row|Column) \d+ \w+), /.exec(await player.status.textContent())?.[1];
    if (!name) break;
    await move(name);
  }
  await expect(player.status).toContainText('Goal achieved');
}
