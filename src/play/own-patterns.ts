import * as v from 'valibot';
import { PALETTE } from '../drawing/dots.ts';
import { InputError } from '../model/input-error.ts';
import { readBoard, writeBoard } from '../model/rotation/board-text.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { checkMixable } from '../model/rotation/scramble.ts';
import { count } from './record.ts';
import type { Saves, Shelf } from './saves.ts';

const LONGEST_NAME = 40;

const OWN_PATTERN = v.object({
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME)),
  board: v.pipe(v.string(), v.regex(new RegExp(`^[${Object.keys(PALETTE).join('')}/]+$`))),
  editedAt: count,
});

export type OwnPattern = v.InferOutput<typeof OWN_PATTERN>;

export const OWN_PATTERN_SHELF: Shelf<OwnPattern> = {
  name: 'pattern',
  holds: 'pattern',
  schema: OWN_PATTERN,
  isSound({ board }, id) {
    checkMixable(readBoard(board));
    return /^own-[a-z\d]+$/.test(id);
  },
  merge: (here, other) => (other.editedAt > here.editedAt ? other : here),
};

/** Saves a new pattern, or with an id an edited one, and gives its id. */
export function saveOwnPattern(
  saves: Saves,
  typedName: string,
  board: Pattern,
  id: string = newId(),
): string {
  checkMixable(board);
  const name = typedName.trim();
  if (name === '') throw new InputError('Give the pattern a name.');
  if (name.length > LONGEST_NAME) throw new InputError(`A name can have at most ${LONGEST_NAME} characters.`);
  saves.write(OWN_PATTERN_SHELF, id, { name, board: writeBoard(board), editedAt: Date.now() });
  return id;
}

/** Sorts by age, and differs between devices, whose backups may be merged. */
function newId(): string {
  return `own-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}
