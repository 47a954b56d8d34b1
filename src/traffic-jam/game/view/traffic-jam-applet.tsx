import './traffic-jam.css';
import type { ComponentChildren, VNode } from 'preact';
import { replayOf } from '../../../core/record.ts';
import { watch } from '../../../core/replay.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import { LARGEST_GROUP, lineUp, type TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { Applet } from '../../../shell/applet.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { shortcutOf } from '../../../shell/input/keys.ts';
import { Confetti } from '../../../shell/widgets/confetti.tsx';
import { Counter } from '../../../shell/widgets/counter.tsx';
import { Button, classes, Embedded } from '../../../shell/widgets/elements.tsx';
import { ResultCard } from '../../../shell/widgets/result-card.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { leaveRiver } from '../../junctions/way-back.ts';
import type { LessonDetails } from '../../lesson/commands.ts';
import { changeGroups, goToLineUp, startOver } from '../../river/address.ts';
import { isJammed } from '../../river/rules.ts';
import { RiverView } from '../../river/view/river-view.ts';
import { nameOfRock } from '../../river/words.ts';
import { isLessonOn, type JamSnapshot } from '../level.ts';
import { describeJam } from './words.ts';

type Lesson = typeof import('../../lesson/view/lesson-panel.tsx');

/** The scene of Traffic Jam. It gives no help unless the aids are on. */
export class TrafficJamApplet extends Applet<TrafficJam, number, LessonDetails> {
  protected readonly board = new RiverView(this.stage, (rock) => this.controller.play(rock));
  protected readonly moveSound = 'hop';
  /** Its code is fetched when the lesson is first on. */
  #lesson?: Lesson;
  #hasAskedForLesson = false;

  override start(snapshot: JamSnapshot): void {
    // The player may have left the scene before the lesson's code came, so it is asked for again.
    this.#hasAskedForLesson = false;
    super.start(snapshot);
  }

  /** In a lesson S stands for a step, and a stray key must not scramble a class's game. */
  override pressKey(event: KeyboardEvent): boolean {
    const isGuarded = this.shown && (isLessonOn(this.shown) || this.shown.isWatching);
    return !(isGuarded && shortcutOf(event) === 'scramble') && super.pressKey(event);
  }

  protected override classOf(snapshot: JamSnapshot): string {
    const layout = snapshot.details.pupil ? 'with-pupil' : 'with-lesson';
    return classes(
      'traffic-jam',
      isLessonOn(snapshot) && `in-class ${layout}`,
      isJammed(snapshot) && 'jammed',
    );
  }

  protected view(snapshot: JamSnapshot): VNode {
    const { page } = this;
    const { details, isOver, moveCount } = snapshot;
    const isInClass = isLessonOn(snapshot);
    const lesson = isInClass ? this.#fetchLesson() : undefined;
    const Panel = details.pupil ? lesson?.PupilRoom : lesson?.LessonPanel;
    return (
      <>
        <Embedded part={this.board.element} />
        {snapshot.isFreshWin && <Confetti />}
        {isInClass ? (
          <div class="controls">
            <Counter moves={moveCount} />
            {details.pupil && lesson && <lesson.PupilControls page={page} snapshot={snapshot} />}
          </div>
        ) : (
          <div class="side">
            <div class="panel">
              {isOver ? (
                <WinCard page={page} snapshot={snapshot} />
              ) : (
                <div class="standing">
                  <h2>Get everyone across</h2>
                  <Counter moves={moveCount} />
                  <Button onPress={() => page.go(leaveRiver(this.controller, snapshot.address))}>
                    Junctions
                  </Button>
                </div>
              )}
            </div>
          </div>
        )}
        {this.#toolbar(snapshot)}
        {isInClass && <div class="lesson-room">{Panel && <Panel page={page} snapshot={snapshot} />}</div>}
      </>
    );
  }

  /** While a replay is watched, nothing is offered that would change the game behind it. */
  #toolbar(snapshot: JamSnapshot): VNode {
    const { page, controller } = this;
    const { details, mode, can, isWatching } = snapshot;
    const setUp = (): void => page.whenLoaded(import('./set-up.tsx'), ({ showSetUp }) => showSetUp(page));
    return (
      <Toolbar>
        <Button isEnabled={!isWatching} onPress={() => startOver(controller, details)}>
          Start over
        </Button>
        <Button isEnabled={!isWatching} onPress={() => controller.scramble()}>
          Scramble
        </Button>
        <Button aria-haspopup="dialog" onPress={setUp}>
          Set up
        </Button>
        {this.historyButtons(snapshot, isJammed(snapshot))}
        {mode.hasHints && (
          <Button isEnabled={can.hint} onPress={() => controller.hint()}>
            Hint
          </Button>
        )}
      </Toolbar>
    );
  }

