import './traffic-jam.css';
import type { VNode } from 'preact';
import { replayOf } from '../../../core/record.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import { LARGEST_GROUP, lineUp, type TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { plural } from '../../../model/words.ts';
import { Applet } from '../../../shell/applet.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { shortcutOf } from '../../../shell/input/keys.ts';
import { Button, classes, Live } from '../../../shell/widgets/elements.tsx';
import { Counter, Toolbar } from '../../../shell/widgets/painted.tsx';
import { changeGroups, goToLineUp } from '../../river/crossing.ts';
import { ALWAYS_ONE_LANE } from '../../river/view/layout.ts';
import { RiverView } from '../../river/view/river-view.ts';
import type { JamSnapshot, TrafficJamDetails } from '../level.ts';
import { describeJam } from './words.ts';

/** The scene of Traffic Jam. Unless the aids are on, it only watches: it never helps. */
export class TrafficJamApplet extends Applet<TrafficJam, number, TrafficJamDetails> {
  readonly #river = new RiverView(this.stage, (rock) => this.controller.play(rock));
  /** Its code is fetched when the lesson is switched on. */
  #LessonPanel?: (props: ViewProps<JamSnapshot>) => VNode;
  readonly #fetchLesson = (room: HTMLElement | null): void => {
    if (!room || this.#LessonPanel) return;
    this.page.withModule(import('../../lesson/view/lesson-panel.tsx'), ({ LessonPanel }) => {
      this.#LessonPanel = LessonPanel;
      this.repaint();
    });
  };

  focusBoard(): void {
    this.#river.focus();
  }

  override start(snapshot: JamSnapshot): void {
    super.start(snapshot);
    // The player may have left the scene before the lesson's code came.
    this.#fetchLesson(this.element.querySelector('.lesson-room'));
  }

  /** In the lesson's panel, S stands for a step. */
  override pressKey(event: KeyboardEvent): boolean {
    if (shortcutOf(event) === 'scramble' && (event.target as Element).closest('.lesson')) return false;
    return super.pressKey(event);
  }

  protected classOf({ settings, board }: JamSnapshot): string {
    return classes(
      'traffic-jam',
      settings.showsLesson && 'with-lesson',
      board.rocks.length <= ALWAYS_ONE_LANE && 'one-lane',
    );
  }

  protected view(snapshot: JamSnapshot): VNode {
    const { page, controller } = this;
    const { details, settings, mode, can, isOver, moveCount } = snapshot;
    const LessonPanel = this.#LessonPanel;
    return (
      <>
        <Live part={this.#river.element} />
        {isOver && !settings.showsLesson && <WinCard page={page} snapshot={snapshot} />}
        <div class="controls">
          <Counter moves={moveCount} />
          {details.start && details.start !== lineUp(details.groups) && (
            <Toolbar class="line-up">
              <Button onPress={() => goToLineUp(controller, details.groups)}>Line-up</Button>
            </Toolbar>
          )}
          <Toolbar>
            <Button onPress={() => controller.startOver()}>Start over</Button>
            <Button onPress={() => controller.scramble()}>Scramble</Button>
            {this.historyButtons(snapshot)}
            {mode.hasHints && (
              <Button isEnabled={can.hint} onPress={() => controller.hint()}>
                Hint
              </Button>
            )}
          </Toolbar>
        </div>
        {settings.showsLesson && (
          <div class="lesson-room" ref={this.#fetchLesson}>
            {LessonPanel && <LessonPanel page={page} snapshot={snapshot} />}
          </div>
        )}
      </>
    );
  }

  protected paintBoard({ board: jam, hint, mode, settings }: JamSnapshot, made?: LastMove<number>): void {
    const movable = mode.hasHints ? jam.legalMoves() : [];
    const look = {
      jam,
      movable,
      hint: hint?.kind === 'move' ? hint.move : undefined,
      isStrip: settings.showsLesson,
    };
    this.#river.show(look, made !== undefined);
  }

  protected nameOf(rock: number): string {
    return `Rock ${rock}`;
  }

  protected describe(snapshot: JamSnapshot): string {
    return describeJam(snapshot);
  }
}

/** What a win came to, and what to do next. The lesson has its table instead. */
function WinCard({
  page: { controller },
  snapshot: { record, start, details },
}: ViewProps<JamSnapshot>): VNode {
  const larger = Math.max(start.left, start.right) + 1;
  const growsNext = record.start === lineUp(start) && larger <= LARGEST_GROUP;
  const goOn = (): void =>
    growsNext
      ? changeGroups(controller, { left: larger, right: larger }, details.aids)
      : controller.scramble();
  return (
    <section class="win-card" aria-label="Result">
      <div class="win-words">
        <h2>All across!</h2>
        <p>{`${plural(record.moves.length, 'move')}, with ${record.result?.hinted ? 'hints' : 'no hints'}`}</p>
      </div>
      <div class="toolbar">
        <Button isPrimary onPress={goOn}>
          {growsNext ? `Try ${larger} a side` : 'Another position'}
        </Button>
        <Button onPress={() => controller.watch(replayOf(record, record.moves))}>Watch replay</Button>
      </div>
    </section>
  );
}
