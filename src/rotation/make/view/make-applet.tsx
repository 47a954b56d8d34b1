import './make.css';
import type { ComponentChildren, VNode } from 'preact';
import { chosen } from '../../../core/settings.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import type { Shape } from '../../../model/grid.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { plural } from '../../../model/words.ts';
import { reporting } from '../../../shell/frames/page.ts';
import { arrowOf, hasModifier, shortcutOf } from '../../../shell/input/keys.ts';
import { Button, Embedded } from '../../../shell/widgets/elements.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { afterMove, BoardApplet } from '../../board/view/board-applet.tsx';
import type { BoardState } from '../../board/view/board-state.ts';
import { BoardView } from '../../board/view/board-view.tsx';
import { GoalView } from '../../board/view/goal-view.tsx';
import { findMix } from '../commands.ts';
import { History } from '../history.ts';
import type { MakeDetails, MakeSnapshot } from '../level.ts';
import { painted, paintingOf, recoloured, resized, type Tool } from '../painting.ts';
import { faultOfWords } from '../sending.ts';
import { MIRRORS, MIX_LENGTH } from '../settings.ts';
import { PaintBoard } from './paint-board.ts';
import { MixPanel, PaintPanel, WordFields } from './panels.tsx';
import { send } from './send.ts';
import { mixWords, paintWords } from './words.ts';

const STEPS = ['Paint', 'Mix'] as const;
type Step = (typeof STEPS)[number];

const COLOURS = Object.keys(PALETTE);

