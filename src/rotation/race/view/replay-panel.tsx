import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { numberedPattern } from '../../../model/rotation/pattern.ts';
import { type ChartProps, ChartSlider } from '../../../shell/frames/chart.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { duration } from '../challenge.ts';
import type { RaceSnapshot } from '../referee.ts';
import { dotsOverTime, longestPauses, movesOfSolve, type Pause, type SolveProgress } from '../replay.ts';
import type { Solve } from '../solve.ts';

const PAUSES = 3;

/** Where the time of a solve went: dots in place against time, and the longest pauses. */
export function ReplayPanel({
  page: { controller },
  snapshot: { moveCount },
  solve,
}: ViewProps<RaceSnapshot> & { solve: Solve }): VNode {
  const { progress, chart, pauses } = useMemo(() => panelContents(solve), [solve]);
  const { at, inPlace } = progress[moveCount];
  const slider = useRef<HTMLInputElement>(null);
  // The first move is made at 0, but the left end stands for the scramble.
  const movesMadeBy = ({ valueAsNumber: seconds }: HTMLInputElement): number =>
    seconds > 0 ? progress.findLastIndex((point) => point.at / 1000 <= seconds) : 0;
  // The slider may rest anywhere in a pause, or the arrow keys could not take it across one.
  useLayoutEffect(() => {
    if (slider.current && movesMadeBy(slider.current) !== moveCount) slider.current.valueAsNumber = at / 1000;
  });
  return (
    <>
      <div class="well race-panel progress">
        <ChartSlider
          chart={chart}
          ref={slider}
          aria-label="Position"
          aria-valuetext={`Move ${moveCount}, at ${duration(at)}, ${inPlace} in place`}
          onInput={(event) => controller.seek(movesMadeBy(event.currentTarget))}
        />
      </div>
      <div class="toolbar pauses" role="group" aria-label="Longest pauses">
        {pauses.length > 0 && <span>Longest pauses</span>}
        {pauses.map(({ ms, movesMade }) => (
          <Button
            key={movesMade}
            aria-label={`${duration(ms)} pause after move ${movesMade}`}
            onPress={() => controller.seek(movesMade)}
          >
            {duration(ms)}
          </Button>
        ))}
      </div>
    </>
  );
}

function panelContents(solve: Solve): { progress: SolveProgress[]; chart: ChartProps; pauses: Pause[] } {
  const replay = movesOfSolve(solve) ?? { scramble: numberedPattern(solve.race), moves: [] };
  const progress = dotsOverTime(replay);
  // The count stays level until the next move, so that a pause shows as a flat stretch.
  const line = progress.flatMap(({ at, inPlace }, index) =>
    [at, progress[index + 1]?.at ?? solve.ms].map((time) => ({ x: time / 1000, y: inPlace })),
  );
  const quarters = [0, 0.25, 0.5, 0.75, 1]
    .map((share) => share * solve.ms)
    .map((ms) => `${progress.findLast(({ at }) => at <= ms)?.inPlace} at ${duration(ms)}`);
  const description = `Dots in place against time: ${quarters.join(', ')}`;
  const chart = {
    description,
    xTitle: 'Seconds',
    yTitle: 'Dots in place',
    points: [],
    line,
    isLow: true,
  };
  return { progress, chart, pauses: longestPauses(replay, PAUSES) };
}
