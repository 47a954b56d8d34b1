import './race.css';
import { type ComponentChildren, createRef, Fragment, type VNode } from 'preact';
import { playOrPause, stopWatching } from '../../../core/replay.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Dots } from '../../../drawing/dots.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { timeOf } from '../../../platform/clock.ts';
import type { Sound } from '../../../platform/sound.ts';
import { ARROWS, type Arrow, arrowOf, hasModifier, letterOf } from '../../../shell/input/keys.ts';
import { Confetti } from '../../../shell/widgets/confetti.tsx';
import { Button, classes, Embedded } from '../../../shell/widgets/elements.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { BoardApplet, memoized } from '../../board/view/board-applet.tsx';
import type { BoardState } from '../../board/view/board-state.ts';
import { BoardView } from '../../board/view/board-view.tsx';
import { nextSolve, undeleteSolve } from '../commands.ts';
import { type LabelStyle, shownLabel } from '../labels.ts';
import { raceAddress, raceId } from '../race.ts';
import type { RaceDetails, RaceSnapshot } from '../referee.ts';
import { heldOf } from '../saved.ts';
import { heldCell } from '../scramble.ts';
import { tileColours } from '../tile-colours.ts';
import { GhostBars, ghostOf } from './ghost.ts';
import type { GoToRace } from './menus.tsx';
import { RaceBar } from './race-bar.tsx';
import { RaceClock, Readout } from './readout.tsx';
import { ReplayPanel } from './replay-panel.tsx';
import { Splits } from './splits-table.tsx';
import { Averages, isLong, SolveTable, type SolveTableHandle } from './tables.tsx';
import { dealName, describeRace, verdictOf } from './words.tsx';

/** Normal slides take as long as those of any board. */
const SLIDE_MS = { normal: undefined, quick: 70, off: 0 };
/** A second Enter this soon, with no move between, is a slip of the finger. */
const BOUNCE_MS = 350;

const { ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN } = ARROWS;
const BY_PLACE: Record<string, Arrow | undefined> = { KeyW: UP, KeyA: LEFT, KeyS: DOWN, KeyD: RIGHT };
const BY_LETTER: Record<string, Arrow | undefined> = { h: LEFT, j: DOWN, k: UP, l: RIGHT };

