import './result-card.css';
import { plural } from '../../../model/words.ts';
import { block, element, setText } from '../../../platform/dom.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/button.ts';
import { DailyWeek } from '../../daily/view/daily-week.ts';
import { awardOf, movesForStar } from '../results.ts';
import type { PlaySnapshot } from './words.ts';

/** What a win was worth, and what to do next. */
export class ResultCard {
  readonly element: HTMLElement;
  readonly #verdict = element('p', { className: 'verdict' });
  readonly #scale = block('scale');
  readonly #week: DailyWeek;
  readonly #buttons: Record<'today' | 'share' | 'next' | 'again' | 'par', Button>;
  #shown?: PlaySnapshot;

  constructor(page: Page, openNext: (id: string) => void) {
    const { controller } = page;
    const share = (snapshot: PlaySnapshot): void =>
      page.withModule(import('../../daily/view/share.ts'), ({ shareDaily }) => shareDaily(page, snapshot));
    this.#week = new DailyWeek((date) => page.go(`daily=${date}`));
    this.#buttons = {
      today: new Button("Play today's", () => page.go('daily')),
      share: new Button('Share', () => this.#shown && share(this.#shown)),
      next: new Button(
        'Next pattern',
        () => this.#shown?.details.nextId && openNext(this.#shown.details.nextId),
      ),
      again: new Button('Try again', () => controller.tryAgain()),
      par: new Button('Watch par', () => controller.watchPar()),
    };
    const buttons = block('toolbar', ...Object.values(this.#buttons).map((button) => button.element));
    this.element = element(
      'section',
      { className: 'result', ariaLabel: 'Result' },
      this.#verdict,
      this.#scale,
      this.#week.element,
      buttons,
    );
  }

  /** Tells whether it holds the primary button. */
  show(snapshot: PlaySnapshot): boolean {
    const { isOver, isLink, details, record, today } = snapshot;
    this.#shown = snapshot;
    this.element.hidden = !isOver;
    if (!isOver) {
      this.#scale.replaceChildren();
      return false;
    }
    const [verdict, isGood] = verdictOf(snapshot);
    setText(this.#verdict, verdict);
    this.#verdict.classList.toggle('good', isGood);
    this.#showScale(snapshot);
    this.#week.show(details.daily, details.date);

    const isDaily = details.daily !== undefined;
    const offersToday = isDaily && today?.isSolved === false;
    const isNextPrimary = !isDaily && (details.builtInId !== undefined || isLink);
    this.#buttons.today.show({ isHidden: !offersToday, isPrimary: offersToday });
    this.#buttons.share.show({ isHidden: !isDaily, isPrimary: isDaily && !offersToday });
    this.#buttons.next.show({ isHidden: !details.nextId || offersToday, isPrimary: isNextPrimary });
    this.#buttons.par.show({ isEnabled: record.par !== null });
    return isDaily || (isNextPrimary && details.nextId !== undefined);
  }

  /** Par, what a star needs and the player's own count, as points on one line. */
  #showScale({ record: { par, deal, result }, details, moveCount }: PlaySnapshot): void {
    const canStar = par !== null && deal === 'full' && details.builtInId && !result?.hinted;
    const counts = { Par: par, Star: canStar ? movesForStar(par) : null, You: moveCount };
    const points = [...new Set(Object.values(counts))]
      .filter((moves) => moves !== null)
      .sort((a, b) => a - b);
    this.#scale.replaceChildren(
      ...points.map((moves, index) => {
        const names = Object.entries(counts).flatMap(([name, count]) => (count === moves ? [name] : []));
        const label = names.map((name) => `${name} ${moves}`).join(' · ');
        const point = element('span', { className: names.join(' ').toLowerCase() }, label);
        point.style.flexGrow = String(index > 0 ? moves - points[index - 1] : 0);
        return point;
      }),
    );
  }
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
