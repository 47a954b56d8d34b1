import type { VNode } from 'preact';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { raceMessage } from '../challenge.ts';
import { practise, watchRival } from '../commands.ts';
import { EVENTS, sizeName } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import type { Solve } from '../solve.ts';
import { rivalAddress } from '../solve-link.ts';
import type { GoToRace } from './menus.tsx';

interface BarProps extends ViewProps<RaceSnapshot> {
  readonly go: GoToRace;
  endReplay(): void;
}

/** The buttons over the clock: what to race, and what to do with a solve. None is there while the clock runs. */
export function RaceBar(props: BarProps): VNode {
  const { isReplay, rival } = props.snapshot.details;
  const buttons = isReplay ? replayButtons : rival ? challengeButtons : choiceButtons;
  return <Toolbar class="race-bar">{props.snapshot.runningSince === undefined && buttons(props)}</Toolbar>;
}

function choiceButtons({ page, snapshot, go }: BarProps): VNode {
  const { race, solve } = snapshot.details;
  const choice = (kind: string, chosen: string, frame: 'showSizes' | 'showEvents'): VNode => (
    <Button
      aria-label={`${kind}: ${chosen}`}
      onPress={() => page.whenLoaded(import('./menus.tsx'), (frames) => frames[frame](page, go))}
    >
      {chosen}
    </Button>
  );
  return (
    <>
      {choice('Size', sizeName(race), 'showSizes')}
      {choice('Event', EVENTS[race.event].title, 'showEvents')}
      {solve && <Button onPress={() => share(page, snapshot, solve.solve)}>Share</Button>}
    </>
  );
}

/** The friend's solution is on offer only after a try. The first result can be sent whatever follows it. */
function challengeButtons({ page, snapshot, go }: BarProps): VNode {
  const { race, solve, first, rival, hasSeenScramble } = snapshot.details;
  const answer = solve?.solve ?? first;
  return (
    <>
      {answer && (
        <Button key="send" isPrimary onPress={() => share(page, snapshot, answer)}>
          Send back
        </Button>
      )}
      {solve && first && (
        <Button key="first" onPress={() => share(page, snapshot, first)}>
          Send first try
        </Button>
      )}
      {rival && (answer || hasSeenScramble) && (
        <Button key="watch" onPress={() => watchRival(page.controller, rival.solve)}>
          Watch theirs
        </Button>
      )}
      <Button key="leave" onPress={() => go(race)}>
        Race alone
      </Button>
    </>
  );
}

/** A solve that came in a link of its own is somebody else's, so it can be raced against. */
function replayButtons({ page, snapshot, endReplay }: BarProps): VNode {
  const { details, isWatching } = snapshot;
  const solve = details.rival ? undefined : details.solve?.solve;
  const challenge = solve && !isWatching && rivalAddress(solve);
  return (
    <>
      {challenge && (
        <Button key="race" isPrimary onPress={() => page.go(challenge)}>
          Race it
        </Button>
      )}
      {solve && (
        <>
          <Button onPress={() => practise(page.controller, snapshot)}>Try again</Button>
          {isWatching && <Button onPress={() => share(page, snapshot, solve)}>Share</Button>}
        </>
      )}
      <Button key="back" onPress={endReplay}>
        Back to race
      </Button>
    </>
  );
}

function share(page: Page, { details }: RaceSnapshot, solve: Solve): void {
  page.whenLoaded(import('../../../shell/frames/link-frame.tsx'), ({ showShare }) =>
    showShare(page, raceMessage(solve, details.rival?.solve)),
  );
}