  /** A class has its table in place of the card of a win, so the button that leads on stands here. */
  protected override offers(snapshot: JamSnapshot): ComponentChildren {
    const { page, controller } = this;
    const { details, record, isOver, isWatching } = snapshot;
    const isOffLineUp = details.start !== undefined && details.start !== lineUp(details.groups);
    return (
      <>
        {isOver &&
          (isLessonOn(snapshot) ? (
            <AnotherRiverButton page={page} snapshot={snapshot} isPrimary />
          ) : (
            <Button onPress={() => watch(controller, replayOf(record, record.moves))}>Watch replay</Button>
          ))}
        {isOffLineUp && !isWatching && (
          <Button onPress={() => goToLineUp(controller, details.groups)}>Line-up</Button>
        )}
        {super.offers(snapshot)}
      </>
    );
  }

  /** Returns nothing until the code has come. */
  #fetchLesson(): Lesson | undefined {
    if (!this.#lesson && !this.#hasAskedForLesson)
      this.page.whenLoaded(import('../../lesson/view/lesson-panel.tsx'), (lesson) => {
        this.#lesson = lesson;
        this.repaint();
      });
    this.#hasAskedForLesson = true;
    return this.#lesson;
  }

  protected showBoard(snapshot: JamSnapshot, made?: LastMove<number>): void {
    const { board, isAtGoal, hint, mode } = snapshot;
    const movable = mode.hasHints ? board.legalMoves() : undefined;
    this.board.show(
      { name: 'River', board, isWon: isAtGoal, movable, hint: hint?.kind === 'move' ? hint.move : undefined },
      made !== undefined,
    );
  }

  protected nameOf(rock: number, { board }: JamSnapshot): string {
    return nameOfRock(board, rock);
  }

  protected describe(snapshot: JamSnapshot): string {
    return describeJam(snapshot);
  }
}

function WinCard({ page, snapshot }: ViewProps<JamSnapshot>): VNode {
  const goOn = (): void => {
    leaveRiver(page.controller, snapshot.address);
    page.go('junction');
  };
  const aim = snapshot.record.result?.hinted ? 'Next, try it without hints.' : 'In a junction, lanes cross.';
  return (
    <ResultCard snapshot={snapshot} verdict={{ headline: 'All across!', aim }}>
      <Button isPrimary onPress={goOn}>
        Next junction
      </Button>
      <AnotherRiverButton page={page} snapshot={snapshot} />
    </ResultCard>
  );
}

function AnotherRiverButton({
  page: { controller },
  snapshot: { record, start, details },
  isPrimary,
}: ViewProps<JamSnapshot> & { readonly isPrimary?: boolean }): VNode {
  const larger = Math.max(start.left, start.right) + 1;
  const growsNext = record.start === lineUp(start) && larger <= LARGEST_GROUP;
  const goOn = (): void =>
    growsNext ? changeGroups(controller, { left: larger, right: larger }, details) : controller.scramble();
  return (
    <Button isPrimary={isPrimary} onPress={goOn}>
      {growsNext ? `Try ${larger} a side` : 'Another position'}
    </Button>
  );
}
