import { digitsPart, type TransferPart } from '../core/transfer.ts';
import { plural } from '../model/words.ts';
import type { SaveKind } from '../storage/saves.ts';
import { AWARDS, type Award } from './award.ts';

/** How awards travel with Move to another device. `name` tells the player what they are for. */
export function awardsPart(name: string, kind: SaveKind<Award>, ids: readonly string[]): TransferPart<Award> {
  return digitsPart(kind, ids, AWARDS, (count) => `${name}: ${plural(count, 'new or better square')}`);
}
