import type { TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { counted } from '../../model/words.ts';
import { stridesOf } from '../../play/lesson.ts';
import { settingsOf } from '../../play/settings.ts';
import type { TrafficJamGame } from '../../play/traffic-jam-game.ts';
import { Applet, type Step } from '../applet.ts';
import { block } from '../dom.ts';
import type { LessonPanel } from '../lesson/lesson-panel.ts';
import { Button } from '../widgets/button.ts';
import type { Offer } from '../widgets/status-line.ts';
import { RiverView } from './river-view.ts';

const STUCK = 'No move is left: undo, or start over.';

/** The scene of Traffic Jam. Unless the aids are on, it only watches: it never helps. */
export class TrafficJamApplet extends Applet<TrafficJam, number, TrafficJamGame> {
  readonly #river = new RiverView(this.context.stage, (rock) => this.play(rock));
  readonly #lessonRoom = block('lesson-room');
  #lesson?: LessonPanel;

  protected parts(): HTMLElement[] {
    this.element.className = 'traffic-jam';
    const startOver = new Button(this.context.stage, 'Start over', () =>
      this.context.go(this.game.startOver()),
    );
    startOver.makePrimary();
    this.toolbar.prepend(startOver.element);
    return [this.#river.element, block('controls', this.counter, this.toolbar), this.#lessonRoom];
  }

  focusBoard(): void {
    this.#river.focus();
  }

  showMore(): void {
    this.context.withModule(import('../frames/more.ts'), (frames) => frames.moreForRiver(this).show());
  }

  protected paintBoard(step?: Step<number>): void {
    const jam = this.session.board;
    const hint = this.guide.hintedMove;
    this.#river.show({ jam, hint, movable: this.offersHints() ? jam.legalMoves() : [] }, step !== undefined);
    this.#paintLesson();
  }

  nameOf(rock: number): string {
    return `Rock ${rock}`;
  }

  protected report({ move, isBack }: Step<number>): string {
    if (isBack) return `Undone: back to rock ${move}.`;
    const { puzzle, played } = this.session;
    const [{ isJump, facesRight }] = stridesOf(puzzle.start, played).slice(-1);
    const landing = move + (isJump ? 2 : 1) * (facesRight ? 1 : -1);
    return `${isJump ? 'Jump' : 'Step'} from rock ${move} to ${landing}.${this.#isSeenStuck ? ` ${STUCK}` : ''}`;
  }

  protected situation(): string {
    const { isWon, moveCount, record } = this.session;
    if (isWon) return `Hurray, you won! ${counted(moveCount, 'move')}${record.hinted ? ', with hints' : ''}.`;
    if (this.#isSeenStuck) return STUCK;
    if (this.game.ended && moveCount === 0) return 'A new start. Your last game is kept.';
    return 'Get the groups past each other. An arrow steps ahead, or jumps one that faces it.';
  }

  protected offersHints(): boolean {
    return this.game.place.aids;
  }

  protected offersAfterWin(): Offer[] {
    return [];
  }

  get #isSeenStuck(): boolean {
    return this.offersHints() && this.session.board.legalMoves().length === 0;
  }

  #paintLesson(): void {
    const { showsLesson } = settingsOf(this.context.saves);
    const isNewlyShown = showsLesson && !this.element.classList.contains('with-lesson');
    this.element.classList.toggle('with-lesson', showsLesson);
    if (showsLesson) this.#lesson?.paint();
    if (!isNewlyShown) return;
    this.context.withModule(import('../lesson/lesson-panel.ts'), ({ LessonPanel }) => {
      this.#lesson ??= new LessonPanel(this);
      this.#lessonRoom.append(this.#lesson.element);
      this.#lesson.paint();
    });
  }
}
