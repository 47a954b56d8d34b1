import './gradual-insanity.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Hint } from '../../../core/hints.ts';
import type { GameResult } from '../../../core/record.ts';
import { chosen } from '../../../core/settings.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { LAST_GAME_IS_KEPT, plural, sentences } from '../../../model/words.ts';
import { Button, classes, Embedded, ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { replyWords } from '../../board/comparison.ts';
import { SHOWS_FINISHED } from '../../board/settings.ts';
import { afterMove, BoardApplet, dotsInPlace } from '../../board/view/board-applet.tsx';
import type { BoardState } from '../../board/view/board-state.ts';
import { taughtBoard } from '../../board/view/board-state.ts';
import { BoardView } from '../../board/view/board-view.ts';
import { GoalView } from '../../board/view/goal-view.ts';
import { GoalPanel } from '../../board/view/panels.tsx';
import { DailyWeek } from '../../daily/view/daily-week.tsx';
import { dueWords, timingWords } from '../../daily/words.ts';
import { teach } from '../../teach/commands.ts';
import { breaksFinishedRows, recentlyFinished } from '../../teach/finished.ts';
import { isTeachingOn } from '../../teach/saved.ts';
import { withHintFirst } from '../../teach/teaching.ts';
import { loadMethod } from '../../teach/tutor.ts';
import { TeachCard, teachingNews } from '../../teach/view/teach-card.tsx';
import type { PlayDetails, PlaySnapshot } from '../referee.ts';
import { SHOWS_TIMER } from '../settings.ts';
import { hasStar } from '../verdict.ts';
import { MenuBar } from './menu-bar.tsx';
import { hasPrimaryButton, PatternCard } from './pattern-card.tsx';
import { Timer } from './timer.ts';

/** The scene of ordinary play: menu bar, goal and puzzle. */
export class GradualInsanity extends BoardApplet<PlayDetails> {
  readonly #goal = new GoalView(this.stage);
  readonly #timer = new Timer();
  protected readonly board = new BoardView(this.stage, this.controller);

  override stop(): void {
    super.stop();
    this.#timer.show();
  }

  protected classOf({ details }: PlaySnapshot): string {
    return classes('board-scene gradual-insanity', details.teaching && 'taught');
  }

  protected view(snapshot: PlaySnapshot): VNode {
    const { page, controller } = this;
    const { details, record, can, isOver, title, hint } = snapshot;
    const { daily } = details;
    const isTaught = isTeachingOn(record);
    const switchTeaching = (): void =>
      isTaught ? teach(controller, false) : page.whenLoaded(loadMethod(), () => teach(controller, true));
    return (
      <>
        {daily ? (
          <DailyWeek page={page} snapshot={snapshot} daily={daily} />
        ) : (
          <MenuBar page={page} snapshot={snapshot} />
        )}
        <Embedded part={this.board.element} />
        <div class="side panel">
          {isOver && record.result ? (
            <PatternCard page={page} snapshot={snapshot} result={record.result} goal={this.#goal} />
          ) : (
            <GoalPanel
              title={daily ? "Full scramble's goal" : `Goal: ${title}`}
              goal={this.#goal}
              snapshot={snapshot}
              fewest={record.isParProven ? (record.par ?? undefined) : undefined}
            >
              <span>{record.par === null ? '' : `Par ${record.par}`}</span>
              <Embedded part={this.#timer.element} />
            </GoalPanel>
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
            <Button
              isPrimary={record.deal === 'free' || (isOver && !hasPrimaryButton(snapshot))}
              onPress={() => controller.scramble()}
            >
              Scramble
            </Button>
          )}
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

  protected boardStateOf({
    details,
    hint,
    settings,
    board,
    goal,
    record,
    moveCount,
  }: PlaySnapshot): Partial<BoardState> {
    if (details.teaching) return taughtBoard(withHintFirst(hint, details.teaching));
    if (!chosen(settings, SHOWS_FINISHED) || record.deal === 'free') return {};
    return { settled: recentlyFinished(board, goal, record.moves.slice(0, moveCount)).cells };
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
    const { isOver, record, details, lastMove, moveCount, can } = snapshot;
    const hasJustSwapped = can.bringBack && !lastMove;
    if (isOver && record.result)
      return sentences(
        winWords(snapshot, record.result),
        timingWords(details.daily) ?? dueWords(details.daily),
        hasJustSwapped && LAST_GAME_IS_KEPT,
      );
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
    const news = replyWords(snapshot) ?? dueWords(details.daily);
    if (news) return news;
    if (record.counted)
      return `The same scramble again.${record.hinted ? ' You have seen a hint or a solution.' : ''}`;
    if (snapshot.challenge) return 'A friend has solved this. Drag rows and columns to match the goal.';
    if (details.daily?.win)
      return `You have solved this already, in ${plural(details.daily.win.moves, 'move')}.`;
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

function winWords(snapshot: PlaySnapshot, result: GameResult): string {
  const win = `Goal achieved in ${plural(result.moves, 'move')}`;
  if (result.hinted) return `${win}, with hints.`;
  if (snapshot.record.deal === 'gentle') return `${win}, in practice.`;
  const star = hasStar(snapshot) ? ' A star!' : '';
  return `${win}.${star}${snapshot.details.completesBar ? ' Every square is black!' : ''}`;
}
