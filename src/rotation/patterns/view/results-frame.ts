import { replayOf } from '../../../core/record.ts';
import { averageName, Statistics, writeScore } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import type { Content } from '../../../platform/dom.ts';
import { chart } from '../../../shell/frames/chart.ts';
import { buttonRow, heading, note, paragraph, table } from '../../../shell/frames/controls.ts';
import { closingButton, Frame } from '../../../shell/frames/frame.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { dailyStanding, SAVED_DAILY_WINS } from '../../daily/wins.ts';
import { type Results, resultsId, SAVED_RESULTS } from '../results.ts';
import type { PlaySnapshot } from './words.ts';

const MOST_SHOWN = 50;

/** The wins on the goal that is showing, or on a daily, those of the dailies. */
export function resultsFrame(page: Page, snapshot: PlaySnapshot): Frame {
  const { date } = snapshot.details;
  return new Frame('Results', ...(date ? dailyResults(page, date) : goalResults(page, snapshot)));
}

function dailyResults({ controller: { services } }: Page, date: string): Content[] {
  const wins = services.saves.list(SAVED_DAILY_WINS).sort(([a], [b]) => b.localeCompare(a));
  if (wins.length === 0)
    return [paragraph('No results for the dailies yet. The first win of each one counts.')];
  const { current, longest } = dailyStanding(services, date);
  const rows = wins
    .slice(0, MOST_SHOWN)
    .map(([day, { moves, par, ms, hinted }]) => [
      day,
      `${moves}`,
      `${par ?? '–'}`,
      writeScore(ms, 'time'),
      hinted ? 'yes' : 'no',
    ]);
  return [
    heading(`Dailies: ${plural(wins.length, 'solve')}`),
    paragraph(`Streak: ${current}. Longest streak: ${longest}.`),
    table('Daily solves', ['Date', 'Moves', 'Par', 'Time', 'Hints'], rows, true),
  ];
}

function goalResults({ controller }: Page, { record, title, isLink }: PlaySnapshot): Content[] {
  const name = isLink ? 'This goal' : title;
  const sections = [false, true].flatMap((hinted) => {
    const results = controller.services.saves.read(SAVED_RESULTS, resultsId(record.goal, hinted));
    if (!results) return [];
    const kind = hinted ? 'with hints' : 'without hints';
    const replay = (): void => controller.watch(replayOf(results.best, results.best.moves));
    return [
      heading(`${name}: ${plural(results.solves.length, 'solve')} ${kind}`),
      ...summary(results, kind),
      buttonRow(closingButton(hinted ? 'Replay best with hints' : 'Replay best solve', replay)),
    ];
  });
  if (sections.length > 0)
    return [...sections, note('An average takes the latest solves, and drops their best and worst.')];
  return [
    paragraph(
      `No results for ${isLink ? 'this goal' : title} yet. Only a win after your own full scramble counts.`,
    ),
  ];
}

function summary({ solves, best }: Results, kind: string): Content[] {
  const moves = new Statistics(solves.map((solve) => solve.moves)).averages;
  const times = new Statistics(solves.map((solve) => solve.ms)).averages;
  const rows = [
    // Another try of a scramble may have taken fewer moves than any of the solves.
    ['Best', writeScore(best.moves.length, 'moves'), writeScore(times[0].best, 'time')],
    ...moves
      .slice(0, 3)
      .map(({ size, now }, index) => [
        size === 1 ? 'Latest' : averageName(size),
        writeScore(now, 'moves', size),
        writeScore(times[index].now, 'time', size),
      ]),
  ];
  const points = solves.slice(-MOST_SHOWN).map((solve, index) => ({ x: index + 1, y: solve.moves }));
  const description = `Moves in the latest solves ${kind}: ${points.map(({ y }) => y).join(', ')}`;
  return [
    table(`Solves ${kind}`, ['Result', 'Moves', 'Time'], rows, true),
    ...(points.length > 1
      ? [chart({ description, xTitle: 'Latest solves', yTitle: 'Moves', points, line: points })]
      : []),
  ];
}
