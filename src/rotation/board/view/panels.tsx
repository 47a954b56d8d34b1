import './panels.css';
import type { ComponentChildren, VNode } from 'preact';
import { ScoreToBeat, WinCard } from '../../../common/view/challenge-parts.tsx';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { Counter } from '../../../shell/widgets/counter.tsx';
import { Embedded, type Parent } from '../../../shell/widgets/elements.tsx';
import type { Verdict } from '../../../shell/widgets/result-card.tsx';
import type { GoalView } from './goal-view.tsx';

// The panel beside the board of a pattern or a riddle: its goal during play, and a card after the win.

interface PanelProps extends Parent {
  readonly snapshot: Snapshot<Pattern, Move>;
  readonly goal: GoalView;
}

interface GoalPanelProps extends PanelProps {
  readonly title?: string;
  /** The length of the shortest way, if that is proven. */
  readonly fewest?: number;
}

/** The goal and the move counter. Its children say what the moves are measured against, such as par. */
export function GoalPanel({ title, goal, snapshot, fewest, children }: GoalPanelProps): VNode {
  return (
    <div class="panel">
      <div class="summary">
        <div class="standing">
          {title && <h2 dir="auto">{title}</h2>}
          <Counter moves={snapshot.moveCount} />
          <ScoreToBeat snapshot={snapshot} fewest={fewest} />
          {children}
        </div>
        <Embedded part={goal.room} />
      </div>
    </div>
  );
}

interface WinPanelProps extends PanelProps {
  readonly verdict: Verdict;
  readonly facts?: ComponentChildren;
}

export function WinPanel({ goal, ...card }: WinPanelProps): VNode {
  return (
    <div class="panel">
      <WinCard {...card} />
      <Embedded part={goal.room} />
    </div>
  );
}
