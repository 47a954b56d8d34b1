import { block } from '../../dom.ts';

/** The space that a board may use. The board sizes itself to it with container units. */
export function roomFor(board: HTMLElement, className: string): HTMLElement {
  const fitted = block('fitted', board);
  const room = block(className, fitted);
  // A grid tries its items at several heights. Unless the height is pinned, each try lays out every cell.
  new ResizeObserver(([{ contentRect }]) => {
    fitted.style.height = contentRect.height > 0 ? `${contentRect.height}px` : '';
  }).observe(room);
  return room;
}
