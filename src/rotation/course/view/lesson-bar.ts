import { element, setAttribute } from '../../../platform/dom.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { button } from '../../../shell/widgets/button.ts';
import { leaveCourse } from '../commands.ts';
import type { CourseDetails } from '../referee.ts';
import { addressOf, numberOf, SYLLABUS } from '../syllabus.ts';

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
