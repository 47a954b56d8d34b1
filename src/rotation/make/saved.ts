import * as v from 'valibot';
import { startsWith } from '../../core/record.ts';
import { PALETTE } from '../../drawing/dots.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { type SaveKind, type SavesReader, WHOLE_NUMBER } from '../../storage/saves.ts';
import { LONGEST_NAME } from '../board/addresses.ts';
import { ROTATION_MOVE } from '../board/rules.ts';

const PICTURE = v.pipe(
  v.string(),
  v.regex(new RegExp(`^[${Object.keys(PALETTE).join('')}/]+$`)),
  v.check((text) => Boolean(readBoard(text))),
);
const ID = v.pipe(v.string(), v.regex(/^own-[a-z\d]+$/));

const CREATION = v.object({
  picture: PICTURE,
  /** The picture at the largest size that it has had, so that making it smaller loses no paint. */
  sheet: v.optional(PICTURE),
  /** The moves that lead from the picture to the riddle's start. Like the sheet, it may reach past the picture. */
  mix: v.array(ROTATION_MOVE),
  title: v.string(),
  message: v.string(),
  editedAt: WHOLE_NUMBER,
});

/** Something that the player has made. It is saved at every change, so it may not be a riddle yet. */
export type Creation = v.InferOutput<typeof CREATION>;

export const SAVED_CREATIONS: SaveKind<Creation> = {
  name: 'creation',
  noun: 'picture',
  schema: CREATION,
  isValid: (_, id) => v.is(ID, id),
  merge: (here, other) => (other.editedAt > here.editedAt ? other : here),
  // Two devices may have changed it in different ways. The older version is then kept as a creation of its own.
  rescue(here, other, id) {
    const older = other.editedAt > here.editedAt ? here : other;
    const newer = older === here ? other : here;
    if (hasAllOf(newer, older)) return undefined;
    const title = `${titleOf(older)} (earlier)`;
    const kept = title.length > LONGEST_NAME ? older : { ...older, title };
    return [`${id}${older.editedAt.toString(36)}`, kept];
  },
};

/** Whether `later` has the same picture, and has only added to the mix, the title and the message. */
function hasAllOf(later: Creation, { picture, mix, title, message }: Creation): boolean {
  const hasWords = later.title.startsWith(title) && later.message.startsWith(message);
  return later.picture === picture && startsWith(later.mix, mix) && hasWords;
}

/** Which creation is open in Make. Until its first change it is not saved, and is only the `picture` here. */
const OPEN = v.object({ id: ID, picture: PICTURE, isSent: v.optional(v.boolean()) });

export const SAVED_OPEN: SaveKind<v.InferOutput<typeof OPEN>> = {
  name: 'open-creation',
  noun: 'choice of a picture',
  schema: OPEN,
};
export const OPEN_ID = 'current';

const EARLIER_PATTERN = v.object({
  name: v.string(),
  board: PICTURE,
  editedAt: WHOLE_NUMBER,
  sheet: v.optional(PICTURE),
});

type EarlierPattern = v.InferOutput<typeof EARLIER_PATTERN>;

/** Earlier releases kept finished patterns and drafts apart. Each is removed once it is stored as a creation. */
export const SAVED_PATTERNS: SaveKind<EarlierPattern> = {
  name: 'pattern',
  noun: 'pattern',
  schema: EARLIER_PATTERN,
  after: SAVED_CREATIONS,
  isValid: (_, id) => v.is(ID, id),
};
export const SAVED_DRAFTS: SaveKind<EarlierPattern> = {
  name: 'draft',
  noun: 'draft of a pattern',
  schema: EARLIER_PATTERN,
  after: SAVED_CREATIONS,
};

export function creationFrom({ name, board, sheet, editedAt }: EarlierPattern): Creation {
  return { picture: board, sheet, mix: [], title: name, message: '', editedAt };
}

/** The first game of a visit opens before anything is upgraded, so this also looks among the earlier patterns. */
export function readCreation(saves: SavesReader, id: string): Creation | undefined {
  const earlier = saves.read(SAVED_PATTERNS, id);
  return saves.read(SAVED_CREATIONS, id) ?? (earlier && creationFrom(earlier));
}

export function titleOf({ title }: Creation): string {
  return title.trim() || 'Untitled';
}

/**
 * Where a creation's game is saved when it is played as a pattern. This includes the picture, so that a repainted
 * one does not open a game on the old one.
 */
export function patternSlot(id: string, { picture }: Creation): string {
  return `${id}:${picture}`;
}
