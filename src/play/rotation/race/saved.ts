import type { SaveKind } from '../../storage/saves.ts';

export const RACE_PROGRESS: readonly SaveKind<unknown>[] = [];
export const RACE_BELONGINGS: readonly SaveKind<unknown>[] = [];
