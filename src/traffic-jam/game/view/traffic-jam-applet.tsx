import './traffic-jam.css';
import type { VNode } from 'preact';
import { replayOf } from '../../../core/record.ts';
import { watch } from '../../../core/replay.ts';
import { chosen } from '../../../core/settings.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import { LARGEST_GROUP, lineUp, type TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { plural } from '../../../model/words.ts';
import { Applet } from '../../../shell/applet.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { shortcutOf } from '../../../shell/input/keys.ts';
import { Counter } from '../../../shell/widgets/counter.tsx';
import { Button, classes, Embedded } from '../../../shell/widgets/elements.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import type { LessonDetails } from '../../lesson/commands.ts';
import { SHOWS_LESSON } from '../../lesson/saved.ts';
import { changeGroups, goToLineUp, startOver } from '../../river/address.ts';
import { ALWAYS_ONE_LANE } from '../../river/view/layout.ts';
import { RiverView } from '../../river/view/river-view.ts';
import { isLessonOn, type JamSnapshot } from '../level.ts';
import { describeJam, isJammed } from './words.ts';

type Lesson = typeof import('../../lesson/view/lesson-panel.tsx');

/** Where projector.css has room for the river and the panel together. */
const isRoomy = matchMedia('(min-width: 48em) and (min-height: 35em)');

/** A pupil on a small screen has the whole of it for the river, and the table in a frame. */
function hasPanel({ details, settings }: JamSnapshot): boolean {
  return details.pupil ? isRoomy.matches : chosen(settings, SHOWS_LESSON);
}

/** The scene of Traffic Jam. It gives no help unless the aids are on. */
export class TrafficJamApplet extends Applet<TrafficJam, number, LessonDetails> {
  readonly #river = new RiverView(this.stage, (rock) => this.controller.play(rock));
  /** Its code is fetched when the lesson is first on. */
  #lesson?: Lesson;
  #isFetching = false;

  override init(): this {
    isRoomy.addEventListener('change', () => this.repaint());
    return super.init();
  }

  override start(snapshot: JamSnapshot): void {
    // The player may have left the scene before the lesson's code came.
    this.#isFetching = false;
    super.start(snapshot);
  }

  focusBoard(): void {
    this.#river.focus();
  }

  /** In a lesson S stands for a step, and a stray key must not scramble a class's game. */
  override pressKey(event: KeyboardEvent): boolean {
    const isGuarded = this.shown && (isLessonOn(this.shown) || this.shown.isWatching);
    return !(isGuarded && shortcutOf(event) === 'scramble') && super.pressKey(event);
  }

  protected classOf(snapshot: JamSnapshot): string {
    const isOneLane = snapshot.board.rocks.length <= ALWAYS_ONE_LANE;
    return classes(
      'traffic-jam',
      hasPanel(snapshot) && 'with-lesson',
      isOneLane && 'one-lane',
      isJammed(snapshot) && 'jammed',
    );
  }

  protected view(snapshot: JamSnapshot): VNode {
    const { page } = this;
    const { details, isOver, moveCount } = snapshot;
    const lesson = isLessonOn(snapshot) ? this.#fetchLesson() : undefined;
    const Panel = details.pupil ? lesson?.PupilPanel : lesson?.LessonPanel;
    return (
      <>
        <Embedded part={this.#river.element} />
        {isOver && !isLessonOn(snapshot) && <WinCard page={page} snapshot={snapshot} />}
        <div class="controls">
          <Counter moves={moveCount} />
          {details.pupil && lesson && <lesson.GroupSizes page={page} snapshot={snapshot} />}
          {lesson && !hasPanel(snapshot) && (
            <Button class="my-table" isPrimary={isOver} onPress={() => lesson.showPupilTable(page)}>
              My table
            </Button>
          )}
          {this.#toolbars(snapshot)}
        </div>
        {details.pupil && lesson && <lesson.PupilPrinting page={page} snapshot={snapshot} />}
        {hasPanel(snapshot) && (
          <div class="lesson-room">{Panel && <Panel page={page} snapshot={snapshot} />}</div>
        )}
      </>
    );
  }

  /** While a replay is watched, nothing is offered that would change the game behind it. */
  #toolbars(snapshot: JamSnapshot): VNode {
    const { controller } = this;
    const { details, mode, can, isWatching } = snapshot;
    const isStuck = isJammed(snapshot);
    return (
      <>
        {details.start && details.start !== lineUp(details.groups) && (
          <Toolbar class="line-up">
            <Button isEnabled={!isWatching} onPress={() => goToLineUp(controller, details.groups)}>
              Line-up
            </Button>
          </Toolbar>
        )}
        <Toolbar>
          <Button isEnabled={!isWatching} isPrimary={isStuck} onPress={() => startOver(controller, details)}>
            Start over
          </Button>
          <Button isEnabled={!isWatching} onPress={() => controller.scramble()}>
            Scramble
          </Button>
          {this.historyButtons(snapshot, isStuck)}
          {mode.hasHints && (
            <Button isEnabled={can.hint} onPress={() => controller.hint()}>
              Hint
            </Button>
          )}
        </Toolbar>
      </>
    );
  }

  /** Returns nothing until the code has come. */
  #fetchLesson(): Lesson | undefined {
    if (!this.#lesson && !this.#isFetching)
      this.page.whenLoaded(import('../../lesson/view/lesson-panel.tsx'), (lesson) => {
        this.#lesson = lesson;
        this.repaint();
      });
    this.#isFetching = true;
    return this.#lesson;
  }

  protected showBoard(snapshot: JamSnapshot, made?: LastMove<number>): void {
    const { board: jam, hint, mode } = snapshot;
    const movable = mode.hasHints ? jam.legalMoves() : [];
    const look = {
      jam,
      movable,
      hint: hint?.kind === 'move' ? hint.move : undefined,
      isStrip: hasPanel(snapshot),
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

/** The card after a win. With the lesson on, its table is shown instead. */
function WinCard({
  page: { controller },
  snapshot: { record, start, details },
}: ViewProps<JamSnapshot>): VNode {
  const larger = Math.max(start.left, start.right) + 1;
  const growsNext = record.start === lineUp(start) && larger <= LARGEST_GROUP;
  const goOn = (): void =>
    growsNext ? changeGroups(controller, { left: larger, right: larger }, details) : controller.scramble();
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
        <Button onPress={() => watch(controller, replayOf(record, record.moves))}>Watch replay</Button>
      </div>
    </section>
  );
}
