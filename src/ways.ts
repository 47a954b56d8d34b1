import { COURSE_WAY } from './rotation/course/view/way.tsx';
import { MAKE_WAY } from './rotation/make/view/way.tsx';
import { PATTERNS_WAY } from './rotation/patterns/view/way.tsx';
import { RACE_WAY } from './rotation/race/view/way.tsx';
import { RIDDLES_WAY } from './rotation/riddles/view/way.tsx';
import type { Way } from './shell/frames/page.ts';
import { TRAFFIC_JAM_WAY } from './traffic-jam/game/view/way.tsx';

/** The list of ways to play, in the order of their tabs. */
export const WAYS: readonly Way[] = [
  PATTERNS_WAY,
  RIDDLES_WAY,
  MAKE_WAY,
  RACE_WAY,
  COURSE_WAY,
  TRAFFIC_JAM_WAY,
];
