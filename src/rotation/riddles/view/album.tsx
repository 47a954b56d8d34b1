import './album.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bringIntoView } from '../../../platform/dom.ts';
import { Note } from '../../../shell/frames/controls.tsx';
import { Frame, useFrame } from '../../../shell/frames/frame.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { type Award, isBlack } from '../../board/award.ts';
import { dailyAt } from '../../daily/wins.ts';
import { ENDLESS_ADDRESS } from '../address.ts';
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
    </>
  );
}

function RiddleSet({ page, snapshot, set }: ViewProps & { readonly set: number }): VNode {
  const awards = page.controller.read(({ saves }) => readAwards(saves));
  const numbers = numbersOfSet(set);
  const solved = numbers.filter((number) => awards[number - 1]).length;
  // A challenge's address has more fields after the riddle's own.
  const current = numbers.findIndex((number) => snapshot.address.split('&')[0] === `riddle=${number}`);
  const ref = useFocusGroup(set, { restAt: Math.max(0, current) });
  return (
    <>
      <h3>
        {SETS[set].name} <span>· {solved === SET_SIZE ? 'finished' : `${solved} of ${SET_SIZE}`}</span>
      </h3>
      <div class="album-squares" ref={current >= 0 ? bringIntoView : undefined}>
        <div role="toolbar" aria-label={SETS[set].name} ref={ref}>
          {numbers.map((number, index) => {
            const award = awards[number - 1];
            const { goal, name } = numberedRiddle(number);
            return (
              <AlbumSquare
                key={number}
                open={() => page.go(`riddle=${number}`)}
                picture={award && goal}
                isOnBlack={isBlack(award)}
                hasStar={award === 'star'}
                title={award && name}
                aria-label={`Riddle ${number}${award ? AWARD_WORDS[award] : ''}`}
                aria-current={index === current || undefined}
              >
                {number}
              </AlbumSquare>
            );
          })}
        </div>
      </div>
    </>
  );
}
