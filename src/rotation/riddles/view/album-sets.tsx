import type { VNode } from 'preact';
import { SetOfSquares, type Square, Squares } from '../../../common/view/album-squares.tsx';
import { Note } from '../../../shell/frames/controls.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { receivedRiddles } from '../received.ts';
import { numberedRiddle, RIDDLE_SERIES, SETS } from '../riddle.ts';

export function RiddleSets(view: ViewProps): VNode {
  const awards = view.page.controller.read(({ saves }) => RIDDLE_SERIES.readAwards(saves));
  const squareOf = (number: number): Square => {
    const award = awards[number - 1];
    const { goal, name } = numberedRiddle(number);
    return {
      address: `riddle=${number}`,
      name: `Riddle ${number}`,
      title: award && name,
      sign: `${number}`,
      picture: <Mosaic picture={goal} />,
      award,
    };
  };
  return (
    <>
      <Note>A picture is on black if you solved it with no hint. A star is for the fewest moves.</Note>
      {SETS.map(({ name }, set) => (
        <SetOfSquares
          key={name}
          {...view}
          name={name}
          squares={RIDDLE_SERIES.numbersOfSet(set).map(squareOf)}
        />
      ))}
    </>
  );
}

export function FromFriends(view: ViewProps): VNode | undefined {
  const squares = view.page.controller
    .read(({ saves }) => receivedRiddles(saves))
    .map(
      ({ name = 'Shared riddle', goal, ...riddle }): Square => ({
        ...riddle,
        name,
        title: name,
        sign: '?',
        picture: <Mosaic picture={goal} />,
      }),
    );
  if (squares.length === 0) return undefined;
  return (
    <>
      <h3>From friends</h3>
      <Squares {...view} name="From friends" squares={squares} />
    </>
  );
}
