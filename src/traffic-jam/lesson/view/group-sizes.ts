import type { Controller } from '../../../core/controller.ts';
import { LARGEST_GROUP } from '../../../model/traffic-jam/traffic-jam.ts';
import { block, element, setAttribute, setText } from '../../../platform/dom.ts';
import { Button } from '../../../shell/widgets/button.ts';
import type { JamSnapshot } from '../../game/level.ts';
import { changeGroups } from '../../river/crossing.ts';

const SIDES = { left: 'Left', right: 'Right' };

/** A − and a + for each group. */
export class GroupSizes {
  readonly element = block('group-sizes');
  readonly #steppers = (['left', 'right'] as const).map((side) => {
    const [fewer, more] = [this.#button(side, -1), this.#button(side, 1)];
    const size = element('strong', { ariaLive: 'polite' });
    this.element.append(
      block('stepper', element('strong', {}, SIDES[side]), fewer.element, size, more.element),
    );
    return { side, fewer, more, size };
  });
  #shown?: JamSnapshot;

  constructor(private readonly controller: Controller) {}

  paint(snapshot: JamSnapshot): void {
    this.#shown = snapshot;
    for (const { side, fewer, more, size } of this.#steppers) {
      const people = snapshot.start[side];
      setText(size, String(people));
      fewer.show({ isEnabled: people > 1 });
      more.show({ isEnabled: people < LARGEST_GROUP });
    }
  }

  #button(side: keyof typeof SIDES, change: number): Button {
    const made = new Button(change > 0 ? '+' : '−', () => {
      if (!this.#shown) return;
      const { start, details } = this.#shown;
      const groups = { left: start.left, right: start.right, [side]: start[side] + change };
      void changeGroups(this.controller, groups, details.aids);
    });
    setAttribute(made.element, 'aria-label', `One ${change > 0 ? 'more' : 'fewer'} on the ${side}`);
    return made;
  }
}
