import { LazyWidget, type WidgetSource } from '../../../shell/canvas/lazy-widget.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { type BoardState, hasSameDecoration } from './board-state.ts';
import type { DotGrid } from './dot-grid.ts';
import type { DotTable } from './dot-table.ts';
import { drawDots } from './dots-picture.ts';

const DOT_GRID: WidgetSource<BoardState, DotGrid> = {
  load: async () => (await import('./dot-grid.ts')).DotGrid,
  drawStill: drawDots,
};

/** Keeps the puzzle's cells, which are read aloud, and its dots, which are seen, in step with a board. */
export class PuzzleDots extends LazyWidget<BoardState, DotGrid> {
  #before?: BoardState;

  constructor(
    stage: Stage,
    private readonly table: DotTable,
  ) {
    super(stage, table.element, DOT_GRID);
  }

  override show(state: BoardState): void {
    const { board, dots, isHidden } = state;
    const isSameLook = hasSameDecoration(state, this.#before);
    // After a plain move, only the cells with another dot have to be written again.
    const since = isSameLook && state.move ? this.#before?.board : undefined;
    if (board !== this.#before?.board || !isSameLook)
      this.table.show(board, isHidden ? undefined : dots, (cell) => describeCell(state, cell), since);
    this.#before = state;
    super.show(state);
  }
}

function describeCell(state: BoardState, cell: number): string {
  const { board, goal, dots, isHidden, ringed, target, held } = state;
  const isInPlace = board.cells[cell] === goal.cells[cell];
  const words = [
    cell === held && 'held',
    cell === ringed && 'the dot to move',
    cell === target && 'where the dot is going',
    // A picture that is being painted is its own goal.
    !isHidden && board !== goal && (isInPlace ? 'in place' : `should be ${dots.get(goal.cells[cell])?.name}`),
  ];
  return words.filter(Boolean).join(', ');
}
