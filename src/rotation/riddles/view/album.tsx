import './album.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { bringIntoView } from '../../../platform/dom.ts';
import { Note } from '../../../shell/frames/controls.tsx';
import { Frame, useFrame } from '../../../shell/frames/frame.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { type Award, isBlack } from '../../board/award.ts';
import { dailyAt } from '../../daily/wins.ts';
import { ENDLESS_ADDRESS } from '../address.ts';
import { receivedRiddles } from '../received.ts';
import { readAwards } from '../referee.ts';
import { numberedRiddle, numbersOfSet, SET_SIZE, SETS } from '../riddle.ts';
import { Days } from './album-days.tsx';
import { Endless } from './album-endless.tsx';
import { AlbumSquare } from './album-parts.tsx';

const AWARD_WORDS: Record<Award, string> = {
  hinted: ', solved with hints',
  solved: ', solved',
  star: ', solved with a star',
};
const PAGES = { Sets, Days, Endless };
type PageName = keyof typeof PAGES;

export function showAlbum(page: Page): void {
  new Frame(page, 'Album', Album, 'album').show();
}

/** It opens at the page of the game on show. */
function Album({ page, snapshot }: ViewProps): VNode {
  const [shown, show] = useState(pageOf(snapshot.address));
  const Contents = PAGES[shown];
  const frame = useFrame();
  const turnTo = (name: PageName): void => {
    frame.scrollToTop();
    show(name);
  };
  return (
    <>
      <div class="album-pages">
        {(Object.keys(PAGES) as PageName[]).map((name) => (
          <Button key={name} aria-pressed={name === shown} onPress={() => turnTo(name)}>
            {name}
          </Button>
        ))}
      </div>
      <Contents page={page} snapshot={snapshot} />
    </>
  );
}

function pageOf(address: string): PageName {
  if (address === ENDLESS_ADDRESS) return 'Endless';
  return dailyAt(address) ? 'Days' : 'Sets';
}

function Sets({ page, snapshot }: ViewProps): VNode {
  return (
    <>
      <Note>A picture is on black if you solved it with no hint. A star is for the fewest moves.</Note>
      {SETS.map((_, set) => (
        <RiddleSet key={set} page={page} snapshot={snapshot} set={set} />
      ))}
      <FromFriends page={page} snapshot={snapshot} />
    </>
  );
}

function FromFriends({ page, snapshot }: ViewProps): VNode | undefined {
  const squares = page.controller
    .read(({ saves }) => receivedRiddles(saves))
    .map(({ name = 'Shared riddle', ...riddle }) => ({ ...riddle, name, title: name, sign: '?' }));
  if (squares.length === 0) return undefined;
  return (
    <>
      <h3>From friends</h3>
      <Squares page={page} snapshot={snapshot} name="From friends" squares={squares} />
    </>
  );
}

function RiddleSet({ page, snapshot, set }: ViewProps & { readonly set: number }): VNode {
  const awards = page.controller.read(({ saves }) => readAwards(saves));
  const squares = numbersOfSet(set).map((number): Square => {
    const award = awards[number - 1];
    const { goal, name } = numberedRiddle(number);
    return {
      address: `riddle=${number}`,
      name: `Riddle ${number}`,
      title: award && name,
      sign: `${number}`,
      goal,
      award,
    };
  });
  const solved = squares.filter(({ award }) => award).length;
  return (
    <>
      <h3>
        {SETS[set].name} <span>· {solved === SET_SIZE ? 'finished' : `${solved} of ${SET_SIZE}`}</span>
      </h3>
      <Squares page={page} snapshot={snapshot} name={SETS[set].name} squares={squares} />
    </>
  );
}

interface Square {
  readonly address: string;
  readonly name: string;
  readonly title?: string;
  /** What it shows until it is solved. */
  readonly sign: string;
  readonly goal: Pattern;
  readonly award?: Award;
}

function Squares({
  page,
  snapshot,
  name,
  squares,
}: ViewProps & { name: string; squares: readonly Square[] }): VNode {
  // A challenge's address has more fields after the riddle's own.
  const current = squares.findIndex(({ address }) => `${snapshot.address}&`.startsWith(`${address}&`));
  const ref = useFocusGroup(squares.length, { restAt: Math.max(0, current) });
  return (
    <div class="album-squares" ref={current >= 0 ? bringIntoView : undefined}>
      <div role="toolbar" aria-label={name} ref={ref}>
        {squares.map(({ address, name, title, sign, goal, award }, index) => (
          <AlbumSquare
            key={address}
            open={() => page.go(address)}
            picture={award && goal}
            isOnBlack={isBlack(award)}
            hasStar={award === 'star'}
            title={title}
            aria-label={`${name}${award ? AWARD_WORDS[award] : ''}`}
            aria-current={index === current || undefined}
          >
            {sign}
          </AlbumSquare>
        ))}
      </div>
    </div>
  );
}
