/** Clicks the middle of each rock in turn, without waiting for the hop before it to be drawn. */
export async function hopQuickly(player, rocks) {
  await player.rock(1).waitFor();
  const centres = await player
    .button(/^Rock/)
    .evaluateAll((all) =>
      all
        .map((rock) => rock.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
    );
  for (const rock of rocks) await player.page.mouse.click(...centres[rock - 1]);
}

/** Cuts the pauses of a playback short. `page.clock` would also draw every frame in between. */
export function hurryPlayback(page) {
  return page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms / 50);
  });
}
