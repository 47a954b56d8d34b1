import type { Move } from '../../../model/rotation/move.ts';
import type { CourseDetails } from '../../../play/rotation/course/place.ts';
import type { Step } from '../../../play/snapshot.ts';
import { BoardView } from '../board/board-view.ts';
import { BoardApplet, type BoardSnapshot, progressOf } from '../board-applet.ts';

export class CourseApplet extends BoardApplet<CourseDetails> {
  protected readonly board = new BoardView(this.stage, this.controller);

  protected parts(): HTMLElement[] {
    return [this.toolbar, this.board.element];
  }

  protected paintScene(snapshot: BoardSnapshot<CourseDetails>, step?: Step<Move>): void {
    this.paintBoard(snapshot, step);
  }

  protected describe(snapshot: BoardSnapshot<CourseDetails>): string {
    return progressOf(snapshot);
  }
}
