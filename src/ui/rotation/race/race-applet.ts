import type { Move } from '../../../model/rotation/move.ts';
import type { RaceDetails } from '../../../play/rotation/race/place.ts';
import type { Step } from '../../../play/snapshot.ts';
import { BoardView } from '../board/board-view.ts';
import { BoardApplet, type BoardSnapshot, progressOf } from '../board-applet.ts';

export class RaceApplet extends BoardApplet<RaceDetails> {
  protected readonly board = new BoardView(this.stage, this.controller);

  protected parts(): HTMLElement[] {
    return [this.toolbar, this.board.element];
  }

  protected paintScene(snapshot: BoardSnapshot<RaceDetails>, step?: Step<Move>): void {
    this.paintBoard(snapshot, step);
  }

  protected describe(snapshot: BoardSnapshot<RaceDetails>): string {
    return progressOf(snapshot);
  }
}