/** The scene in which a player paints a picture, mixes it into a riddle, and sends it. */
export class MakeApplet extends BoardApplet<MakeDetails> {
  readonly #goal = new GoalView(this.stage, this.page);
  protected readonly board = new BoardView(this.stage, this.controller);
  readonly #strokes = new History(this.controller, paintingOf);
  readonly #mixes = new History(this.controller, ({ mix }) => ({ mix }));
  readonly #paintBoard = new PaintBoard(this.stage, {
    beginStroke: (cell) => this.#beginStroke(cell),
    continueStroke: (cells) => this.#continueStroke(cells),
  });
  #step: Step = 'Paint';
  #isMixing = false;
  #tool: Tool = { colour: 'Y', recolours: false };

  override start(snapshot: MakeSnapshot): void {
    this.#step = stepReached(snapshot);
    super.start(snapshot);
  }

  override focusBoard(): void {
    if (this.#step === 'Paint') this.#paintBoard.focus();
    else super.focusBoard();
  }

  override pressKey(event: KeyboardEvent): boolean {
    const shortcut = shortcutOf(event);
    const colour = hasModifier(event) ? undefined : COLOURS[Number(event.key) - 1];
    if (shortcut === 'scramble') this.#mixForMe();
    else if (shortcut === 'undo') this.#undo();
    else if (this.#step === 'Mix') return super.pressKey(event);
    else if (colour) this.#pick({ colour });
    else if (arrowOf(event)) this.focusBoard();
    else return false;
    return true;
  }

  protected view(snapshot: MakeSnapshot): VNode {
    const { page } = this;
    const { creation } = snapshot.details;
    const isPainting = this.#step === 'Paint';
    const isMixed = !snapshot.isAtGoal;
    const opened = (): void => this.shown && this.#turnTo(stepReached(this.shown));
    const showPictures = (): void =>
      page.whenLoaded(import('./pictures-frame.tsx'), (module) => module.showPictures(page, opened));
    return (
      <>
        <div class="make-steps">
          {STEPS.map((step) => (
            <Button key={step} aria-pressed={step === this.#step} onPress={() => this.#turnTo(step)}>
              {step}
            </Button>
          ))}
          <Button aria-haspopup="dialog" onPress={showPictures}>
            Pictures
          </Button>
        </div>
        <div class="side">
          {isPainting ? (
            <PaintPanel
              page={page}
              snapshot={snapshot}
              tool={this.#tool}
              pick={(change) => this.#pick(change)}
              resize={(shape) => this.#resize(shape)}
            />
          ) : (
            <MixPanel page={page} snapshot={snapshot} goal={this.#goal} />
          )}
        </div>
        <Embedded key={this.#step} part={(isPainting ? this.#paintBoard : this.board).element} />
        <WordFields page={page} snapshot={snapshot} />
        <Toolbar>
          <Button
            isEnabled={isPainting ? this.#strokes.canUndo : snapshot.can.undo}
            onPress={() => this.#undo()}
          >
            Undo
          </Button>
          <Button isEnabled={!this.#isMixing} isPrimary={!isMixed} onPress={() => this.#mixForMe()}>
            Mix for me
          </Button>
          <Button
            isEnabled={!this.#isMixing}
            isPrimary={isMixed}
            aria-haspopup="dialog"
            onPress={() => this.#tryTo(() => send(page, creation))}
          >
            Share
          </Button>
        </Toolbar>
      </>
    );
  }

  protected override classOf(): string {
    return 'make';
  }

  protected boardStateOf({ isAtGoal }: MakeSnapshot): Partial<BoardState> {
    return { animatesScramble: !isAtGoal };
  }

  protected override showBoard(snapshot: MakeSnapshot, made?: LastMove<Move>): void {
    const { goal } = snapshot;
    const dots = this.dotsFor(snapshot);
    this.element.style.setProperty('--aspect', String(goal.columns / goal.rows));
    if (this.#step === 'Paint') {
      this.#paintBoard.show(goal, dots);
    } else {
      super.showBoard(snapshot, made);
      this.#goal.show(goal, dots);
    }
  }

  protected describe(snapshot: MakeSnapshot): ComponentChildren {
    const fault = faultOfWords(snapshot.details.creation);
    if (this.#isMixing) return 'Mixing…';
    if (fault) return fault;
    if (this.#step === 'Mix') return afterMove(snapshot, mixWords(snapshot));
    return paintWords(snapshot, this.#tool);
  }

  #turnTo(step: Step): void {
    this.#step = step;
    this.repaint();
  }

  #pick(change: Partial<Tool>): void {
    this.#tool = { ...this.#tool, ...change };
    this.repaint();
  }

  #beginStroke(cell: number): void {
    const { colour, recolours } = this.#tool;
    this.#strokes.beginStep();
    if (recolours) this.#strokes.change((painting) => recoloured(painting, cell, colour));
    else this.#continueStroke([cell]);
  }

  #continueStroke(cells: readonly number[]): void {
    const { colour, recolours } = this.#tool;
    const isMirrored = chosen(this.shown?.settings ?? {}, MIRRORS);
    if (!recolours) this.#strokes.change((painting) => painted(painting, cells, { colour, isMirrored }));
  }

  #resize(shape: Shape): void {
    this.#strokes.beginStep();
    this.#strokes.change((painting) => resized(painting, shape));
  }

  /** Mix for me is undone as a whole, so that it cannot cost the player a mix of their own. */
  #undo(): void {
    if (this.#step === 'Paint') this.#strokes.undo();
    else if (this.#mixes.canUndo) this.#mixes.undo();
    else this.controller.undo();
  }

  #mixForMe(): void {
    if (this.#isMixing) return;
    const wanted = Number(chosen(this.shown?.settings ?? {}, MIX_LENGTH));
    this.#isMixing = true;
    this.#turnTo('Mix');
    this.#tryTo(async () => {
      const mix = await findMix(this.controller, wanted).finally(() => {
        this.#isMixing = false;
        this.repaint();
      });
      if (!mix) return;
      this.#mixes.beginStep();
      this.#mixes.change(() => ({ mix }));
      if (mix.length < wanted)
        this.say(
          `This is the longest riddle that the game could find and prove: ${plural(mix.length, 'move')}.`,
        );
    });
  }

  /** If the action fails, the status line says why. An alert would move the board. */
  #tryTo(action: () => Promise<void>): void {
    const say = (news: string): void => this.say(news);
    void reporting({ say, alert: say }, action);
  }
}

function stepReached({ moveCount }: MakeSnapshot): Step {
  return moveCount > 0 ? 'Mix' : 'Paint';
}
