import type { Controller } from '../../core/controller.ts';
import { InputError } from '../../model/input-error.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { Pattern } from '../../model/rotation/pattern.ts';
import { checkMixable } from '../../model/rotation/scramble.ts';
import type { Saves } from '../../storage/saves.ts';
import { ROTATION } from '../puzzle.ts';
import { LONGEST_NAME, type OwnPattern, ownSlot, SAVED_DRAFTS, SAVED_PATTERNS } from './own-patterns.ts';
import { resultsId, SAVED_RESULTS } from './results.ts';

const NEW_PATTERN: OwnPattern = { name: 'My pattern', board: writeBoard(new Pattern(5)), editedAt: 0 };
const NEW_ID = 'new';

/** What the editor opens with: the draft, unless the pattern has been saved again since that was begun. */
export function draftOf(saves: Saves, id = NEW_ID): OwnPattern {
  const saved = saves.read(SAVED_PATTERNS, id) ?? NEW_PATTERN;
  const draft = saves.read(SAVED_DRAFTS, id);
  return draft?.editedAt === saved.editedAt ? draft : saved;
}

/** Keeps unsaved work, or with no draft throws it away. */
export function keepDraft(saves: Saves, draft: OwnPattern | undefined, id = NEW_ID): void {
  const { name, board } = saves.read(SAVED_PATTERNS, id) ?? NEW_PATTERN;
  saves.write(SAVED_DRAFTS, id, draft?.name === name && draft.board === board ? undefined : draft);
}

/** Throws unless a pattern could be saved like this, and gives the name as it would be. */
export function checkPattern(typedName: string, board: Pattern): string {
  checkMixable(board);
  const name = typedName.trim();
  if (name === '') throw new InputError('Give the pattern a name.');
  if (name.length > LONGEST_NAME) throw new InputError(`A name can have at most ${LONGEST_NAME} characters.`);
  return name;
}

/** What the player must be told, if anything, before a draft that was begun from version `editedAt` is saved. */
export function repaintWarning(
  saves: Saves,
  id: string,
  board: Pattern,
  editedAt: number,
): string | undefined {
  const saved = saves.read(SAVED_PATTERNS, id);
  if (saved && saved.editedAt !== editedAt)
    return `"${saved.name}" has been changed in another tab. Replace that version? Any game on it is kept.`;
  if (!saved || saved.board === writeBoard(board)) return undefined;
  const hasGame = Boolean(saves.read(ROTATION.games.open, ownSlot(id, saved))?.moves.length);
  const hasResults = [false, true].some((hinted) =>
    saves.read(SAVED_RESULTS, resultsId(saved.board, hinted)),
  );
  const effects = [
    hasGame && 'Your game on it moves to Recent games, under Open a puzzle.',
    hasResults && 'Its results start afresh. The old ones return if you paint it back.',
  ].filter(Boolean);
  return effects.length > 0
    ? `Repainting makes "${saved.name}" a new puzzle. ${effects.join(' ')}`
    : undefined;
}

/** Saves a new pattern, or with an id an edited one, and opens it. */
export function savePattern(
  controller: Controller,
  typedName: string,
  painted: Pattern,
  id?: string,
): string {
  const { saves, clock, random } = controller.services;
  const [name, board] = [checkPattern(typedName, painted), writeBoard(painted)];
  // It sorts by age, and differs between devices, whose backups may be merged.
  const savedId = id ?? `own-${clock.date().toString(36)}${random().toString(36).slice(2, 6)}`;
  const before = saves.read(SAVED_PATTERNS, savedId);
  if (before && before.board !== board) controller.slotsOf(ROTATION).retire(ownSlot(savedId, before));
  saves.write(SAVED_PATTERNS, savedId, {
    name,
    board,
    editedAt: Math.max(clock.date(), (before?.editedAt ?? 0) + 1),
  });
  keepDraft(saves, undefined, id);
  void controller.open(`pattern=${savedId}`);
  return savedId;
}

/** Its game stays in Recent games. */
export function deletePattern(controller: Controller, id: string): void {
  const { saves } = controller.services;
  const pattern = saves.read(SAVED_PATTERNS, id);
  controller.changeSaves(() => {
    if (pattern) controller.slotsOf(ROTATION).retire(ownSlot(id, pattern));
    for (const kind of [SAVED_PATTERNS, SAVED_DRAFTS]) saves.write(kind, id, undefined);
  });
}
