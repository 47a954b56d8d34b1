import type { SaveKind } from '../../storage/saves.ts';

export const COURSE_PROGRESS: readonly SaveKind<unknown>[] = [];
