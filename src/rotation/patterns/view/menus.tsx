import type { VNode } from 'preact';
import { bindSetting, Checkbox, Choice, Note } from '../../../shell/frames/controls.tsx';
import { COMMON_KEYS, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus, ViewProps } from '../../../shell/frames/page.ts';
import { SHOWS_FINISHED } from '../../board/settings.ts';
import { BOARD_KEYS, HowToMove, MarkChoices } from '../../board/view/frame-parts.tsx';
import { Recipes } from '../../teach/view/recipes.tsx';
import { linkToBoardOnShow } from '../level.ts';
import type { PlaySnapshot } from '../referee.ts';
import { STAR_FACTOR } from '../results.ts';
import { PATTERNS_SHOW_WANTED, SCRAMBLE_DEPTH, SHOWS_TIMER } from '../settings.ts';
import { PatternResults } from './results.tsx';

export const PLAY_MENUS: Menus<PlaySnapshot> = {
  Help,

  Results: PatternResults,

  link: linkToBoardOnShow,

  Settings: ({ page, snapshot }) => (
    <>
      <Choice
        label="Scramble depth"
        options={{ full: 'Full', gentle: 'Gentle' }}
        {...bindSetting({ page, snapshot }, SCRAMBLE_DEPTH)}
      />
      <Note>Gentle is a few moves, for practice. It does not mark the pattern as solved.</Note>
      <MarkChoices page={page} snapshot={snapshot} showsWanted={PATTERNS_SHOW_WANTED} />
      <Checkbox label="Show finished dots as squares" {...bindSetting({ page, snapshot }, SHOWS_FINISHED)} />
      <Checkbox label="Show the timer" {...bindSetting({ page, snapshot }, SHOWS_TIMER)} />
    </>
  ),
};

function Help({ snapshot }: ViewProps<PlaySnapshot>): VNode {
  const { daily } = snapshot.details;
  const commonKeys = COMMON_KEYS.filter(([key]) => key !== 'S' || !daily);
  return (
    <>
      <p>
        {daily
          ? "Make the puzzle match its goal. Win this, or the day's riddle, by the end of the next day to keep your streak."
          : 'Pick a coloured square, press Scramble, and make the puzzle match its goal again.'}
      </p>
      <HowToMove />
      <p>
        Hint marks the next move of a short solution. Teach me shows a method that works on any board, and
        Learn is a short course in it.
      </p>
      <details>
        <summary>Recipes for the four tricks</summary>
        <Recipes />
      </details>
      <p>Par is the number of moves in the computer's solution. It can sometimes be beaten.</p>
      {!daily && (
        <>
          <p>
            Solve a full scramble without help, and the pattern's square turns black. Stay within{' '}
            {STAR_FACTOR} times par for a star.
          </p>
          <p>Each pattern keeps its own game. One that Scramble replaces goes to Recent games, under More.</p>
        </>
      )}
      <KeyList keys={[...BOARD_KEYS, ['H', 'Hint'], ...commonKeys]} />
    </>
  );
}
