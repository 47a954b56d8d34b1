import type { VNode } from 'preact';
import { chosen } from '../../../core/settings.ts';
import { Note } from '../../../shell/frames/controls.tsx';
import { ClosingButton } from '../../../shell/frames/frame.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { ENDLESS_ADDRESS } from '../address.ts';
import { ENDLESS_IDEAS, TOP_LEVEL } from '../making/difficulty.ts';
import { IDEAS, type IdeaId } from '../making/ideas.ts';
import { ratingOf } from '../rating.ts';
import { ENDLESS_IDEA } from '../settings.ts';
import { Figures } from './album-figures.tsx';

/** The player's level, and the ways into Endless: with all ideas, or with one to practise. */
export function Endless({ page, snapshot }: ViewProps): VNode {
  const { level, best } = page.controller.read(({ saves }) => ratingOf(saves));
  const practised = chosen(snapshot.settings, ENDLESS_IDEA);
  const play = (idea: IdeaId | 'any'): void => {
    page.controller.changeSetting(ENDLESS_IDEA, idea);
    page.go(ENDLESS_ADDRESS);
  };
  return (
    <>
      <Figures figures={{ 'Your level': level, 'Your best': best }} />
      <Note>
        {`These riddles never run out, and their levels go up to ${TOP_LEVEL}. Solve one in the fewest moves with no hint, and you go up. If you take a hint or skip it, you go down.`}
      </Note>
      <ClosingButton isPrimary onPress={() => play('any')}>
        Play all ideas
      </ClosingButton>
      <h3>Or practise one idea</h3>
      <div class="album-ideas">
        {ENDLESS_IDEAS.map((id) => (
          <ClosingButton
            key={id}
            aria-label={IDEAS[id].name}
            aria-description={IDEAS[id].tip}
            aria-pressed={id === practised}
            onPress={() => play(id)}
          >
            {IDEAS[id].name} <small>{IDEAS[id].tip}</small>
          </ClosingButton>
        ))}
      </div>
    </>
  );
}
