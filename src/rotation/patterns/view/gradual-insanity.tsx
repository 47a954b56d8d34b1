import './gradual-insanity.css';
import type { ComponentChildren, VNode } from 'preact';
import { replyWords } from '../../../common/comparison.ts';
import { AlbumBar } from '../../../common/view/album-bar.tsx';
import { winNews } from '../../../common/view/words.tsx';
import type { Hint } from '../../../core/hints.ts';
import { watchPar } from '../../../core/replay.ts';
import { chosen } from '../../../core/settings.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { LAST_GAME_IS_KEPT, plural, sentences } from '../../../model/words.ts';
import type { Sound } from '../../../platform/sound.ts';
import { Confetti } from '../../../shell/widgets/confetti.tsx';
import { Button, classes, Embedded, ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { soundOfVerdict, type Verdict } from '../../../shell/widgets/result-card.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { SHOWS_FINISHED } from '../../board/settings.ts';
import { afterMove, BoardApplet, dotsInPlace } from '../../board/view/board-applet.tsx';
import type { BoardState } from '../../board/view/board-state.ts';
import { taughtBoard } from '../../board/view/board-state.ts';
import { BoardView } from '../../board/view/board-view.tsx';
import { GoalView } from '../../board/view/goal-view.tsx';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { GoalPanel } from '../../board/view/panels.tsx';
import { placeOfDaily } from '../../daily/view/album-place.ts';
import { dueWords, solvedWords, timingWords } from '../../daily/words.ts';
import { teach } from '../../teach/commands.ts';
import { breaksFinishedRows, recentlyFinished } from '../../teach/finished.ts';
import { isTeachingOn } from '../../teach/saved.ts';
import { withHintFirst } from '../../teach/teaching.ts';
import { loadMethod } from '../../teach/tutor.ts';
import { TeachCard, teachingNews } from '../../teach/view/teach-card.tsx';
import type { PlayDetails, PlaySnapshot, WarmUpBoard } from '../referee.ts';
import { PATTERNS_SHOW_WANTED, SHOWS_TIMER } from '../settings.ts';
import { MenuBar } from './menu-bar.tsx';
import { PatternCard } from './pattern-card.tsx';
import { Timer } from './timer.ts';
import { canStillWinStar, verdictOf } from './verdict.ts';

const WATCH_PAR_WARNING = "Watch par gives up this scramble's star.";

/** The scene of ordinary play: menu bar, goal and puzzle. */
export class GradualInsanity extends BoardApplet<PlayDetails> {
  readonly #goal = new GoalView(this.stage, this.page);
  readonly #timer = new Timer();
  protected readonly board = new BoardView(this.stage, this.controller);

  override stop(): void {
    super.stop();
    this.#timer.show();
  }

  protected override classOf({ details }: PlaySnapshot): string {
    return classes('patterns', !details.daily && 'with-menu-bar', details.teaching && 'taught');
  }

  protected view(snapshot: PlaySnapshot): VNode {
    const { page, controller } = this;
    const { details, record, can, isOver, hint } = snapshot;
    const { daily, warmUp } = details;
    const verdict = verdictOf(snapshot);
    const isTaught = isTeachingOn(record);
    const switchTeaching = (): void =>
      isTaught ? teach(controller, false) : page.whenLoaded(loadMethod(), () => teach(controller, true));
    return (
      <>
        {daily ? (
          <AlbumBar
            page={page}
            snapshot={snapshot}
            board={this.board.dotsElement}
            picture={<Mosaic picture={snapshot.goal} />}
            {...placeOfDaily(snapshot.title, daily)}
          />
        ) : (
          <MenuBar page={page} snapshot={snapshot} />
        )}
        <Embedded part={this.board.element} />
        {verdict?.feat && snapshot.isFreshWin && <Confetti />}
        <div class="side">
          {verdict ? (
            <PatternCard page={page} snapshot={snapshot} verdict={verdict} goal={this.#goal} />
          ) : (
            this.#goalPanel(snapshot)
          )}
          {details.teaching && (
            <TeachCard teaching={withHintFirst(hint, details.teaching)} showsKey={details.showsKey} />
          )}
        </div>
        <Toolbar>
          {daily ? (
            <Button isEnabled={record.moves.length > 0 && !isOver} onPress={() => controller.tryAgain()}>
              Start over
            </Button>
          ) : (
            <Button isPrimary={record.deal === 'free'} onPress={() => controller.scramble()}>
              Scramble
            </Button>
          )}
          {this.historyButtons(snapshot, warmUp && isAstray(snapshot, warmUp))}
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

  #goalPanel(snapshot: PlaySnapshot): VNode {
    const { details, record } = snapshot;
    const title = details.daily ? 'Full scramble' : snapshot.title;
    return (
      <GoalPanel
        title={details.warmUp ? 'Match the goal' : title}
        goal={this.#goal}
        snapshot={snapshot}
        fewest={record.isParProven ? (record.par ?? undefined) : undefined}
      >
        <p class="footnote">
          {details.warmUp && `Warm-up ${details.warmUp.count}`}
          {record.par !== null && !details.warmUp && (
            <>
              <span>{`Par ${record.par}`}</span>, the computer's score
            </>
          )}
        </p>
        <Embedded part={this.#timer.element} />
      </GoalPanel>
    );
  }

  protected override offers(snapshot: PlaySnapshot): ComponentChildren {
    const { isOver, record, details } = snapshot;
    return (
      <>
        {isOver && record.par !== null && !details.warmUp && (
          <Button
            aria-description={canStillWinStar(snapshot) ? WATCH_PAR_WARNING : undefined}
            onPress={() => watchPar(this.controller)}
          >
            Watch par
          </Button>
        )}
        {super.offers(snapshot)}
      </>
    );
  }

  protected override winSound(snapshot: PlaySnapshot): Sound {
    return soundOfVerdict(verdictOf(snapshot));
  }

  protected boardStateOf(snapshot: PlaySnapshot): Partial<BoardState> {
    const { details, hint, settings, board, start, goal, record, moveCount } = snapshot;
    const showsWanted = chosen(settings, PATTERNS_SHOW_WANTED);
    if (details.teaching) return { showsWanted, ...taughtBoard(withHintFirst(hint, details.teaching)) };
    if (details.warmUp) {
      const { handAt: cell, solution } = details.warmUp;
      const showsHand = cell !== undefined && board.equals(start);
      return { showsWanted, hand: showsHand ? { cell, move: solution[0] } : undefined };
    }
    if (!chosen(settings, SHOWS_FINISHED) || record.deal === 'free') return { showsWanted };
    return { showsWanted, settled: recentlyFinished(board, goal, record.moves.slice(0, moveCount)).cells };
  }

  protected override hintWords(hint: Hint<Move>, snapshot: PlaySnapshot): string {
    const isShortcut =
      hint.kind === 'move' && hint.way && breaksFinishedRows(snapshot.board, snapshot.goal, hint.way);
    const remark = isShortcut ? ' This shortcut breaks finished rows. Teach me keeps them.' : '';
    return super.hintWords(hint, snapshot) + remark;
  }

  protected override showBoard(snapshot: PlaySnapshot, made?: LastMove<Move>): void {
    const { goal, record, settings, mode, isTiming } = snapshot;
    super.showBoard(snapshot, made);
    this.#goal.show(goal, this.dotsFor(snapshot));
    this.#timer.show(
      chosen(settings, SHOWS_TIMER) && mode.clock !== 'none' ? record.playedMs : undefined,
      isTiming,
    );
  }

  protected describe(snapshot: PlaySnapshot): ComponentChildren {
    const { record, details, lastMove, moveCount, can } = snapshot;
    const hasJustSwapped = can.bringBack && !lastMove;
    const verdict = verdictOf(snapshot);
    if (verdict) return describeWin(snapshot, verdict);
    if (details.teaching) return teachingNews(details.teaching);
    if (details.warmUp)
      return afterMove(
        snapshot,
        isAstray(snapshot, details.warmUp) ? 'Not yet. Play on, or press Undo.' : details.warmUp.advice,
      );
    if (record.deal === 'free')
      return lastMove
        ? afterMove(snapshot, 'Free play: press Scramble to begin.')
        : 'Press Scramble to begin, then restore the goal.';
    if (details.suggestsTeaching)
      return afterMove(snapshot, 'Stuck on the last row? Teach me shows the trick.');
    if (lastMove) return afterMove(snapshot, dotsInPlace(snapshot));
    if (moveCount > 0)
      return hasJustSwapped ? LAST_GAME_IS_KEPT : `Your game goes on. ${dotsInPlace(snapshot)}`;
    const news = replyWords(snapshot) ?? dueWords(details.daily);
    if (news) return news;
    if (record.counted)
      return `The same scramble again.${record.hinted ? ' You have seen a hint or a solution.' : ''}`;
    if (snapshot.challenge) return 'A friend has solved this. Drag rows and columns to match the goal.';
    const solved = solvedWords(details.daily);
    if (solved) return solved;
    if (record.hinted && !hasJustSwapped)
      return 'You have had a hint on this scramble, so a win counts as hinted.';
    if (!hasJustSwapped) return 'Match the goal: drag a row or column, or use the arrows beside it.';
    return (
      <>
        {!details.daily && <ForScreenReader>Scrambled. </ForScreenReader>}
        {LAST_GAME_IS_KEPT}
      </>
    );
  }
}

/** Whether the player has made as many moves as this board needs, and has not won. */
function isAstray({ moveCount, isOver }: PlaySnapshot, { solution }: WarmUpBoard): boolean {
  return moveCount >= solution.length && !isOver;
}

function describeWin(snapshot: PlaySnapshot, verdict: Verdict): VNode {
  const { record, moveCount, details, can } = snapshot;
  const manner = record.result?.hinted ? ', with hints' : record.deal === 'gentle' ? ', in practice' : '';
  const rest = sentences(
    timingWords(details.daily) ?? dueWords(details.daily),
    canStillWinStar(snapshot) && WATCH_PAR_WARNING,
    can.bringBack && LAST_GAME_IS_KEPT,
  );
  return winNews(`Goal achieved in ${plural(moveCount, 'move')}${manner}.`, verdict, rest);
}
