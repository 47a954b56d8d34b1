import { type ComponentChildren, render, type VNode } from 'preact';
import { bringBack } from '../core/bring-back.ts';
import type { Controller } from '../core/controller.ts';
import type { Hint } from '../core/hints.ts';
import { playOrPause, stopWatching } from '../core/replay.ts';
import { chosen } from '../core/settings.ts';
import type { LastMove, Snapshot } from '../core/snapshot.ts';
import { plural } from '../model/words.ts';
import { element, setAttribute } from '../platform/dom.ts';
import { playSound, SOUND, type Sound } from '../platform/sound.ts';
import type { Stage } from './canvas/stage.ts';
import type { Page } from './frames/page.ts';
import { arrowOf, shortcutOf } from './input/keys.ts';
import { Button } from './widgets/elements.tsx';
import { StageContext } from './widgets/use-widget.ts';

/** The base class of every scene. It draws snapshots, turns input into commands, and has the status line. */
export abstract class Applet<Board, Move, Details> {
  readonly element = element('main');
  protected readonly controller: Controller<Move>;
  /** The snapshot on show, from `start` to `stop`. */
  protected shown?: Snapshot<Board, Move, Details>;
  /** A message for the status line. It lasts until the board changes, or the player does something else. */
  #said?: { readonly news: string };

  constructor(
    protected readonly page: Page,
    protected readonly stage: Stage,
  ) {
    this.controller = page.controller;
  }

  /** The scene's elements, in reading order. */
  protected abstract view(snapshot: Snapshot<Board, Move, Details>): ComponentChildren;
  /**
   * Updates the parts that look after themselves, such as the board. `move` is the one that has just been made, if
   * any.
   */
  protected abstract showBoard(snapshot: Snapshot<Board, Move, Details>, move?: LastMove<Move>): void;
  /** The name of the button that makes a move. */
  protected abstract nameOf(move: Move, snapshot: Snapshot<Board, Move, Details>): string;
  /** What the status line says when there is no hint, replay or message. */
  protected abstract describe(snapshot: Snapshot<Board, Move, Details>): ComponentChildren;
  protected abstract readonly board: { readonly element: HTMLElement; focus(): void };
  /** Every move sounds the same, so that none is heard to be good or bad. */
  protected abstract readonly moveSound: Sound;

  /** Called once, before the first `start`. */
  init(): this {
    const moveOn = (): void => {
      if (!document.querySelector('dialog')) this.#said = undefined;
    };
    for (const type of ['click', 'keydown', 'input']) addEventListener(type, moveOn, true);
    return this;
  }

  start(snapshot: Snapshot<Board, Move, Details>): void {
    this.paint(snapshot);
  }

  stop(): void {
    this.shown = undefined;
    this.element.remove();
  }

