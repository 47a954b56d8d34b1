import fnv1a from '@sindresorhus/fnv1a';
import type { Feature } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Tab } from '../../core/tabs.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { creationFrom, OPEN_ID, SAVED_CREATIONS, SAVED_DRAFTS, SAVED_OPEN, SAVED_PATTERNS } from './saved.ts';

export const MAKE_TAB: Tab = { id: 'make', name: 'Make', firstAddress: 'make' };

export const MAKE: Feature<Pattern, Move> = {
  fields: ['make'],
  tab: MAKE_TAB,
  async loadLevels(_, services) {
    upgradePatterns(services);
    return (await import('./level.ts')).makeLevel;
  },
  otherSaves: [SAVED_CREATIONS, SAVED_OPEN, SAVED_PATTERNS, SAVED_DRAFTS],
  upgrade: upgradePatterns,
};

/** Turns each pattern and each draft of an earlier release into a creation. A pattern keeps its id, and so its game. */
function upgradePatterns({ saves }: Services): void {
  for (const [id, pattern] of saves.list(SAVED_PATTERNS)) {
    saves.merge(SAVED_CREATIONS, id, creationFrom(pattern));
    saves.write(SAVED_PATTERNS, id, undefined);
  }
  for (const [draftId, draft] of saves.list(SAVED_DRAFTS)) {
    // The id comes from the contents, so that restoring an old backup twice adds its draft once.
    const id = `own-${fnv1a(`${draftId} ${draft.name} ${draft.board}`, { size: 64 }).toString(36)}`;
    saves.merge(SAVED_CREATIONS, id, creationFrom(draft));
    saves.merge(SAVED_OPEN, OPEN_ID, { id, picture: draft.board });
    saves.write(SAVED_DRAFTS, draftId, undefined);
  }
}
