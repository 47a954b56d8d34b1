import './gradual-insanity.css';
import type { ComponentChildren, VNode } from 'preact';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { LAST_GAME_IS_KEPT, movesAgainstPar } from '../../../model/words.ts';
import { Button, classes, Live, Unseen } from '../../../shell/widgets/elements.tsx';
import { Counter, Toolbar, usePicture } from '../../../shell/widgets/painted.tsx';
import { afterMove, BoardApplet, dotsInPlace } from '../../board/view/board-applet.tsx';
import { BoardView } from '../../board/view/board-view.ts';
import type { BoardLook } from '../../board/view/dot-paint.ts';
import { GoalView } from '../../board/view/goal-view.ts';
import { loadMethod } from '../../teach/tutor.ts';
import { TeachCard, taughtBoard, teachingNews } from '../../teach/view/teach-card.tsx';
import type { PlayDetails, PlaySnapshot } from '../referee.ts';
import { awardOf } from '../results.ts';
import { MenuBar } from './menu-bar.tsx';
import { primaryOf, ResultCard } from './result-card.tsx';
import { Timer } from './timer.ts';

/** The scene of ordinary play: menu bar, goal and puzzle. */
export class GradualInsanity extends BoardApplet<PlayDetails> {
  readonly #goal = new GoalView(this.stage);
  readonly #timer = new Timer();
  protected readonly board = new BoardView(this.stage, this.controller);
  /** On the very first visit, until the first scramble. */
  #offersCourse = this.page.isFirstVisit;

  override stop(): void {
    super.stop();
    this.#timer.show();
  }

  protected classOf({ isOver, details }: PlaySnapshot): string {
    return classes(
      'board-scene gradual-insanity',
      isOver && 'won',
      details.teaching && 'taught',
      isOver && details.daily && 'daily',
    );
  }

  protected view(snapshot: PlaySnapshot): VNode {
    const { page, controller } = this;
    const { details, record, can, isOver, title, moveCount } = snapshot;
    const isTaught = record.taughtFrom !== undefined;
    const switchTeaching = (): void =>
      isTaught ? controller.teach(false) : page.withModule(loadMethod(), () => controller.teach(true));
    return (
      <>
        <MenuBar page={page} snapshot={snapshot} />
        <Live part={this.board.element} />
        <div class="side">
          <div class="summary">
            {isOver && <CardBacking />}
            <h2 class="goal-title">{isOver ? title : `Goal: ${title}`}</h2>
            <Live part={this.#goal.room} />
            <Counter moves={moveCount} />
            <div class="against">
              <span>{record.par === null || isOver ? '' : `Par ${record.par}`}</span>
              <Live part={this.#timer.element} />
            </div>
            {isOver && <ResultCard page={page} snapshot={snapshot} />}
          </div>
          {details.teaching && <TeachCard teaching={details.teaching} />}
        </div>
        <Toolbar>
          <Button
            isPrimary={record.deal === 'free' || (isOver && !primaryOf(snapshot))}
            onPress={() => controller.scramble()}
          >
            Scramble
          </Button>
          {this.historyButtons(snapshot)}
          <Button isEnabled={can.hint} onPress={() => controller.hint()}>
            Hint
          </Button>
          <Button
            isEnabled={can.hint}
            isPrimary={details.suggestsTeaching}
            aria-pressed={isTaught}
            onPress={switchTeaching}
          >
            Teach me
          </Button>
        </Toolbar>
      </>
    );
  }

  protected lookOf({ details, hint }: PlaySnapshot): Partial<BoardLook> {
    return taughtBoard(details.teaching, hint === undefined);
  }

  protected override paintBoard(snapshot: PlaySnapshot, made?: LastMove<Move>): void {
    const { goal, record, settings, mode, isTiming } = snapshot;
    super.paintBoard(snapshot, made);
    this.#goal.show(goal, this.dotsFor(snapshot));
    this.#timer.show(settings.showsTimer && mode.clock !== 'none' ? record.playedMs : undefined, isTiming);
  }

  protected override offers(snapshot: PlaySnapshot): ComponentChildren {
    this.#offersCourse &&= snapshot.record.deal === 'free';
    if (!this.#offersCourse || snapshot.can.bringBack) return super.offers(snapshot);
    return <Button onPress={() => this.page.go('learn')}>Learn</Button>;
  }

  protected describe(snapshot: PlaySnapshot): ComponentChildren {
    const { isOver, record, details, lastMove, moveCount, left, can } = snapshot;
    const hasJustSwapped = can.bringBack && !lastMove;
    if (isOver) return `${winWords(snapshot)}${hasJustSwapped ? ` ${LAST_GAME_IS_KEPT}` : ''}`;
    if (details.teaching) return teachingNews(details.teaching);
    if (record.deal === 'free')
      return lastMove
        ? afterMove(snapshot, 'Free play: press Scramble to begin.')
        : 'Press Scramble to begin, then restore the goal.';
    if (details.suggestsTeaching)
      return afterMove(snapshot, 'Stuck on the last row? Teach me shows the trick.');
    if (lastMove) return afterMove(snapshot, dotsInPlace(snapshot));
    if (moveCount > 0)
      return hasJustSwapped ? LAST_GAME_IS_KEPT : `Your game goes on. ${dotsInPlace(snapshot)}`;
    if (left?.startsWith('daily='))
      return 'You have left the daily. This is another scramble of its pattern.';
    if (record.counted) return `The same scramble again${record.hinted ? ', with hints' : ''}.`;
    if (!hasJustSwapped) return 'Match the goal: drag a row or column, or use the arrows beside it.';
    return (
      <>
        <Unseen>Scrambled. </Unseen>
        {LAST_GAME_IS_KEPT}
      </>
    );
  }
}

/** On a win the panel becomes a card. The counter is on the canvas, so the card must be too, and lie behind it. */
function CardBacking(): VNode {
  const [ref] = usePicture<HTMLDivElement>((brush, { box }) => brush.well(box), 'behind');
  return <div class="backing" ref={ref} />;
}

function winWords({ record, details, moveCount }: PlaySnapshot): string {
  const win = `Goal achieved in ${movesAgainstPar(moveCount, record.par)}`;
  if (record.result?.hinted) return `${win}, with hints.`;
  if (record.deal === 'gentle') return `${win}, in practice.`;
  const star = details.builtInId && awardOf(record) === 'star' ? ' A star!' : '';
  return `${win}.${star}${details.completesBar ? ' Every square is black!' : ''}`;
}
