import './traffic-jam.css';
import { lineUp, type TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import type { Step } from '../../play/snapshot.ts';
import { goToLineUp } from '../../play/traffic-jam/commands.ts';
import type { JamSnapshot, TrafficJamDetails } from '../../play/traffic-jam/levels.ts';
import { Applet } from '../applet.ts';
import { block } from '../dom.ts';
import { shortcutOf } from '../input/keys.ts';
import { Button } from '../widgets/button.ts';
import type { LessonPanel } from './lesson/lesson-panel.ts';
import { RiverView } from './river/river-view.ts';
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
    this.page.withModule(import('./lesson/lesson-panel.ts'), ({ LessonPanel }) => {
      this.#lesson ??= new LessonPanel(this.controller);
      this.#lessonRoom.append(this.#lesson.element);
      if (this.shown) this.#lesson.paint(this.shown);
    });
  }
}
