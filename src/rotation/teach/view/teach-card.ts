import './teach-card.css';
import { element, unseen } from '../../../platform/dom.ts';
import type { News } from '../../../shell/widgets/status-line.ts';
import type { BoardScene } from '../../board/view/board-scene.ts';
import type { Teaching } from '../follow.ts';

/** The step that Teach me is on, with its parts ticked off as they are made. */
export class TeachCard {
  readonly element = element('section', { className: 'teach-card', ariaLabel: 'This step', hidden: true });
  #shown?: Teaching;

  show(teaching: Teaching | undefined): void {
    if (teaching === this.#shown) return;
    this.#shown = teaching;
    this.element.hidden = !teaching;
    if (!teaching) return;
    const { heading, title, why, parts, isAstray } = teaching;
    const items = parts.map(({ say, state }) =>
      element(
        'li',
        { className: state, ariaCurrent: state === 'now' ? 'step' : undefined },
        say,
        state === 'done' ? unseen(', done') : '',
      ),
    );
    const aside = isAstray ? 'That left the step. The marked arrow leads back.' : why;
    this.element.classList.toggle('astray', isAstray);
    this.element.replaceChildren(
      element('p', { className: 'eyebrow' }, heading),
      element('h3', {}, title),
      element('ol', {}, ...items),
      aside ? element('p', { className: 'aside' }, aside) : '',
    );
  }
}

/** What Teach me adds to the board. A hint that is asked for meanwhile marks its own move. */
export function taughtBoard(teaching: Teaching | undefined, marksMove = true): Partial<BoardScene> {
  if (!teaching) return {};
  const { dot, home, settled, next } = teaching;
  return { ringed: dot, target: home, settled, ...(marksMove ? { marked: next } : {}) };
}

/** The card shows a new step's name to the eyes, so only a screen reader hears that part. */
export function teachingNews({ words }: Teaching): News {
  const end = words.indexOf('. ') + 1 || words.length;
  return [words.slice(0, end), { unseen: words.slice(end) }];
}
