import type { Puzzle } from '../core/level.ts';
import type { Junction } from '../model/traffic-jam/junction.ts';
import { TrafficJam } from '../model/traffic-jam/traffic-jam.ts';
import { trafficJamLevel } from './game/level.ts';
import { JUNCTIONS } from './junctions/feature.ts';
import { LESSON } from './lesson/saved.ts';
import { writeRiverAddress } from './river/address.ts';
import { TRAFFIC_JAM_GAMES, trafficJamRules } from './river/rules.ts';
import { TRAFFIC_JAM_TAB } from './river/tab.ts';

export const TRAFFIC_JAM: Puzzle<Junction, number> = {
  ...TRAFFIC_JAM_TAB,
  readRules: trafficJamRules,
  games: TRAFFIC_JAM_GAMES,
  features: [{ fields: ['traffic-jam'], readLevel: trafficJamLevel }, LESSON, JUNCTIONS],
  linkTo: ({ start }) => writeRiverAddress({ groups: new TrafficJam(start), aids: false, start }),
};
