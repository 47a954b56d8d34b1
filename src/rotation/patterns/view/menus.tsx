import { bindSetting, Checkbox, Choice, Note } from '../../../shell/frames/controls.tsx';
import { COMMON_KEYS, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus } from '../../../shell/frames/page.ts';
import { SHOWS_FINISHED } from '../../board/settings.ts';
import { BOARD_KEYS, HowToMove, MarkChoices } from '../../board/view/frame-parts.tsx';
import { Recipes } from '../../teach/view/recipes.tsx';
import { linkToBoardOnShow } from '../level.ts';
import type { PlaySnapshot } from '../referee.ts';
import { STAR_FACTOR } from '../results.ts';
import { PATTERNS_SHOW_WANTED, SCRAMBLE_DEPTH, SHOWS_TIMER } from '../settings.ts';
import { PatternResults } from './results.tsx';

export const PLAY_MENUS: Menus<PlaySnapshot> = {
  Help: ({ snapshot }) => (
    <>
      <p>
        {snapshot.details.daily
          ? "Make the puzzle match its goal. Win this, or the day's riddle, by the end of the next day to keep your streak."
          : 'Pick a coloured square, press Scramble, and make the puzzle match its goal again.'}
      </p>
      <HowToMove />
      <p>
        Hint marks one move of a short way. Teach me shows a method that works on any board, and Learn is a
        short course in it.
      </p>
      <details>
        <summary>Recipes for the four tricks</summary>
        <Recipes />
      </details>
      <p>
        Win a pattern without Hint or Teach me, and its square turns black. Stay within {STAR_FACTOR} times
        par for a star. Par is the number of moves in the computer's solution, and is the same for everybody.
        It can sometimes be beaten.
      </p>
      <p>Each pattern keeps its own game. One that Scramble replaces goes to Recent games, under More.</p>
      <KeyList keys={[...BOARD_KEYS, ['H', 'Hint'], ...COMMON_KEYS]} />
    </>
  ),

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
