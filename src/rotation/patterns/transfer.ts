import { awardsPart } from '../../common/transfer.ts';
import { SAVED_AWARDS } from './results.ts';

/** The order of a link's digits. Unlike that of the menu bar it never changes, so a new pattern goes at the end. */
const IDS = [
  'plus',
  'meadow',
  'lantern',
  'pinwheel',
  'target',
  'diamond',
  'sunset',
  'picnic',
  'saltire',
  'twenty-five',
  'blossom',
  'heart',
  'sailboat',
  'quilt',
  'rainbow',
  'sixteen',
];

export const PATTERNS_PART = awardsPart('Patterns', SAVED_AWARDS, IDS);
