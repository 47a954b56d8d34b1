import { scrambleTrafficJam, solveTrafficJam } from '../model/traffic-jam/crossing.ts';
import { crossed, lineUp, type TrafficJam } from '../model/traffic-jam/traffic-jam.ts';
import { type Advice, Game } from './game.ts';
import { LessonTable } from './lesson.ts';
import { type Place, type TrafficJamPlace, writeAddress } from './place.ts';
import { trafficJamPuzzle } from './puzzle.ts';
import { count, type GameRecord, gameShelf, newRecord } from './record.ts';
import type { Saves } from './saves.ts';

export const TRAFFIC_JAM_SHELF = gameShelf('jam', count, trafficJamPuzzle);

/** A game of Traffic Jam. Each pair of groups keeps its own, and so does each linked position. */
export class TrafficJamGame extends Game<TrafficJam, number> {
  constructor(
    saves: Saves,
    readonly place: TrafficJamPlace,
  ) {
    const { groups, start = lineUp(groups) } = place;
    const seat = { slot: slotOf(place), fresh: newRecord<number>(crossed(groups), start, 'given') };
    super(saves, { shelf: TRAFFIC_JAM_SHELF, readPuzzle: trafficJamPuzzle }, seat);
  }

  async advise(): Promise<Advice<number>> {
    const { puzzle, played } = this.session;
    this.session.note({ hinted: true });
    for (let count = 0; count <= played.length; count++) {
      const way = solveTrafficJam(puzzle.start.after(played.slice(0, played.length - count)));
      if (!way) continue;
      const remaining = way.length;
      return count > 0
        ? { kind: 'undo', count, remaining }
        : { kind: 'move', move: way[0], remaining, isProven: true };
    }
    throw new Error('The start cannot be won.');
  }

  scramble(): Place {
    const { groups } = this.place;
    return this.deal(newRecord(crossed(groups), scrambleTrafficJam(groups).toString(), 'full'));
  }

  startOver(): Place {
    const { groups } = this.place;
    return this.deal(newRecord(crossed(groups), lineUp(groups), 'given'));
  }

  get link(): Place {
    return { ...this.place, start: this.session.record.start };
  }

  protected homeOf({ start }: GameRecord<number>): { place: Place; slot: string } {
    const place = this.place.start ? { ...this.place, start } : this.place;
    return { place, slot: slotOf(place) };
  }

  protected won(): void {
    const { puzzle, played, record } = this.session;
    if (record.start === lineUp(puzzle.start))
      new LessonTable(this.saves).addWin(puzzle.start, played, record.hinted);
  }
}

/** Switching the aids on or off keeps the game. */
function slotOf(place: TrafficJamPlace): string {
  return writeAddress({ ...place, aids: false });
}
