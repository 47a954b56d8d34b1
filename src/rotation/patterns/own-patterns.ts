import * as v from 'valibot';
import { PALETTE } from '../../drawing/dots.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { checkMixable } from '../../model/rotation/scramble.ts';
import { type SaveKind, WHOLE_NUMBER } from '../../storage/saves.ts';
import { LONGEST_NAME } from '../board/addresses.ts';

const BOARD = v.pipe(v.string(), v.regex(new RegExp(`^[${Object.keys(PALETTE).join('')}/]+$`)));

const OWN_PATTERN = v.object({
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME)),
  board: BOARD,
  editedAt: WHOLE_NUMBER,
});

export type OwnPattern = v.InferOutput<typeof OWN_PATTERN>;

export const SAVED_PATTERNS: SaveKind<OwnPattern> = {
  name: 'pattern',
  noun: 'pattern',
  schema: OWN_PATTERN,
  isValid({ board }, id) {
    checkMixable(readBoard(board));
    return /^own-[a-z\d]+$/.test(id);
  },
  merge: (here, other) => (other.editedAt > here.editedAt ? other : here),
  rescue(here, other, id) {
    const older = other.editedAt > here.editedAt ? here : other;
    const name = `${older.name} (earlier)`;
    const kept = { ...older, name: name.length > LONGEST_NAME ? older.name : name };
    return here.board === other.board ? undefined : [`${id}${older.editedAt.toString(36)}`, kept];
  },
};

/**
 * `editedAt` is that of the saved pattern that it began from. `sheet` also has the paint outside the board's
 * present size.
 */
const DRAFT = v.object({ name: v.string(), board: BOARD, editedAt: WHOLE_NUMBER, sheet: v.optional(BOARD) });

export type Draft = v.InferOutput<typeof DRAFT>;

/** Unsaved work in the editor, under its pattern's id or "new". */
export const SAVED_DRAFTS: SaveKind<Draft> = {
  name: 'draft',
  noun: 'draft of a pattern',
  schema: DRAFT,
  // A draft is removed only after its pattern is stored. Until then it is the only stored copy.
  after: SAVED_PATTERNS,
  isValid: ({ board, sheet = board }) => [board, sheet].every((text) => readBoard(text)),
};

/** The slot's id includes the board, so that a repainted pattern does not open a game on its old picture. */
export function ownSlot(id: string, { board }: OwnPattern): string {
  return `${id}:${board}`;
}
