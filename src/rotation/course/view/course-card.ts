import { element, setText, unseen } from '../../../platform/dom.ts';
import type { CourseDetails } from '../referee.ts';

/** What the lesson says just now, and the trick's parts in the few words to remember them by. */
export class CourseCard {
  readonly #phase = element('p', { className: 'phase' });
  readonly #title = element('h2');
  readonly #narration = element('p', { className: 'narration', ariaLive: 'polite' });
  readonly #parts = element('ol', { ariaLabel: 'Parts of the trick' });
  readonly element = element(
    'section',
    { className: 'course-card', ariaLabel: 'This lesson' },
    element('hgroup', {}, this.#title, this.#phase),
    this.#narration,
    this.#parts,
  );

  show(details: CourseDetails): void {
    const { lesson, narration, parts } = details;
    setText(this.#title, lesson.title);
    setText(this.#phase, phaseName(details));
    setText(this.#narration, narration);
    this.#parts.hidden = parts.length === 0;
    this.#parts.replaceChildren(
      ...parts.map(({ label, state }) =>
        element(
          'li',
          { className: state, ariaCurrent: state === 'now' ? 'step' : undefined },
          label,
          state === 'done' ? unseen(', done') : '',
        ),
      ),
    );
  }
}

function phaseName({ lesson, phase, example, teaching }: CourseDetails): string {
  if (!example) return teaching ? 'With help' : 'On your own';
  if (phase === 'watch') return 'Watch';
  const { guided } = lesson;
  return guided.length > 1 ? `Guided ${guided.indexOf(example) + 1} of ${guided.length}` : 'Guided';
}
