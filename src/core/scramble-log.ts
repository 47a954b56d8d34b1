import * as v from 'valibot';
import type { SaveKind, Saves } from '../storage/saves.ts';
import type { GameRecord } from './record.ts';

type Fact = 'hinted' | 'counted';

const LONGEST_LOG = 300;

/**
 * Which of the latest scrambles have had a hint or a win in this browser. Several games can share a scramble,
 * and each one's own flags tell only its own story. It is left out of backups for the same reason.
 */
const SAVED_LOG: SaveKind<string[]> = {
  name: 'scrambles',
  noun: 'list of scrambles',
  schema: v.array(v.string()),
};

function entryOf({ dealtAt, start }: GameRecord<unknown>, fact: Fact): string {
  return `${fact} ${dealtAt ?? start}`;
}

export function isLogged(saves: Saves, record: GameRecord<unknown>, fact: Fact): boolean {
  return record.deal === 'full' && saves.read(SAVED_LOG, 'latest')?.includes(entryOf(record, fact)) === true;
}

export function addToLog(saves: Saves, record: GameRecord<unknown>, fact: Fact): void {
  if (record.deal !== 'full' || isLogged(saves, record, fact)) return;
  const entries = [...(saves.read(SAVED_LOG, 'latest') ?? []), entryOf(record, fact)];
  saves.write(SAVED_LOG, 'latest', entries.slice(-LONGEST_LOG));
}
