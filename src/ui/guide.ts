import { counted } from '../model/words.ts';
import type { Advice, Game } from '../play/game.ts';
import type { Applet } from './applet.ts';

/** A quicker search passes unmentioned, or the status line would flicker. */
const NOTICEABLE_MS = 300;

/** Hint and Show solution, for either game. */
export class Guide<Board, Move> {
  /** The hint on show. */
  #advice?: Advice<Move>;
  /** Counts the player's actions, so that a hint which one of them has overtaken is dropped. */
  #turn = 0;

  constructor(private readonly applet: Applet<Board, Move, Game<Board, Move>>) {}

  /** The move for the board to mark. */
  get hintedMove(): Move | undefined {
    return this.#advice?.kind === 'move' ? this.#advice.move : undefined;
  }

  /** Drops the hint on show, and any that is on its way. */
  forget(): void {
    this.#turn++;
    this.#advice = undefined;
  }

  async hint(): Promise<void> {
    const { applet } = this;
    applet.pause();
    const advice = await this.#ask();
    if (!advice) return;
    this.#advice = advice;
    applet.say(this.#hintWords(advice));
    applet.paint();
  }

  /** Follows the hints to the goal, move by move. */
  showSolution(): void {
    if (!this.#hasWork()) return;
    this.applet.session.note({ hinted: true });
    this.applet.playback.play(() => this.#followHint());
  }

  /** Gives the number of moves still to come. */
  async #followHint(): Promise<number> {
    const { applet } = this;
    const { session } = applet;
    const advice = await this.#ask();
    if (!advice || !applet.playback.isPlaying) return 0;
    if (advice.kind === 'undo') {
      const move = session.undo();
      if (move !== undefined) applet.changed({ move, isBack: true });
      return advice.remaining;
    }
    const { move, remaining, isProven } = advice;
    session.commit(move);
    applet.changed({ move, isBack: false });
    if (session.puzzle.isGoal(session.board)) return 0;
    applet.say(withMovesToGo(applet.nameOf(move), remaining - 1, isProven));
    return remaining - 1;
  }

  async #ask(): Promise<Advice<Move> | undefined> {
    if (!this.#hasWork()) return undefined;
    const turn = ++this.#turn;
    const sayIfWanted = (news: string): undefined => {
      if (turn === this.#turn) this.applet.say(news);
    };
    const slow = setTimeout(() => sayIfWanted('Thinking…'), NOTICEABLE_MS);
    const advice = await this.applet.game
      .advise()
      .catch(() => sayIfWanted('No hint can be had: the solver is not working. Try again, or reload.'));
    clearTimeout(slow);
    return turn === this.#turn ? advice : undefined;
  }

  /** Where there is nothing to solve, the status line says how things stand. */
  #hasWork(): boolean {
    const { session, isReplay } = this.applet;
    const isIdle = isReplay || session.puzzle.isGoal(session.board);
    if (isIdle) this.applet.changed();
    return !isIdle;
  }

  /** A hint starts with the name of the button to press. */
  #hintWords(advice: Advice<Move>): string {
    const { remaining } = advice;
    if (advice.kind === 'move')
      return withMovesToGo(`Hint: ${this.applet.nameOf(advice.move)}`, remaining, advice.isProven);
    return `Hint: Undo ${counted(advice.count, 'move')}, as this cannot be won. Then ${counted(remaining, 'move')} to go.`;
  }
}

function withMovesToGo(news: string, remaining: number, isProven: boolean): string {
  return `${news}${isProven ? '.' : ', at most'} ${counted(remaining, 'move')} to go.`;
}
