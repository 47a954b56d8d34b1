import { readFileSync } from 'node:fs';
import { PUZZLES } from '../puzzles.ts';
import { kindsOtherThanGames } from './housekeeping.ts';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

export const BACKUP = fixture('backup-v1.json');
export const STORED = Object.entries(JSON.parse(fixture('storage-v1.json')));

/** All that a tab can find, by kind and id. Recent games have no ids that would compare. */
export async function everything({ saves, context }) {
  const kinds = [...kindsOtherThanGames(context.levels), ...PUZZLES.map(({ games }) => games.open)];
  const withoutId = (data) =>
    data.moves ? { ...data, address: undefined, previous: data.previous?.address } : data;
  const all = kinds.map((kind) => [
    kind.name,
    Object.fromEntries(saves.list(kind).map(([id, data]) => [id, withoutId(data)])),
  ]);
  const recent = (await Promise.all(PUZZLES.map((puzzle) => context.games.recent(puzzle)))).flatMap(
    ({ games }) => games,
  );
  return { ...Object.fromEntries(all), recent: recent.map(([, game]) => game) };
}

/** An entry of a backup or of storage as today's game keeps it. Patterns and drafts have become creations. */
export function asUpgraded({ shelf, data }) {
  if (shelf !== 'pattern' && shelf !== 'draft') return { shelf, data };
  const { name, board, ...rest } = data;
  return { shelf: 'creation', data: { ...rest, title: name, picture: board, mix: [], message: '' } };
}

export const refuse = () => {
  throw new Error('refused');
};
