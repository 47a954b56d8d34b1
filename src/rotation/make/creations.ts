import type { Services } from '../../core/services.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { allMoves, type Move } from '../../model/rotation/move.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { ROTATION_GAMES } from '../board/rules.ts';
import { type Creation, OPEN_ID, patternSlot, SAVED_CREATIONS, SAVED_OPEN } from './saved.ts';

/** What a player finds on their first visit to Make. */
const HEART = 'SRSRS/RRRRR/RRRRR/SRRRS/SSRSS';

export type CreationEntry = readonly [id: string, creation: Creation];

/** All that the player has made, the latest first. */
export function listCreations(saves: SavesReader): CreationEntry[] {
  return saves.list(SAVED_CREATIONS).sort(([, a], [, b]) => b.editedAt - a.editedAt);
}

/** The id of the creation that is open. There is none before the first change or choice. */
export function openId(saves: SavesReader): string | undefined {
  return saves.read(SAVED_OPEN, OPEN_ID)?.id;
}

/** The id under which a change would be saved. A riddle that has just been sent is kept, and a change makes a copy. */
export function editedId(saves: SavesReader): string | undefined {
  const open = saves.read(SAVED_OPEN, OPEN_ID);
  return open?.isSent ? undefined : open?.id;
}

/** The moves of a creation's mix whose lines its picture has. */
export function mixOf({ picture, mix }: Creation): Move[] {
  const possible = allMoves(readBoard(picture));
  return mix.filter((move) => possible.includes(move));
}

export function openCreation(saves: SavesReader): Creation {
  const { id, picture = HEART } = saves.read(SAVED_OPEN, OPEN_ID) ?? {};
  const saved = id === undefined ? undefined : saves.read(SAVED_CREATIONS, id);
  return saved ?? { picture, mix: [], title: '', message: '', editedAt: 0 };
}

/** Whether a change to the picture would displace a game on it as a pattern. */
export function isBeingPlayed(saves: SavesReader): boolean {
  const id = editedId(saves);
  return Boolean(id && saves.read(ROTATION_GAMES.open, patternSlot(id, openCreation(saves)))?.moves.length);
}

/** Opens a new creation, and returns its id. The one that was open stays as it is. */
export function beginCreation({ saves, clock, random }: Services, picture: string = HEART): string {
  // Such ids differ between devices, whose backups may be merged.
  const id = `own-${clock.date().toString(36)}${random().toString(36).slice(2, 6)}`;
  saves.write(SAVED_OPEN, OPEN_ID, { id, picture });
  return id;
}

/** Changes the open creation, and saves it. */
export function saveChanges(services: Services, changes: Partial<Creation>): void {
  const { saves, clock } = services;
  const before = openCreation(saves);
  const editedAt = Math.max(clock.date(), before.editedAt + 1);
  saves.write(SAVED_CREATIONS, editedId(saves) ?? beginCreation(services, before.picture), {
    ...before,
    ...changes,
    editedAt,
  });
}