  /** Brings every element up to date at once. The canvas follows in the next frame. */
  paint(snapshot: Snapshot<Board, Move, Details>): void {
    const before = this.shown;
    const hadFocus = this.element.contains(document.activeElement);
    this.shown = snapshot;
    if (snapshot.board !== before?.board) this.#said = undefined;
    const layout = this.classOf(snapshot);
    setAttribute(this.element, 'class', `scene ${layout}`);
    // For styles that reach the header too. Firefox 115 has no `:has` to look for the class with.
    setAttribute(this.stage.element, 'data-scene', layout);
    render(
      <StageContext.Provider value={this.stage}>
        {this.view(snapshot)}
        <div class="status-line">
          <div role="status">
            {/* A new element is read aloud even if its words are the same, as for a move made twice. */}
            <span key={this.#said ?? snapshot.board}>{this.#said?.news ?? this.#news(snapshot)}</span>
          </div>
          {this.offers(snapshot)}
        </div>
      </StageContext.Provider>,
      this.element,
    );
    const made = before && snapshot.lastMove !== before.lastMove ? snapshot.lastMove : undefined;
    this.showBoard(snapshot, made);
    this.stage.followLayout();
    // If the focused control has gone, the focus moves to the board.
    const focused = document.activeElement;
    const isHidden = focused?.closest('[hidden]');
    if (hadFocus && (!this.element.contains(focused) || isHidden)) this.focusBoard();

    const isNewWin = snapshot.isFreshWin && before?.isFreshWin === false;
    if (chosen(snapshot.settings, SOUND)) {
      // A replay is heard, but only the player's own moves are felt.
      if (isNewWin) playSound(this.winSound(snapshot), { vibrates: true });
      else if (made) playSound(this.moveSound, { vibrates: made.isByHand });
    }
    // A solution may play out while a teacher types. The microtask lets the board's cursor follow the last move first.
    if (isNewWin && !focused?.matches('input'))
      queueMicrotask(() => this.onwardButton()?.focus({ preventScroll: true }));
  }

  focusBoard(): void {
    this.board.focus();
  }

  say(news: string | undefined): void {
    this.#said = news === undefined ? undefined : { news };
    this.repaint();
  }

  /** Handles a key that the focused element has not used. Returns true if the scene uses it. */
  pressKey(event: KeyboardEvent): boolean {
    const shortcut = shortcutOf(event);
    if (shortcut) this.controller[shortcut]();
    else if (event.key === 'Enter' && this.shown?.isOver && !this.isControl(event.target))
      this.onwardButton()?.click();
    else if (arrowOf(event)) this.focusBoard();
    else return false;
    return true;
  }

  /** The classes by which the style sheets change the usual layout. */
  protected classOf(_snapshot: Snapshot<Board, Move, Details>): string {
    return '';
  }

  /** Whether it is a button that has a use of its own for Enter and Space. Those on the board do not count. */
  protected isControl(target: EventTarget | null): boolean {
    if (!(target instanceof Element) || this.board.element.contains(target)) return false;
    return target.closest('button:not([aria-disabled])') !== null;
  }

  protected winSound(_snapshot: Snapshot<Board, Move, Details>): Sound {
    return 'win';
  }

  /** The button that Enter presses after a win: the card's first that opens no frame, or else the primary one. */
  protected onwardButton(): HTMLElement | null {
    const { element } = this;
    return element.querySelector('.result button:not([aria-haspopup])') ?? element.querySelector('.primary');
  }

  /** Draws the same snapshot again, when something other than the game has changed. */
  protected repaint(): void {
    if (this.shown) this.paint(this.shown);
  }

  /** Undo and Redo, for a toolbar. */
  protected historyButtons({ can }: Snapshot<Board, Move, Details>, urgesUndo?: boolean): VNode {
    return (
      <>
        <Button isEnabled={can.undo} isPrimary={urgesUndo} onPress={() => this.controller.undo()}>
          Undo
        </Button>
        <Button isEnabled={can.redo} onPress={() => this.controller.redo()}>
          Redo
        </Button>
      </>
    );
  }

  /** Buttons that are there only for a while, beside the status line. */
  protected offers({ playback, isWatching, can }: Snapshot<Board, Move, Details>): ComponentChildren {
    const { controller } = this;
    return (
      <>
        {playback && (
          <Button onPress={() => playOrPause(controller)}>{playback.isPlaying ? 'Pause' : 'Resume'}</Button>
        )}
        {isWatching && (
          <Button isPrimary onPress={() => stopWatching(controller)}>
            Back to game
          </Button>
        )}
        {can.bringBack && !playback && (
          <Button data-once onPress={() => bringBack(controller)}>
            Bring back last game
          </Button>
        )}
      </>
    );
  }

  #news(snapshot: Snapshot<Board, Move, Details>): ComponentChildren {
    const { hint, mode, playback } = snapshot;
    if (mode.moves === 'recorded') return this.replayWords(snapshot);
    if (playback?.isPlaying && playback.source === 'solution') return 'Playing the solution.';
    return hint ? this.hintWords(hint, snapshot) : this.describe(snapshot);
  }

  protected replayWords({ moveCount, record }: Snapshot<Board, Move, Details>): ComponentChildren {
    return `Replay: move ${moveCount} of ${record.moves.length}.`;
  }

  /** A hint starts with the name of the button to press. */
  protected hintWords(hint: Hint<Move>, snapshot: Snapshot<Board, Move, Details>): string {
    if (hint.kind === 'thinking') return 'Thinking…';
    if (hint.kind === 'failed') return 'No hint can be had: the solver is not working. Try again, or reload.';
    if (hint.kind === 'clue') return `Clue: ${hint.clue}`;
    const toGo = `${plural(hint.remaining, 'move')} to go.`;
    if (hint.kind === 'undo')
      return `Hint: Undo ${plural(hint.count, 'move')}, as this cannot be won. Then ${toGo}`;
    return `Hint: ${this.nameOf(hint.move, snapshot)}${hint.isProven ? '.' : ', at most'} ${toGo}`;
  }
}
