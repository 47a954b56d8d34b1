import './traffic-jam.css';
import type { Step } from '../../../core/snapshot.ts';
import { lineUp, type TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { block } from '../../../platform/dom.ts';
import { Applet } from '../../../shell/applet.ts';
import { shortcutOf } from '../../../shell/input/keys.ts';
import { Button } from '../../../shell/widgets/button.ts';
import type { LessonPanel } from '../../lesson/view/lesson-panel.ts';
import { goToLineUp } from '../../river/crossing.ts';
import { RiverView } from '../../river/view/river-view.ts';
import type { JamSnapshot, TrafficJamDetails } from '../level.ts';
import { WinCard } from './win-card.ts';
import { describeJam } from './words.ts';

/** The scene of Traffic Jam. Unless the aids are on, it only watches: it never helps. */
export class TrafficJamApplet extends Applet<TrafficJam, number, TrafficJamDetails> {
  readonly #river = new RiverView(this.stage, (rock) => this.controller.play(rock));
  readonly #card = new WinCard(this.controller);
  readonly #startOver = new Button('Start over', () => this.controller.startOver());
  readonly #lineUp = new Button(
    'Line-up',
    () => this.shown && goToLineUp(this.controller, this.shown.details.groups),
  );
  readonly #lessonRoom = block('lesson-room');
  #lesson?: LessonPanel;

  protected parts(): HTMLElement[] {
    this.element.className = 'traffic-jam';
    this.toolbar.prepend(this.#startOver.element);
    const controls = block('controls', this.counter.element, this.#lineUp.element, this.toolbar);
    return [this.#river.element, this.#card.element, controls, this.#lessonRoom];
  }

  focusBoard(): void {
    this.#river.focus();
  }

  /** In the lesson's panel, S stands for a step. */
  override pressKey(event: KeyboardEvent): boolean {
    if (shortcutOf(event) === 'scramble' && this.#lessonRoom.contains(event.target as Node)) return false;
    return super.pressKey(event);
  }

  protected paintScene(snapshot: JamSnapshot, step?: Step<number>): void {
    const { board: jam, hint, details, mode, settings } = snapshot;
    const movable = mode.hasHints ? jam.legalMoves() : [];
    this.#river.show(
      { jam, hint: hint?.kind === 'move' ? hint.move : undefined, movable, isStrip: settings.showsLesson },
      step !== undefined,
    );
    this.#card.paint(snapshot);
    this.#lineUp.show({ isHidden: [undefined, lineUp(details.groups)].includes(details.start) });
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
    this.#lessonRoom.hidden = !showsLesson;
    if (showsLesson) this.#lesson?.paint(snapshot);
    if (!isNewlyShown) return;
    this.page.withModule(import('../../lesson/view/lesson-panel.ts'), ({ LessonPanel }) => {
      this.#lesson ??= new LessonPanel(this.controller);
      this.#lessonRoom.append(this.#lesson.element);
      if (this.shown) this.#lesson.paint(this.shown);
    });
  }
}
