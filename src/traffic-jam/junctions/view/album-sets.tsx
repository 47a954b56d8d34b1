import type { VNode } from 'preact';
import { SetOfSquares, type Square } from '../../../common/view/album-squares.tsx';
import { readJunction } from '../../../model/traffic-jam/junction.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { JUNCTION_SERIES, numberedJunction, SETS } from '../collection.ts';
import { JunctionPicture } from './picture.tsx';

export function JunctionSets(view: ViewProps): VNode[] {
  const awards = view.page.controller.read(({ saves }) => JUNCTION_SERIES.readAwards(saves));
  const squareOf = (number: number): Square => ({
    address: `junction=${number}`,
    name: `Junction ${number}`,
    sign: `${number}`,
    picture: <JunctionPicture junction={readJunction(numberedJunction(number).goal)} />,
    award: awards[number - 1],
  });
  return SETS.map(({ name }, set) => (
    <SetOfSquares
      key={name}
      {...view}
      name={`Traffic Jam: ${name}`}
      squares={JUNCTION_SERIES.numbersOfSet(set).map(squareOf)}
    />
  ));
}
