import { leaveCourse } from '../../../play/rotation/course/commands.ts';
import type { CourseDetails } from '../../../play/rotation/course/hooks.ts';
import { addressOf, numberOf, SYLLABUS } from '../../../play/rotation/course/syllabus.ts';
import { element, setAttribute } from '../../dom.ts';
import { FocusGroup } from '../../input/focus-group.ts';
import type { Page } from '../../page.ts';
import { button } from '../../widgets/button.ts';

/** The course's lessons, with a tick on those that are done, and the way back to the game. */
export class LessonBar {
  readonly element: HTMLElement;
  readonly #buttons: HTMLElement[];
  readonly #group: FocusGroup;

  constructor(page: Page) {
    this.#buttons = SYLLABUS.map((lesson) => {
      const made = button(String(numberOf(lesson)), () => page.go(addressOf(lesson)));
      made.append(element('span', { className: 'name' }, ` ${lesson.name}`));
      return made;
    });
    const lessons = element(
      'div',
      { className: 'lessons', role: 'toolbar', ariaLabel: 'Lessons' },
      ...this.#buttons,
    );
    this.#group = new FocusGroup(lessons);
    this.#group.setMembers(this.#buttons);
    const leave = button('Leave', () => leaveCourse(page.controller), 'Leave the course');
    this.element = element('nav', { className: 'lesson-bar', ariaLabel: 'Course' }, lessons, leave);
  }

  show({ lesson, passes }: CourseDetails): void {
    SYLLABUS.forEach((each, index) => {
      const made = this.#buttons[index];
      made.classList.toggle('passed', passes[index]);
      setAttribute(made, 'aria-label', `Lesson ${index + 1} ${each.title}${passes[index] ? ', done' : ''}`);
      setAttribute(made, 'aria-current', each === lesson ? 'true' : undefined);
    });
    if (!this.element.contains(document.activeElement)) this.#group.rest(numberOf(lesson) - 1);
  }
}
