import type { TransferPart } from './core/transfer.ts';
import { COURSE_PART } from './rotation/course/transfer.ts';
import { DAYS_PART } from './rotation/daily/transfer.ts';
import { PATTERNS_PART } from './rotation/patterns/transfer.ts';
import { ENDLESS_PART, RIDDLES_PART } from './rotation/riddles/transfer.ts';
import { JUNCTIONS_PART } from './traffic-jam/junctions/transfer.ts';

/** What Move to another device takes along. A link has its lines in this order, so a new part goes at the end. */
export const TRANSFER_PARTS: readonly TransferPart[] = [
  PATTERNS_PART,
  RIDDLES_PART,
  DAYS_PART,
  ENDLESS_PART,
  COURSE_PART,
  JUNCTIONS_PART,
];
