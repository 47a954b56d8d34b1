import type { VNode } from 'preact';
import { cssColour } from '../../../drawing/colour.ts';
import { rowAndColumn } from '../../../model/grid.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';

/** A picture as a win leaves it, with its dots closed into tiles. It is only decoration. */
export function Mosaic({ picture }: { readonly picture: Pattern }): VNode {
  const { rows, columns, cells } = picture;
  const tilesOf = (label: string): string =>
    cells
      .map((cell, index) => {
        const [row, column] = rowAndColumn(picture, index);
        return cell === label ? `M${column} ${row}h1v1h-1z` : '';
      })
      .join('');
  return (
    <svg class="mosaic" viewBox={`0 0 ${columns} ${rows}`} shape-rendering="crispEdges" aria-hidden="true">
      {[...dotsOf(picture)].map(([label, { colour }]) => (
        <path key={label} d={tilesOf(label)} fill={cssColour(colour)} />
      ))}
    </svg>
  );
}
