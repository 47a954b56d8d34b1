import type { VNode } from 'preact';
import { writeScore } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { Note, Row, Table } from '../../../shell/frames/controls.tsx';
import { duration } from '../challenge.ts';
import { EVENTS, type Race } from '../race.ts';
import { costliestStage, type RecentForm, usualSplits } from '../recent-form.ts';
import { type SolveAnalysis, stagesOf } from '../splits.ts';

/** Each stage of a solve beside the solver's usual one, or in a challenge beside the friend's. */
export function Splits({
  analysis,
  form,
  rival,
}: {
  analysis: SolveAnalysis;
  form: RecentForm;
  rival?: SolveAnalysis;
}): VNode {
  const { race } = analysis.solve;
  const others = rival?.splits ?? usualSplits(form, analysis.solve);
  return (
    <div class="well race-panel splits">
      <Table name="Splits" heads={['in place', 'split', rival ? 'friend' : 'usual']} hasRowHeads>
        {stagesOf(race).map(({ to }, stage) => {
          const own = analysis.splits[stage];
          const other = others[stage];
          const isAhead = Number(own) < Number(other) && writeSplit(race, own) !== writeSplit(race, other);
          const split = isAhead ? <strong key="own">{writeSplit(race, own)}</strong> : writeSplit(race, own);
          return <Row key={to} head={`${to}`} cells={[split, writeSplit(race, other)]} />;
        })}
      </Table>
    </div>
  );
}

/** Names the stage where a solver has most to gain. */
export function CostliestStage({ race, form }: { race: Race; form: RecentForm }): VNode | undefined {
  const stage = costliestStage(form, race);
  if (!stage) return undefined;
  const isTimed = EVENTS[race.event].rankedBy === 'time';
  const [usual, best] = [stage.usual, stage.best].map((split) =>
    isTimed ? duration(split) : plural(split, 'move'),
  );
  return (
    <div>
      <p>
        <strong>{`You lose most ${isTimed ? 'time' : 'moves'} from ${stage.from} to ${stage.to} in place.`}</strong>
      </p>
      <Note>{`In ${stage.count} of your latest solves, that stage usually took ${usual}, and ${best} at best.`}</Note>
    </div>
  );
}

function writeSplit({ event }: Race, split: number | undefined): string {
  return EVENTS[event].rankedBy === 'moves' && split !== undefined ? `${split}` : writeScore(split, 'time');
}
