import { LARGEST_GROUP } from '../../../model/traffic-jam/traffic-jam.ts';
import type { Controller } from '../../../play/controller.ts';
import { changeGroups } from '../../../play/traffic-jam/commands.ts';
import type { JamSnapshot } from '../../../play/traffic-jam/levels.ts';
import { block, element, setAttribute, setText } from '../../dom.ts';
import { Button } from '../../widgets/button.ts';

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
