import type { Level } from '../../core/level.ts';
import { ORDINARY } from '../../core/mode.ts';
import { newRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { chosen } from '../../core/settings.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { SAVED_LAST_ADDRESSES } from '../../core/tabs.ts';
import { scrambleTrafficJam } from '../../model/traffic-jam/solution.ts';
import { JamSolver } from '../../model/traffic-jam/solver.ts';
import { crossed, lineUp, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { type Fields, fieldsOf } from '../../reader/link.ts';
import type { LessonDetails } from '../lesson/commands.ts';
import { notesReader, SHOWS_LESSON } from '../lesson/saved.ts';
import { noteWin } from '../lesson/wins.ts';
import { readRiverAddress, writeRiverAddress } from '../river/address.ts';
import { jamAdviser } from '../river/adviser.ts';
import { TRAFFIC_JAM_GAMES } from '../river/rules.ts';
import { TRAFFIC_JAM_TAB } from '../river/tab.ts';

export type JamSnapshot = Snapshot<TrafficJam, number, LessonDetails>;

export function isLessonOn({ details, settings }: JamSnapshot): boolean {
  return details.pupil !== undefined || chosen(settings, SHOWS_LESSON);
}

/** Each pair of groups keeps its own game, and so does each linked position. */
export function trafficJamLevel(fields: Fields, services: Services): Level<TrafficJam, number> {
  const river = readRiverAddress(fields);
  const { groups, aids, pupil, start, origin } = river;
  const tableId = pupil ? 'pupil' : 'table';
  const currentNotes = notesReader(services.saves, tableId);
  const solver = new JamSolver(new TrafficJam(crossed(groups)));
  return {
    address: writeRiverAddress(river),
    title: `Traffic Jam, ${groups.left} and ${groups.right}`,
    mode: { ...ORDINARY, hasHints: aids, par: 'none' },
    isLink: start !== undefined,
    showsAddress: true,
    // Switching the aids or the answers on or off keeps the game.
    slot: {
      kind: TRAFFIC_JAM_GAMES.open,
      id: writeRiverAddress({ ...river, aids: false, pupil: pupil && 'totals' }),
    },
    fresh: newRecord(crossed(groups), start ?? lineUp(groups), 'given'),
    scramble: () =>
      newRecord(crossed(groups), scrambleTrafficJam(groups, services.random).toString(), 'full'),
    entered() {
      // Opening a link does not usually change where a tab leads. Here it must, or the tab could take a pupil to
      // the teacher's view.
      const place = services.saves.read(SAVED_LAST_ADDRESSES, TRAFFIC_JAM_TAB.id) ?? '';
      if (pupil || fieldsOf(place).has('pupil'))
        services.saves.write(SAVED_LAST_ADDRESSES, TRAFFIC_JAM_TAB.id, writeRiverAddress(river));
    },
    // A replay that is watched here may have other groups.
    linkTo: (record) =>
      writeRiverAddress({
        groups: new TrafficJam(record.start),
        aids,
        pupil,
        start: record.start,
        origin: record.deal === 'full' ? (origin ?? start) : undefined,
      }),
    referee: (session) => ({
      adviser: jamAdviser(session, solver, services.clock),
      changed: (lastMove) => lastMove && session.isOver && noteWin(session, services, tableId),
      details: (): LessonDetails => ({
        scene: 'traffic-jam',
        ...river,
        tableId,
        notes: currentNotes(),
      }),
    }),
  };
}
