import type { Puzzle } from '../core/level.ts';
import { TrafficJam } from '../model/traffic-jam/traffic-jam.ts';
import { type TrafficJamDetails, trafficJamLevel } from './game/level.ts';
import { SAVED_LESSON } from './lesson/table.ts';
import { readCrossing, writeCrossing } from './river/crossing.ts';
import { TRAFFIC_JAM_GAMES, trafficJamRules } from './river/rules.ts';

export const TRAFFIC_JAM: Puzzle<TrafficJam, number, TrafficJamDetails> = {
  name: 'Traffic Jam',
  savedAs: 'traffic-jam',
  firstAddress: 'traffic-jam',
  readRules: trafficJamRules,
  games: TRAFFIC_JAM_GAMES,
  progress: [SAVED_LESSON],
  readLevel: (_, fields, services) =>
    fields.has('traffic-jam') ? trafficJamLevel(readCrossing(fields), services) : undefined,
  linkTo: ({ start }) => writeCrossing({ groups: new TrafficJam(start), aids: false, start }),
};
