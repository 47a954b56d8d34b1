import type { Controller } from '../core/controller.ts';
import type { Hint } from '../core/guide.ts';
import type { Snapshot, Step } from '../core/snapshot.ts';
import { plural } from '../model/words.ts';
import { block, element } from '../platform/dom.ts';
import type { Stage } from './canvas/stage.ts';
import type { Page } from './frames/page.ts';
import { arrowOf, shortcutOf } from './input/keys.ts';
import { Button } from './widgets/button.ts';
import { Counter } from './widgets/counter.ts';
import { type News, type Offer, StatusLine } from './widgets/status-line.ts';

/**
 * The base of every scene: life cycle, toolbar, move counter and status line.
 * It draws snapshots, and turns input into commands for the controller.
 */
export abstract class Applet<Board, Move, Details> {
  readonly element = element('main');
  protected readonly controller: Controller;
  protected readonly counter: Counter;
  protected readonly toolbar = block('toolbar');
  protected readonly buttons = {
    scramble: new Button('Scramble', () => this.controller.scramble()),
    undo: new Button('Undo', () => this.controller.undo()),
    redo: new Button('Redo', () => this.controller.redo()),
    hint: new Button('Hint', () => this.controller.hint()),
  };
  protected readonly status = new StatusLine();
  /** The snapshot on show, from `start` to `stop`. */
  protected shown?: Snapshot<Board, Move, Details>;

  constructor(
    protected readonly page: Page,
    protected readonly stage: Stage,
  ) {
    this.controller = page.controller;
    this.counter = new Counter(stage);
    this.toolbar.append(...Object.values(this.buttons).map((button) => button.element));
  }

  /** The scene's parts, in reading order. */
  protected abstract parts(): HTMLElement[];
  /** `step` is the one move by which the board has changed since the last call, if it is just one. */
  protected abstract paintScene(snapshot: Snapshot<Board, Move, Details>, step?: Step<Move>): void;
  /** The name of the button that makes a move. */
  protected abstract nameOf(move: Move): string;
  /** What the status line says when there is no hint or replay to speak of. */
  protected abstract describe(snapshot: Snapshot<Board, Move, Details>): News;
  abstract focusBoard(): void;

  /** Lays the scene out. Called once, before the first `start`. */
  init(): this {
    this.element.append(...this.parts(), this.status.element);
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
    const { can, mode, moveCount, board } = snapshot;
    const before = this.shown;
    const hadFocus = this.element.contains(document.activeElement);
    this.shown = snapshot;
    this.counter.show(moveCount);
    this.buttons.undo.show({ isEnabled: can.undo, isHidden: !mode.hasUndo });
    this.buttons.redo.show({ isEnabled: can.redo, isHidden: !mode.hasUndo });
    this.buttons.hint.show({ isEnabled: can.hint, isHidden: !mode.hasHints });
    this.paintScene(snapshot, before && snapshot.step !== before.step ? snapshot.step : undefined);
    this.status.show(this.#news(snapshot), board !== before?.board);
    this.status.offer(this.offers(snapshot));
    this.stage.followLayout();
    // A control that goes away must not take the keyboard with it.
    const focused = document.activeElement;
    if (hadFocus && (!this.element.contains(focused) || focused?.closest('[hidden]'))) this.focusBoard();
  }

  say(news: string): void {
    this.status.say(news);
  }

  /** A key that nothing with the focus has used. Tells whether the scene has. */
  pressKey(event: KeyboardEvent): boolean {
    const shortcut = shortcutOf(event);
    if (shortcut) this.controller[shortcut]();
    else if (arrowOf(event)) this.focusBoard();
    else return false;
    return true;
  }

  /** The controls that matter only for the moment, beside the status line. */
  protected offers({ playback, isWatching, can }: Snapshot<Board, Move, Details>): Offer[] {
    const { controller } = this;
    const offers: Offer[] = [];
    if (playback?.isPlaying)
      offers.push({ label: 'Pause', group: 'playback', accept: () => controller.pause() });
    else if (playback)
      offers.push({ label: 'Resume', group: 'playback', accept: () => controller.playBack() });
    if (isWatching)
      offers.push({ label: 'Back to game', accept: () => controller.stopWatching(), isPrimary: true });
    if (offers.length > 0 || !can.bringBack) return offers;
    return [{ label: 'Bring back last game', accept: () => controller.bringBack() }];
  }

  #news(snapshot: Snapshot<Board, Move, Details>): News {
    const { hint, mode, moveCount, record, playback } = snapshot;
    if (mode.moves === 'recorded') return `Replay: move ${moveCount} of ${record.moves.length}.`;
    if (playback?.isPlaying && playback.source === 'solution') return 'Playing the solution.';
    return hint ? this.#hintWords(hint) : this.describe(snapshot);
  }

  /** A hint starts with the name of the button to press. */
  #hintWords(hint: Hint<Move>): string {
    if (hint.kind === 'thinking') return 'Thinking…';
    if (hint.kind === 'failed') return 'No hint can be had: the solver is not working. Try again, or reload.';
    const toGo = `${plural(hint.remaining, 'move')} to go.`;
    if (hint.kind === 'undo')
      return `Hint: Undo ${plural(hint.count, 'move')}, as this cannot be won. Then ${toGo}`;
    return `Hint: ${this.nameOf(hint.move)}${hint.isProven ? '.' : ', at most'} ${toGo}`;
  }
}
