import { type Measure, trendOf } from '../../../model/statistics.ts';
import { block, type Content, element } from '../../../platform/dom.ts';
import { chart } from '../../../shell/frames/chart.ts';
import { choice, note } from '../../../shell/frames/controls.ts';
import { EVENTS } from '../race.ts';
import type { RaceResults } from '../results.ts';

const MOST_POINTS = 100;

/** A chart of time or moves, for the latest solves or for all of them. */
export function trendChart(results: RaceResults): Content[] {
  const room = element('div');
  const shown = { measure: EVENTS[results.race.event].rankedBy, span: 'latest' as 'latest' | 'all' };
  const draw = (change: Partial<typeof shown>): void => {
    const { measure, span } = Object.assign(shown, change);
    room.replaceChildren(
      chartOf(results, measure, span === 'all' ? 0 : Math.max(0, results.count - MOST_POINTS)),
    );
  };
  draw({});
  const choices = block(
    'chart-choices',
    choice('Chart', { time: 'Time', moves: 'Moves' }, shown.measure, (measure) => draw({ measure })),
  );
  if (results.count > MOST_POINTS)
    choices.append(
      choice('Span', { latest: `Latest ${MOST_POINTS}`, all: 'All' }, shown.span, (span) => draw({ span })),
    );
  return [room, choices];
}

function chartOf(results: RaceResults, measure: Measure, first: number): Content {
  const [unit, scale] = measure === 'time' ? ['Seconds', 1000] : ['Moves', 1];
  const points = trendOf(results.scores(measure), first, MOST_POINTS).map(({ number, mean }) => ({
    x: number,
    y: mean / scale,
  }));
  if (points.length === 0) return note('There is no finished solve to chart.');
  const values = points.map(({ y }) => Number(y.toFixed(2)));
  const description =
    `${unit} in solves ${first + 1} to ${results.count}: from ${values[0]} to ${values.at(-1)}, ` +
    `with ${Math.min(...values)} at best and ${Math.max(...values)} at worst`;
  const xTitle = results.count - first > MOST_POINTS ? 'Solve (each point is the mean of a group)' : 'Solve';
  return chart({ description, xTitle, yTitle: unit, points, line: points, isFitted: true });
}
