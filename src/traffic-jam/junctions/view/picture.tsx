import type { VNode } from 'preact';
import { rowAndColumn } from '../../../model/grid.ts';
import { isArrow, type Junction } from '../../../model/traffic-jam/junction.ts';
import { ARROW_LOOKS, ARROW_OUTLINE, fillOf } from '../../river/view/arrows.ts';

/** A small picture of a junction, for its square in the album. It is only decoration. */
export function JunctionPicture({ junction }: { readonly junction: Junction }): VNode {
  const { rows, columns, cells } = junction;
  const side = Math.max(rows, columns);
  return (
    <svg
      viewBox={`${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}`}
      aria-hidden="true"
      style={{ background: 'var(--water)' }}
    >
      {cells.map((place, index) => {
        if (place === '#') return undefined;
        const [row, column] = rowAndColumn(junction, index);
        const angle = isArrow(place) ? ARROW_LOOKS[place].angle : 0;
        return (
          <g key={index} transform={`translate(${column + 0.5} ${row + 0.5}) rotate(${angle}) scale(1.8)`}>
            {isArrow(place) ? (
              <polygon points={ARROW_OUTLINE.join(' ')} fill={fillOf(place)} />
            ) : (
              <circle r={0.17} fill="var(--rock)" />
            )}
          </g>
        );
      })}
    </svg>
  );
}
