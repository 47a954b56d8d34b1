import './traffic-jam.css';
import type { TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import type { Step } from '../../play/snapshot.ts';
import type { TrafficJamDetails } from '../../play/traffic-jam/places.ts';
import { Applet } from '../applet.ts';
import { block } from '../dom.ts';
import { Button } from '../widgets/button.ts';
import type { LessonPanel } from './lesson/lesson-panel.ts';
import { RiverView } from './river-view.ts';
import { describeJam, type JamSnapshot } from './words.ts';

/** The scene of Traffic Jam. Unless the aids are on, it only watches: it never helps. */
export class TrafficJamApplet extends Applet<TrafficJam, number, TrafficJamDetails> {
  readonly #river = new RiverView(this.stage, (rock) => this.controller.play(rock));
  readonly #startOver = new Button('Start over', () => this.controller.startOver());
  readonly #lessonRoom = block('lesson-room');
  #lesson?: LessonPanel;

  protected parts(): HTMLElement[] {
    this.element.className = 'traffic-jam';
    this.toolbar.prepend(this.#startOver.element);
    return [this.#river.element, block('controls', this.counter.element, this.toolbar), this.#lessonRoom];
  }

  focusBoard(): void {
    this.#river.focus();
  }

  protected paintScene(snapshot: JamSnapshot, step?: Step<number>): void {
    const { board: jam, hint, details, isOver } = snapshot;
    const movable = details.aids ? jam.legalMoves() : [];
    this.#river.show(
      { jam, hint: hint?.kind === 'move' ? hint.move : undefined, movable },
      step !== undefined,
    );
    this.#startOver.show({ isPrimary: isOver });
    this.#paintLesson(snapshot);
  }

  protected nameOf(rock: number): string {
    return `Rock ${rock}`;
  }

  protected describe(snapshot: JamSnapshot): string {
    return describeJam(snapshot);
  }

  #paintLesson(snapshot: JamSnapshot): void {
    const { showsLesson } = snapshot.settings;
    const isNewlyShown = showsLesson && !this.element.classList.contains('with-lesson');
    this.element.classList.toggle('with-lesson', showsLesson);
    if (showsLesson) this.#lesson?.paint(snapshot);
    if (!isNewlyShown) return;
    this.page.withModule(import('./lesson/lesson-panel.ts'), ({ LessonPanel }) => {
      this.#lesson ??= new LessonPanel(this.controller);
      this.#lessonRoom.append(this.#lesson.element);
      if (this.shown) this.#lesson.paint(this.shown);
    });
  }
}