/** The scene of a race, and of the replay of one of its solves. */
export class RaceApplet extends BoardApplet<RaceDetails> {
  protected readonly board = new BoardView(this.stage, this.controller, {
    readArrow: raceArrowOf,
    refused: () => this.#explainRefusal(),
  });
  readonly #ghost = new GhostBars();
  readonly #clock = new RaceClock((ms) => this.#ghost.tick(ms));
  readonly #solves = createRef<SolveTableHandle>();
  readonly #labelled = memoized(
    (numbered: Dots, goal: Pattern, style: LabelStyle, isTiled: boolean) =>
      new Map(
        [...numbered].map(([label, dot]) => [
          label,
          {
            ...dot,
            ...(isTiled && tileColours(goal, Number(label) - 1)),
            name: shownLabel(label, goal, style),
          },
        ]),
      ),
  );
  #enteredAt = Number.NEGATIVE_INFINITY;

  override init(): this {
    // A button that was clicked, even in the header, would otherwise keep Enter and Space for itself.
    this.stage.element.addEventListener(
      'click',
      ({ detail, target }) => this.shown && detail > 0 && this.isControl(target) && this.focusBoard(),
    );
    return super.init();
  }

  override start(snapshot: RaceSnapshot): void {
    super.start(snapshot);
    if (this.isControl(document.activeElement)) this.focusBoard();
  }

  override stop(): void {
    super.stop();
    this.#clock.stopAt(0);
  }

  override pressKey(event: KeyboardEvent): boolean {
    const { shown } = this;
    const isOnButton = this.isControl(event.target);
    if (event.key === 'Enter' && shown) this.#pressEnter(shown, event, isOnButton);
    if (event.key === 'Enter' || event.key === ' ') return !isOnButton;
    if (event.key === 'Escape' && shown?.details.isReplay) this.#endReplay(shown);
    // Of the usual shortcuts only Undo and Redo remain, since S and H are arrows here.
    return event.ctrlKey || event.metaKey ? super.pressKey(event) : this.board.pressKey(event);
  }

  protected override classOf({ details, runningSince }: RaceSnapshot): string {
    return classes('race', details.isReplay && 'replaying', runningSince !== undefined && 'running');
  }

  protected view(snapshot: RaceSnapshot): VNode {
    const { page } = this;
    const { race, results, solve, rival, isReplay } = snapshot.details;
    const hasGhost =
      ghostOf(snapshot) !== undefined && (snapshot.runningSince !== undefined || rival !== undefined);
    const asResult = solve && !isReplay ? ({ role: 'region', 'aria-label': 'Result' } as const) : {};
    return (
      <>
        <Embedded part={this.board.element} />
        {snapshot.isFreshWin && verdictOf(snapshot).isGood && <Confetti />}
        <div class="side" {...asResult}>
          <RaceBar
            page={page}
            snapshot={snapshot}
            go={this.#go}
            endReplay={() => this.#endReplay(snapshot)}
          />
          <Readout snapshot={snapshot} clock={this.#clock} />
          {hasGhost && <Embedded part={this.#ghost.element} />}
          {solve && <Splits analysis={solve} form={results.form} rival={isReplay ? undefined : rival} />}
          {!isReplay && !rival && (
            <div class="well race-panel averages">
              <Averages
                name="Averages"
                race={race}
                averages={results.averages.filter(({ size, now }) => !isLong(size) || now !== undefined)}
              />
            </div>
          )}
          {!rival && <SolveTable key={raceId(race)} page={page} snapshot={snapshot} handle={this.#solves} />}
          {isReplay && solve && <ReplayPanel page={page} snapshot={snapshot} solve={solve.solve} />}
        </div>
        <Toolbar>{isReplay ? this.#replayButtons(snapshot) : this.#raceButtons(snapshot)}</Toolbar>
      </>
    );
  }

  protected boardStateOf(snapshot: RaceSnapshot): Partial<BoardState> {
    const { board, goal, record, isBoardHidden, isOver, details } = snapshot;
    const { row, column } = heldCell(board, heldOf(record));
    const isTiled = details.look.pieces === 'tiles';
    return {
      isTiled,
      dots: this.#labelled(this.dotsFor(snapshot), goal, details.look.labels, isTiled),
      slideMs: SLIDE_MS[details.look.slides],
      held: details.race.event === 'no-regrip' && !isOver ? row * board.columns + column : undefined,
      // Before the first scramble there is no Done to bring the dots back.
      isHidden: isBoardHidden && record.deal !== 'free',
      animatesScramble: false,
    };
  }

  protected override showBoard(snapshot: RaceSnapshot, made?: LastMove<Move>): void {
    super.showBoard(snapshot, made);
    this.#ghost.show(snapshot);
    this.#clock.show(snapshot);
    if (made) this.#enteredAt = Number.NEGATIVE_INFINITY;
  }

  protected describe(snapshot: RaceSnapshot): ComponentChildren {
    return describeRace(snapshot);
  }

  protected override winSound(snapshot: RaceSnapshot): Sound {
    return verdictOf(snapshot).isGood ? 'fanfare' : 'win';
  }

  /** Enter starts the next solve from the board, so the focus stays there. */
  protected override onwardButton(): null {
    return null;
  }

  protected override offers({
    runningSince,
    details: { results, isReplay },
  }: RaceSnapshot): ComponentChildren {
    const undelete = (): unknown => undeleteSolve(this.controller).then(() => this.say('The solve is back.'));
    return (
      !isReplay &&
      runningSince === undefined &&
      results.canUndelete && (
        <Button data-once onPress={undelete}>
          Undo delete
        </Button>
      )
    );
  }

  /** Done stands well away from Scramble, which would throw the solve away. */
  #raceButtons(snapshot: RaceSnapshot): VNode {
    const { page } = this;
    const isRunning = snapshot.runningSince !== undefined;
    const name = dealName(snapshot);
    const results = (): void =>
      page.whenLoaded(import('./results-frame.tsx'), ({ showResults }) => showResults(page, this.#solves));
    return (
      <Fragment key="racing">
        <Button
          class="wide"
          isEnabled={name !== 'Try again' || isRunning || snapshot.isOver}
          isPrimary={!isRunning && name !== 'Try again'}
          onPress={(event) => this.#scramble(snapshot, event)}
        >
          {name}
        </Button>
        {!snapshot.details.rival && (
          <Button isEnabled={!isRunning} onPress={results}>
            Results
          </Button>
        )}
        {snapshot.mode.hasUndo && this.historyButtons(snapshot)}
        {snapshot.mode.ending === 'done' && (
          <Button
            class="wide"
            isEnabled={isRunning}
            isPrimary={isRunning}
            onPress={(event) => this.#done(event)}
          >
            Done
          </Button>
        )}
      </Fragment>
    );
  }

  #replayButtons(snapshot: RaceSnapshot): VNode {
    const { can, record, playback, isWatching } = snapshot;
    return (
      <Fragment key="replaying">
        <Button isEnabled={can.undo} onPress={() => this.controller.undo()}>
          Step back
        </Button>
        <Button
          isPrimary={isWatching}
          isEnabled={record.moves.length > 0}
          onPress={() => playOrPause(this.controller)}
        >
          {playback?.isPlaying ? 'Pause' : 'Play'}
        </Button>
        <Button isEnabled={can.redo} onPress={() => this.controller.redo()}>
          Step forward
        </Button>
      </Fragment>
    );
  }

  /**
   * Enter stands for Scramble, Done or Play. On a button it only presses that button, but its time is still noted:
   * the focus then moves to the board, where an accidental second Enter would arrive.
   */
  #pressEnter(snapshot: RaceSnapshot, event: KeyboardEvent, isOnButton: boolean): void {
    // Only where Enter has two meanings can a second one undo the work of the first.
    const hasDone = snapshot.mode.ending === 'done';
    if (event.repeat || (hasDone && event.timeStamp - this.#enteredAt < BOUNCE_MS)) return;
    this.#enteredAt = event.timeStamp;
    if (isOnButton) return;
    if (snapshot.details.isReplay) playOrPause(this.controller);
    else if (hasDone && snapshot.runningSince !== undefined) this.#done(event);
    else this.#scramble(snapshot, event);
  }

  #scramble(snapshot: RaceSnapshot, { detail }: UIEvent): void {
    // The second half of a double click would give up the blind solve that the first began.
    if (detail > 1 && snapshot.runningSince !== undefined) return;
    nextSolve(this.controller, snapshot);
    this.focusBoard();
  }

  #explainRefusal(): void {
    if (this.shown?.can.move && !this.shown.details.isReplay)
      this.say('In No regrip only the row and the column of the ringed dot move. Drag that dot.');
  }

  #done(event: Event): void {
    this.controller.done(timeOf(event));
    this.focusBoard();
  }

  #endReplay({ isWatching, details }: RaceSnapshot): void {
    if (isWatching) stopWatching(this.controller);
    else this.#go(details.race);
  }

  readonly #go: GoToRace = (race) => {
    this.focusBoard();
    this.page.go(raceAddress(race));
  };
}

/** The arrows, WASD by the keys' places, and HJKL by their letters where the keyboard has those. */
function raceArrowOf(event: KeyboardEvent): Arrow | undefined {
  if (hasModifier(event)) return undefined;
  return arrowOf(event) ?? BY_PLACE[event.code] ?? BY_LETTER[letterOf(event)];
}
