import type { Dots } from '../../../drawing/dots.ts';
import type { BoardScene } from '../../board/view/board-scene.ts';
import { type LabelStyle, shownLabel } from '../choices.ts';
import { heldCell } from '../scramble.ts';
import type { RaceSnapshot } from './words.ts';

/** Normal slides take as long as those of any board. */
const SLIDE_MS = { normal: undefined, quick: 70, off: 0 };

/** What a race changes about the board: its labels, its slides and the held dot. */
export class RaceBoard {
  #labelled?: { readonly numbered: Dots; readonly style: LabelStyle; readonly dots: Dots };

  sceneOf(
    { board, record, isBoardHidden, isOver, details }: RaceSnapshot,
    numbered: Dots,
  ): Partial<BoardScene> {
    const { labels: style, slides } = details.look;
    if (numbered !== this.#labelled?.numbered || style !== this.#labelled.style) {
      const dots = new Map(
        [...numbered].map(([label, dot]) => [label, { ...dot, name: shownLabel(label, board, style) }]),
      );
      this.#labelled = { numbered, style, dots };
    }
    const { row, column } = heldCell(board);
    return {
      dots: this.#labelled.dots,
      slideMs: SLIDE_MS[slides],
      held: details.race.event === 'no-regrip' && !isOver ? row * board.columns + column : undefined,
      // Before the first scramble there is no Done to bring the dots back.
      isHidden: isBoardHidden && record.deal !== 'free',
      marksMisplaced: false,
    };
  }
}
