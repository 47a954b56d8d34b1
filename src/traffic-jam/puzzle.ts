import type { Puzzle } from '../core/level.ts';
import { TrafficJam } from '../model/traffic-jam/traffic-jam.ts';
import { TRAFFIC_JAM_ID, trafficJamLevel } from './game/level.ts';
import { LESSON } from './lesson/saved.ts';
import { writeRiverAddress } from './river/address.ts';
import { TRAFFIC_JAM_GAMES, trafficJamRules } from './river/rules.ts';

export const TRAFFIC_JAM: Puzzle<TrafficJam, number> = {
  id: TRAFFIC_JAM_ID,
  name: 'Traffic Jam',
  firstAddress: 'traffic-jam',
  readRules: trafficJamRules,
  games: TRAFFIC_JAM_GAMES,
  features: [{ fields: ['traffic-jam'], readLevel: trafficJamLevel }, LESSON],
  linkTo: ({ start }) => writeRiverAddress({ groups: new TrafficJam(start), aids: false, start }),
};
