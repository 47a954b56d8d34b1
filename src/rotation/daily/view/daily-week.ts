import { block, element } from '../../../platform/dom.ts';
import type { DailyStanding } from '../wins.ts';

/** The last seven dailies as ticks, any of which can be opened, and the streaks. */
export class DailyWeek {
  readonly element = block('daily-week');
  #shown?: string;

  constructor(private readonly open: (date: string) => void) {}

  show(standing: DailyStanding | undefined, current: string | undefined): void {
    this.element.hidden = !standing;
    const shown = JSON.stringify([standing, current]);
    if (!standing || shown === this.#shown) return;
    this.#shown = shown;
    const days = standing.week.map(({ date, win }) => {
      const name = new Date(date).toLocaleDateString('en-GB', {
        weekday: 'long',
        day: 'numeric',
        month: 'long',
        timeZone: 'UTC',
      });
      const state = !win ? 'not solved' : win.isOnTime ? 'solved' : 'solved late';
      const className = !win ? '' : win.isOnTime ? 'ticked' : 'ticked late';
      const ariaCurrent = date === current ? 'date' : undefined;
      const onclick = (): void => this.open(date);
      return element(
        'button',
        { className, ariaLabel: `${name}, ${state}`, ariaCurrent, onclick },
        name.slice(0, 2),
      );
    });
    this.element.replaceChildren(
      element('div', { role: 'group', ariaLabel: 'The last seven days' }, ...days),
      element('p', {}, `Streak: ${standing.current} · Longest streak: ${standing.longest}`),
    );
  }
}
