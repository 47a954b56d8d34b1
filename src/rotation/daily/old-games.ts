import type { OldGames } from '../../core/level.ts';
import { DAY_MS } from '../../model/calendar.ts';
import { dailyAt, winOf } from './wins.ts';

const OLD_AFTER_MS = 7 * DAY_MS;

/** The finished game of a daily is old once it has not been played for a week. */
export const OLD_DAILIES: Omit<OldGames, 'kinds'> = {
  isOld: ({ address = '', result, playedAt = 0 }, now) =>
    result !== undefined && now - playedAt > OLD_AFTER_MS && dailyAt(address) !== undefined,

  isExpectedAt(address, saves, now) {
    const daily = dailyAt(address);
    const win = daily && winOf(saves, daily);
    return win !== undefined && now - win.at > OLD_AFTER_MS;
  },
};
