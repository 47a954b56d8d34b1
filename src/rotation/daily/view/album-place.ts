import type { AlbumPlace } from '../../../common/view/album-bar.tsx';
import type { DailyStanding } from '../standing.ts';

export function placeOfDaily(title: string, { field, day, current }: DailyStanding): AlbumPlace {
  const isWon = day?.won.includes(field) ?? false;
  return { heading: title, note: `Streak: ${current}`, isWon, isOnBlack: isWon && day?.timing === 'on-time' };
}
