import type { Controller } from '../../core/controller.ts';
import { InputError } from '../../model/input-error.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { Pattern } from '../../model/rotation/pattern.ts';
import { checkMixable } from '../../model/rotation/scramble.ts';
import { sentences } from '../../model/words.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { LONGEST_NAME } from '../board/addresses.ts';
import { ROTATION_GAMES } from '../board/rules.ts';
import { type Draft, type OwnPattern, ownSlot, SAVED_DRAFTS, SAVED_PATTERNS } from './own-patterns.ts';
import { resultsId, SAVED_RESULTS } from './results.ts';

const NEW_PATTERN: OwnPattern = { name: 'My pattern', board: writeBoard(new Pattern(5)), editedAt: 0 };
const NEW_ID = 'new';

/** The player's own patterns, oldest first. */
export function ownPatterns(saves: SavesReader): [id: string, pattern: OwnPattern][] {
  return saves.list(SAVED_PATTERNS).sort(([a], [b]) => a.localeCompare(b));
}

/** What the editor falls back to when a draft is discarded. */
export function savedVersion(saves: SavesReader, id = NEW_ID): OwnPattern {
  return saves.read(SAVED_PATTERNS, id) ?? NEW_PATTERN;
}

/** What the editor opens with. A draft is never dropped unasked, even if the pattern has been saved again since. */
export function draftOf(saves: SavesReader, id = NEW_ID): Draft {
  return saves.read(SAVED_DRAFTS, id) ?? savedVersion(saves, id);
}

export function isSameWork(first: OwnPattern, second: OwnPattern): boolean {
  return first.name.trim() === second.name.trim() && first.board === second.board;
}

/** Keeps unsaved work, or with no draft throws it away. */
export function keepDraft(controller: Controller, draft: Draft | undefined, id = NEW_ID): void {
  controller.run(({ saves }) =>
    saves.write(SAVED_DRAFTS, id, draft && isSameWork(draft, savedVersion(saves, id)) ? undefined : draft),
  );
}

/** Throws if the pattern cannot be saved. Otherwise it returns the name to save it under. */
export function checkPattern(typedName: string, board: Pattern): string {
  checkMixable(board);
  const name = typedName.trim();
  if (name === '') throw new InputError('Give the pattern a name.');
  if (name.length > LONGEST_NAME) throw new InputError(`A name can have at most ${LONGEST_NAME} characters.`);
  return name;
}

/** What the player must be told, if anything, before a draft is saved. */
export function repaintWarning(
  saves: SavesReader,
  id: string,
  { board, editedAt }: Draft,
): string | undefined {
  const saved = saves.read(SAVED_PATTERNS, id);
  if (saved && saved.editedAt !== editedAt)
    return `"${saved.name}" has been changed in another tab, or by a restore. Replace that version? Any game on it is kept.`;
  if (!saved || saved.board === board) return undefined;
  const hasGame = Boolean(saves.read(ROTATION_GAMES.open, ownSlot(id, saved))?.moves.length);
  const hasResults = [false, true].some((hinted) =>
    saves.read(SAVED_RESULTS, resultsId(saved.board, hinted)),
  );
  const effects = sentences(
    hasGame && 'Your game on it moves to Recent games, under More.',
    hasResults && 'Its results start afresh. The old ones return if you paint it back.',
  );
  return effects ? `Repainting makes "${saved.name}" a new puzzle. ${effects}` : undefined;
}

/** Saves a new pattern, or with an id an edited one, and opens it. */
export function savePattern(
  controller: Controller,
  typedName: string,
  painted: Pattern,
  id?: string,
): string {
  const name = checkPattern(typedName, painted);
  const board = writeBoard(painted);
  return controller.run(({ saves, games, clock, random }) => {
    // Such ids sort by age, and differ between devices, whose backups may be merged.
    const savedId = id ?? `own-${clock.date().toString(36)}${random().toString(36).slice(2, 6)}`;
    const before = saves.read(SAVED_PATTERNS, savedId);
    const pattern = { name, board, editedAt: Math.max(clock.date(), (before?.editedAt ?? 0) + 1) };
    if (before && before.board !== board) games.moveToRecent(ROTATION_GAMES, ownSlot(savedId, before));
    saves.write(SAVED_PATTERNS, savedId, pattern);
    if (isSameWork(draftOf(saves, id), pattern)) saves.write(SAVED_DRAFTS, id ?? NEW_ID, undefined);
    controller.show(`pattern=${savedId}`);
    return savedId;
  });
}

/** Its game stays in Recent games. */
export function deletePattern(controller: Controller, id: string): void {
  controller.run(({ saves, games }) => {
    const pattern = saves.read(SAVED_PATTERNS, id);
    if (pattern) games.moveToRecent(ROTATION_GAMES, ownSlot(id, pattern));
    for (const kind of [SAVED_PATTERNS, SAVED_DRAFTS]) saves.write(kind, id, undefined);
  });
}
