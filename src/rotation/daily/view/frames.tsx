import type { VNode } from 'preact';
import type { Snapshot } from '../../../core/snapshot.ts';
import { writeScore } from '../../../model/statistics.ts';
import { movesAgainstPar, plural, writeMinutes } from '../../../model/words.ts';
import { linkTo } from '../../../platform/address-bar.ts';
import { copyText, shareText } from '../../../platform/sharing.ts';
import { CopyField, Row, Table } from '../../../shell/frames/controls.tsx';
import { Frame } from '../../../shell/frames/frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import type { DailyStanding } from '../wins.ts';

const MOST_SHOWN = 50;
const PUZZLE_NAMES = { riddle: 'Riddle', daily: 'Scramble' };

/** Sends a friend one line on a daily: by the share sheet, else the clipboard, else by hand. */
export async function shareDaily(page: Page, snapshot: Snapshot, daily: DailyStanding): Promise<void> {
  const line = `Gradual Insanity, ${snapshot.title}: ${resultInWords(snapshot, daily)}. ${linkTo(snapshot.address)}`;
  if (await shareText(line)) return;
  if (await copyText(line)) page.say('Result copied.');
  else new Frame(page, 'Share', () => <CopyField label="Result to copy" text={line} />).show();
}

/** Of a full scramble the first win counts. In a riddle Start over is free, so it is the win on show. */
function resultInWords({ record, moveCount }: Snapshot, { field, win }: DailyStanding): string {
  const hints = (isHinted?: boolean): string => `${isHinted ? 'with' : 'no'} hints`;
  if (field === 'daily' && win)
    return `${movesAgainstPar(win.moves, win.par)} in ${writeMinutes(win.ms)}, ${hints(win.hinted)}`;
  return `a riddle of ${record.par} moves, solved in ${moveCount}, ${hints(record.result?.hinted)}`;
}

export function DailyResults({
  standing: { wins, current, longest },
}: {
  readonly standing: DailyStanding;
}): VNode {
  if (wins.length === 0) return <p>No results for the dailies yet. The first win of each one counts.</p>;
  return (
    <>
      <h3>Dailies: {plural(wins.length, 'solve')}</h3>
      <p>{`Streak: ${current}. Longest streak: ${longest}.`}</p>
      <Table name="Daily solves" heads={['Date', 'Puzzle', 'Moves', 'Par', 'Time', 'Hints']}>
        {wins.slice(0, MOST_SHOWN).map(({ field, date, moves, par, ms, hinted }) => (
          <Row
            key={field + date}
            head={date}
            cells={[PUZZLE_NAMES[field], moves, par ?? '–', writeScore(ms, 'time'), hinted ? 'yes' : 'no']}
          />
        ))}
      </Table>
    </>
  );
}
