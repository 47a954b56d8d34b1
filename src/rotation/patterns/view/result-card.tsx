import './result-card.css';
import type { VNode } from 'preact';
import { plural } from '../../../model/words.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button, classes } from '../../../shell/widgets/elements.tsx';
import { openScrambled } from '../../board/addresses.ts';
import { DailyWeek } from '../../daily/view/daily-week.tsx';
import type { PlaySnapshot } from '../referee.ts';
import { awardOf, movesForStar } from '../results.ts';

/** Which of the card's buttons is the one that the player most likely wants, if any is. */
export function primaryOf({ details, isLink, today }: PlaySnapshot): 'today' | 'share' | 'next' | undefined {
  if (details.daily) return today?.isSolved === false ? 'today' : 'share';
  return details.nextId && (details.builtInId || isLink) ? 'next' : undefined;
}

/** What a win was worth, and what to do next. */
export function ResultCard({ page, snapshot }: ViewProps<PlaySnapshot>): VNode {
  const { controller } = page;
  const { daily, date, nextId } = snapshot.details;
  const [verdict, isGood] = verdictOf(snapshot);
  const primary = primaryOf(snapshot);
  const share = (): void =>
    page.withModule(
      import('../../daily/view/frames.tsx'),
      ({ shareDaily }) => daily?.win && shareDaily(page, snapshot, daily.win),
    );
  return (
    <section class="result" aria-label="Result">
      <p class={classes('verdict', isGood && 'good')}>{verdict}</p>
      <div class="scale">{scaleOf(snapshot)}</div>
      {daily && <DailyWeek page={page} standing={daily} current={date} />}
      <div class="toolbar">
        {primary === 'today' && (
          <Button isPrimary onPress={() => page.go('daily')}>
            Play today's
          </Button>
        )}
        {daily && (
          <Button isPrimary={primary === 'share'} onPress={share}>
            Share
          </Button>
        )}
        {nextId && primary !== 'today' && (
          <Button isPrimary={primary === 'next'} onPress={() => openScrambled(controller, nextId)}>
            Next pattern
          </Button>
        )}
        <Button onPress={() => controller.tryAgain()}>Try again</Button>
        <Button isEnabled={snapshot.record.par !== null} onPress={() => controller.watchPar()}>
          Watch par
        </Button>
      </div>
    </section>
  );
}

/** Par, what a star needs and the player's own count, as points on one line. */
function scaleOf({ record: { par, deal, result }, details, moveCount }: PlaySnapshot): VNode[] {
  const canStar = par !== null && deal === 'full' && details.builtInId && !result?.hinted;
  const counts = { Par: par, Star: canStar ? movesForStar(par) : null, You: moveCount };
  const points = [...new Set(Object.values(counts))].filter((moves) => moves !== null).sort((a, b) => a - b);
  return points.map((moves, index) => {
    const names = Object.entries(counts).flatMap(([name, count]) => (count === moves ? [name] : []));
    return (
      <span
        key={moves}
        class={names.join(' ').toLowerCase()}
        style={{ flexGrow: index > 0 ? moves - points[index - 1] : 0 }}
      >
        {names.map((name) => `${name} ${moves}`).join(' · ')}
      </span>
    );
  });
}

function verdictOf({ record, details, moveCount }: PlaySnapshot): [words: string, isGood: boolean] {
  const { result, par, deal } = record;
  const saved = (result?.bestBefore ?? 0) - moveCount;
  if (details.completesBar) return ['All sixteen are black. Bravo!', true];
  if (result?.hinted) return [saved > 0 ? `Your best with hints, by ${saved}` : 'Solved with hints', false];
  if (deal === 'gentle') return ['Solved in practice', false];
  const star = details.builtInId && awardOf(record) === 'star' ? '★ ' : '';
  if (saved > 0) return [`${star}Your best, by ${saved}`, true];
  if (par === null) return ['Solved', true];
  if (moveCount === par) return [`${star}Right on par`, true];
  return [
    `${star}${plural(Math.abs(moveCount - par), 'move')} ${moveCount < par ? 'under' : 'over'} par`,
    moveCount < par || star !== '',
  ];
}
