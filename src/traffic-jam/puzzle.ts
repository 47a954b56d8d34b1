import type { Puzzle } from '../core/level.ts';
import { TrafficJam } from '../model/traffic-jam/traffic-jam.ts';
import { TRAFFIC_JAM_TAB, trafficJamLevel } from './game/level.ts';
import { LESSON } from './lesson/saved.ts';
import { writeRiverAddress } from './river/address.ts';
import { TRAFFIC_JAM_GAMES, trafficJamRules } from './river/rules.ts';

export const TRAFFIC_JAM: Puzzle<TrafficJam, number> = {
  ...TRAFFIC_JAM_TAB,
  readRules: trafficJamRules,
  games: TRAFFIC_JAM_GAMES,
  features: [{ fields: ['traffic-jam'], readLevel: trafficJamLevel }, LESSON],
  linkTo: ({ start }) => writeRiverAddress({ groups: new TrafficJam(start), aids: false, start }),
};
