import './solution-card.css';
import type { VNode } from 'preact';
import { describeMove } from '../../../model/rotation/move.ts';
import { plural } from '../../../model/words.ts';
import { bringIntoView } from '../../../platform/dom.ts';
import { Embedded } from '../../../shell/widgets/elements.tsx';
import type { GoalView } from '../../board/view/goal-view.tsx';
import type { RiddleSnapshot } from '../referee.ts';
import { slipOf } from './words.ts';

interface CardProps {
  readonly snapshot: RiddleSnapshot;
  readonly captions: readonly string[];
  readonly goal: GoalView;
}

/** Stands beside the replay of a shortest solution, and says what each move is for. */
export function SolutionCard({ snapshot, captions, goal }: CardProps): VNode {
  const { record, moveCount } = snapshot;
  const slip = slipOf(snapshot);
  return (
    <div class="panel">
      <section class="solution" aria-label="Solution">
        <h2>{`A solution in ${plural(record.moves.length, 'move')}`}</h2>
        <ol>
          {record.moves.map((move, index) => {
            const isCurrent = index === moveCount - 1;
            return (
              <li
                key={index}
                aria-current={isCurrent ? 'step' : undefined}
                ref={isCurrent ? bringIntoView : undefined}
              >
                <strong>{`${index + 1}. ${describeMove(move)}.`}</strong> {captions[index]}
              </li>
            );
          })}
        </ol>
        {slip && <p>{`You went wrong at move ${slip.number}, with ${describeMove(slip.move)}.`}</p>}
      </section>
      <Embedded part={goal.room} />
    </div>
  );
}
