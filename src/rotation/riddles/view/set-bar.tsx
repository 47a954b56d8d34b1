import type { VNode } from 'preact';
import { PALETTE } from '../../../drawing/dots.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import type { Award } from '../../board/award.ts';
import { Square, useShine } from '../../board/view/square.tsx';
import { leastSolved, type RiddleSnapshot } from '../referee.ts';
import { numbersOfSet, SET_SIZE, SETS, setOf } from '../riddle.ts';

const AWARD_WORDS: Record<Award, string> = {
  hinted: ', solved with hints',
  solved: ', solved',
  star: ', solved with a star',
};
/** One for each set. */
const TINTS = [...'GSVPBR'].map((letter) => PALETTE[letter].colour);

/** The set that a riddle is in: a square for each of its ten, and the ways to the sets on either side. */
export function SetBar({ page, snapshot, number }: ViewProps<RiddleSnapshot> & { number: number }): VNode {
  const { awards, finishesSet } = snapshot.details;
  const set = setOf(number);
  const shine = useShine(finishesSet);
  const ref = useFocusGroup(set, { restAt: (number - 1) % SET_SIZE });
  const turnButton = (label: string, sign: string, other: number): VNode => {
    const first = other * SET_SIZE;
    const open = (): void => page.go(`riddle=${first + leastSolved(awards.slice(first, first + SET_SIZE))}`);
    return (
      <Button aria-label={label} isEnabled={other in SETS} onPress={open}>
        {sign}
      </Button>
    );
  };
  return (
    <nav class="set-bar" aria-label="Sets of riddles">
      <div class="set">
        {turnButton('Previous set', '‹', set - 1)}
        <p>
          <strong>{SETS[set].name}</strong> <small>{`Set ${set + 1} of ${SETS.length}`}</small>
        </p>
        {turnButton('Next set', '›', set + 1)}
      </div>
      <div class="squares" role="toolbar" aria-label={SETS[set].name} ref={ref}>
        {numbersOfSet(set).map((each, index) => {
          const award = awards[each - 1];
          return (
            <Square
              key={index}
              face={each}
              award={award}
              tint={TINTS[set]}
              shine={shine}
              along={index / SET_SIZE}
              aria-label={`Riddle ${each}${award ? AWARD_WORDS[award] : ''}`}
              aria-current={each === number || undefined}
              onClick={() => page.go(`riddle=${each}`)}
            />
          );
        })}
      </div>
    </nav>
  );
}
