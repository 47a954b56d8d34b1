import { Fragment, type VNode } from 'preact';
import { attempt } from '../../../model/input-error.ts';
import { ButtonRow, Checkbox, Choice, Form, Note } from '../../../shell/frames/controls.tsx';
import { ClosingButton, Frame } from '../../../shell/frames/frame.tsx';
import { COMMON_KEYS, type KeyHelp, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus, Page, ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { HowToMove, readSize, sizeFields } from '../../board/view/frame-parts.tsx';
import { changeLook } from '../commands.ts';
import { EVENT_NAMES, EVENTS, QUICK_SIDES, type Race, type RaceEvent } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import { solveAddress } from '../solve-link.ts';
import { RaceFigures } from './results-frame.tsx';

/** Opens a race, with the keyboard on its board. */
export type GoToRace = (race: Race) => void;

const KEYS: readonly KeyHelp[] = [
  ['Arrows, WASD or HJKL', 'Move the cursor'],
  ['The same with Space or Shift held', "Pull the cursor's line"],
  ['Enter', 'Scramble, or Done'],
  ['Enter, Escape in a replay', 'Play or pause, go back'],
  ...COMMON_KEYS.filter(([key]) => key !== 'S' && !key.startsWith('Enter')),
];

const EVENT_RULES: Readonly<Record<RaceEvent, string>> = {
  normal: 'The clock runs from your first move to your last. There is no Undo.',
  fewest: 'Undo and Redo are free, and Done hands your solution in. Ranked by moves.',
  blind: 'The clock starts at the scramble. Your first move hides the dots until you press Done.',
  'no-regrip': 'One dot is held, and only its row and its column move.',
};

export const RACE_MENUS: Menus<RaceSnapshot> = {
  Help: () => (
    <>
      <p>Press Scramble, and put the dots back in order, row by row, as fast as you can.</p>
      <HowToMove />
      {EVENT_NAMES.map((event) => (
        <p key={event}>
          <strong>{EVENTS[event].title}. </strong>
          {EVENT_RULES[event]}
        </p>
      ))}
      <p>
        Scramble during a solve counts it as a DNF: did not finish. An average drops its best and its worst
        twentieth, rounded up, and a DNF is the worst.
      </p>
      <p>
        A tile's hue tells its home row, and its lightness its home column. The splits show how long each part
        of a solve took, and the ghost's bar shows how far your best solve had come by the same time.
      </p>
      <KeyList keys={KEYS} />
    </>
  ),
  Results: RaceFigures,
  Settings: LookChoices,
  link: ({ details: { isReplay, solve } }) =>
    isReplay && solve ? attempt(() => solveAddress(solve.solve)) : undefined,
};

export function showSizes(page: Page, go: GoToRace): void {
  const open: GoToRace = (race) => {
    frame.close();
    go(race);
  };
  const frame = new Frame<RaceSnapshot>(page, 'Size', ({ snapshot }) => (
    <>
      <QuickSizes race={snapshot.details.race} go={open} />
      <Form submit={(typed) => open({ ...snapshot.details.race, ...readSize(typed) })}>
        <ButtonRow>
          {sizeFields(snapshot.details.race)}
          <Button type="submit" isPrimary>
            Use this size
          </Button>
        </ButtonRow>
      </Form>
    </>
  )).show();
}

export function showEvents(page: Page, go: GoToRace): void {
  new Frame<RaceSnapshot>(page, 'Event', ({ snapshot: { details } }) => (
    <div class="event-list">
      {EVENT_NAMES.map((event) => (
        <Fragment key={event}>
          <ClosingButton
            aria-describedby={`rule-${event}`}
            aria-current={event === details.race.event || undefined}
            onPress={() => go({ ...details.race, event })}
          >
            {EVENTS[event].title}
          </ClosingButton>
          <p class="note" id={`rule-${event}`}>
            {EVENT_RULES[event]}
          </p>
        </Fragment>
      ))}
    </div>
  )).show();
}

/** A button for each of the usual sizes. */
function QuickSizes({ race, go }: { readonly race: Race; readonly go: GoToRace }): VNode {
  return (
    <div class="quick-sizes" role="group" aria-label="Sizes">
      {QUICK_SIDES.map((side) => (
        <Button
          key={side}
          aria-current={(race.rows === side && race.columns === side) || undefined}
          onPress={() => go({ ...race, rows: side, columns: side })}
        >
          {`${side}×${side}`}
        </Button>
      ))}
    </div>
  );
}

function LookChoices({ page: { controller }, snapshot }: ViewProps<RaceSnapshot>): VNode {
  const { look } = snapshot.details;
  const labelNames = { numbers: 'Numbers', letters: 'Letters', 'row-and-column': 'Row and column' };
  const slideNames = { normal: 'Normal', quick: 'Quick', off: 'Off' };
  return (
    <>
      <Choice
        label="Pieces"
        options={{ tiles: 'Tiles', dots: 'Dots' }}
        value={look.pieces}
        change={(pieces) => changeLook(controller, { pieces })}
      />
      <Choice
        label="Labels"
        options={labelNames}
        value={look.labels}
        change={(labels) => changeLook(controller, { labels })}
      />
      <Note>A board of more than 26 dots shows numbers instead of letters.</Note>
      <Choice
        label="Slides"
        options={slideNames}
        value={look.slides}
        change={(slides) => changeLook(controller, { slides })}
      />
      <Checkbox
        label="Show the ghost of the solve to beat"
        value={look.ghost === 'on'}
        change={(isOn) => changeLook(controller, { ghost: isOn ? 'on' : 'off' })}
      />
      <Checkbox
        label="Hide the running clock"
        value={look.clock === 'hidden'}
        change={(isOn) => changeLook(controller, { clock: isOn ? 'hidden' : 'shown' })}
      />
      <Note>This hides the ghost too. Your time appears when the solve ends.</Note>
    </>
  );
}
