import type { Move } from '../../model/rotation/move.ts';
import { counted } from '../../model/words.ts';
import { type GameRecord, newRecord } from '../../play/record.ts';
import { averageOf, RESULTS_SHELF, type Results, resultsId } from '../../play/results.ts';
import { writeTime } from '../../play/stopwatch.ts';
import type { Content } from '../dom.ts';
import type { GradualInsanity } from '../dots/gradual-insanity.ts';
import { chart } from './chart.ts';
import { button, buttonRow, heading, note, paragraph, table } from './controls.ts';
import { Frame } from './frame.ts';

const MOST_CHARTED = 50;

export function resultsFrame(applet: GradualInsanity): Frame {
  const { game, context } = applet;
  const frame = new Frame('Results');
  const sections = [false, true].flatMap((hinted) => {
    const results = context.saves.read(RESULTS_SHELF, resultsId(game.session.record.goal, hinted));
    if (!results) return [];
    const kind = hinted ? 'with hints' : 'without hints';
    const replay = (): void => {
      frame.close();
      applet.watch(replayOf(results));
    };
    return [
      heading(`${game.title}: ${counted(results.solves.length, 'solve')} ${kind}`),
      ...summary(results, kind),
      buttonRow(button(hinted ? 'Replay best with hints' : 'Replay best solve', replay)),
    ];
  });
  if (sections.length === 0)
    frame.append(paragraph(`No results for ${game.title} yet. Each win after a full scramble counts.`));
  else frame.append(...sections, note('An average takes the latest solves, and drops their best and worst.'));
  return frame;
}

function summary({ solves }: Results, kind: string): Content[] {
  const row = (name: string, measure: (values: number[]) => number | undefined): string[] => {
    const moves = measure(solves.map((solve) => solve.moves));
    const ms = measure(solves.map((solve) => solve.ms));
    return moves === undefined || ms === undefined
      ? [name, '–', '–']
      : [name, `${+moves.toFixed(1)}`, writeTime(ms, true)];
  };
  const rows = [
    row('Best', (values) => values.reduce((a, b) => Math.min(a, b))),
    row('Latest', (values) => values.at(-1)),
    ...[5, 12].map((size) => row(`Average of ${size}`, (values) => averageOf(size, values))),
  ];
  const points = solves.slice(-MOST_CHARTED).map(({ moves }, index) => ({ x: index + 1, y: moves }));
  const description = `Moves in the latest solves ${kind}: ${points.map(({ y }) => y).join(', ')}`;
  return [
    table(`Solves ${kind}`, ['Result', 'Moves', 'Time'], rows, true),
    chart({ description, xTitle: 'Latest solves', yTitle: 'Moves', points, line: points }),
  ];
}

function replayOf({ best: { goal, start, moves } }: Results): GameRecord<Move> {
  return { ...newRecord<Move>(goal, start, 'given'), moves, undone: moves.length };
}
