import './riddles.css';
import type { ComponentChildren, VNode } from 'preact';
import { replyHeadline } from '../../../common/comparison.ts';
import { AlbumBar } from '../../../common/view/album-bar.tsx';
import { TryButtons, UndoAdviceButton } from '../../../common/view/try-buttons.tsx';
import { pressTryKey } from '../../../common/view/try-keys.ts';
import { undoWords, winNews } from '../../../common/view/words.tsx';
import type { Hint } from '../../../core/hints.ts';
import { playOrPause, stopWatching, watchPar } from '../../../core/replay.ts';
import { chosen } from '../../../core/settings.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import { describeMove, type Move } from '../../../model/rotation/move.ts';
import { plural } from '../../../model/words.ts';
import type { Sound } from '../../../platform/sound.ts';
import { Confetti } from '../../../shell/widgets/confetti.tsx';
import { Button, classes, Embedded, ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { soundOfVerdict } from '../../../shell/widgets/result-card.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { afterMove, BoardApplet } from '../../board/view/board-applet.tsx';
import type { BoardState } from '../../board/view/board-state.ts';
import { BoardView } from '../../board/view/board-view.tsx';
import { GoalView } from '../../board/view/goal-view.tsx';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { GoalPanel } from '../../board/view/panels.tsx';
import { dueWords, timingWords } from '../../daily/words.ts';
import { captionsOf } from '../captions.ts';
import type { RiddleDetails, RiddleSnapshot } from '../referee.ts';
import { RIDDLES_SHOW_WANTED } from '../settings.ts';
import { goOn } from './onward.ts';
import { hasRoomForNext, RiddleCard } from './riddle-card.tsx';
import { SolutionCard } from './solution-card.tsx';
import { costOfHelp, placeOf, playWords, slipOf, termsOf, verdictOf } from './words.ts';

/** The scene of a riddle. It counts the moves, and tells whether they were good ones only when it is asked. */
export class RiddleApplet extends BoardApplet<RiddleDetails> {
  readonly #goal = new GoalView(this.stage, this.page);
  protected readonly board = new BoardView(this.stage, this.controller);

  override pressKey(event: KeyboardEvent): boolean {
    return pressTryKey(event, this.page, this.shown, goOn) || super.pressKey(event);
  }

  protected view(snapshot: RiddleSnapshot): VNode {
    const { page } = this;
    const { details, isOver, isWatching, moveCount } = snapshot;
    const isOutOfMoves = moveCount >= details.riddle.solution.length && !isOver && !isWatching;
    return (
      <>
        <AlbumBar
          page={page}
          snapshot={snapshot}
          board={this.board.dotsElement}
          picture={<Mosaic picture={snapshot.goal} />}
          {...placeOf(snapshot)}
        />
        <Embedded part={this.board.element} />
        {snapshot.isFreshWin && verdictOf(snapshot)?.feat && <Confetti />}
        <div class="side">{this.#side(snapshot)}</div>
        <Toolbar>
          <TryButtons
            page={page}
            snapshot={snapshot}
            urges={isOutOfMoves || slipOf(snapshot) ? 'Start over' : undefined}
            costOfHelp={costOfHelp(snapshot)}
          />
          {details.endless && (
            <Button data-once isEnabled={!isOver} onPress={() => goOn(page, snapshot)}>
              Skip
            </Button>
          )}
        </Toolbar>
      </>
    );
  }

  protected override classOf({ details }: RiddleSnapshot): string {
    return details.riddle.message ? 'with-message' : '';
  }

  #side(snapshot: RiddleSnapshot): VNode {
    const goal = this.#goal;
    const verdict = verdictOf(snapshot);
    if (verdict) return <RiddleCard page={this.page} snapshot={snapshot} verdict={verdict} goal={goal} />;
    const captions = captionsFor(snapshot);
    if (captions) return <SolutionCard snapshot={snapshot} captions={captions} goal={goal} />;
    const { solution } = snapshot.details.riddle;
    return (
      <GoalPanel
        title={`Solve it in ${solution.length}`}
        goal={goal}
        snapshot={snapshot}
        fewest={solution.length}
      >
        <div class="pips">
          {solution.map((_, index) => (
            <span key={index} class={classes(index < snapshot.moveCount && 'used')} />
          ))}
        </div>
        {/* The outcome of a friend's reply needs this room. */}
        {!replyHeadline(snapshot) && <p class="footnote terms">{termsOf(snapshot)}</p>}
      </GoalPanel>
    );
  }

  protected override offers(snapshot: RiddleSnapshot): ComponentChildren {
    const { controller } = this;
    const { isOver, isWatching, playback } = snapshot;
    // Each `key` makes Preact create a new element, so that a double tap on Watch solution cannot press it.
    if (isWatching)
      return (
        <>
          <Button key="play" onPress={() => playOrPause(controller)}>
            {playback?.isPlaying ? 'Pause' : 'Play'}
          </Button>
          {/* If the player went wrong, the primary button is Start over. */}
          <Button key="back" isPrimary={!slipOf(snapshot)} onPress={() => stopWatching(controller)}>
            Back to game
          </Button>
        </>
      );
    return (
      <>
        <UndoAdviceButton page={this.page} snapshot={snapshot} />
        {isOver && <Button onPress={() => watchPar(controller)}>Watch solution</Button>}
        {isOver && !snapshot.challenge && !hasRoomForNext(snapshot) && (
          <Button onPress={() => goOn(this.page, snapshot)}>Next riddle</Button>
        )}
        {super.offers(snapshot)}
      </>
    );
  }

  protected boardStateOf(snapshot: RiddleSnapshot): Partial<BoardState> {
    const { settings, hint, record, moveCount, isWatching } = snapshot;
    const replayed = isWatching ? record.moves[moveCount - 1] : undefined;
    return {
      showsWanted: chosen(settings, RIDDLES_SHOW_WANTED),
      shaded: hint?.kind === 'clue' ? hint.move : replayed,
    };
  }

  protected override showBoard(snapshot: RiddleSnapshot, made?: LastMove<Move>): void {
    super.showBoard(snapshot, made);
    this.#goal.show(snapshot.goal, this.dotsFor(snapshot));
  }

  protected describe(snapshot: RiddleSnapshot): ComponentChildren {
    const { moveCount, details } = snapshot;
    const verdict = verdictOf(snapshot);
    if (!verdict) return afterMove(snapshot, playWords(snapshot));
    const opening = `Goal achieved in ${plural(moveCount, 'move')}${details.award === 'hinted' ? ', with hints' : ''}.`;
    if (verdict.message)
      return winNews(
        <>
          {opening}
          <ForScreenReader>{` Your friend writes: ${verdict.message}`}</ForScreenReader>
        </>,
        verdict,
      );
    const news = timingWords(details.daily) ?? dueWords(details.daily);
    // Beside two buttons, a phone has room for only one sentence.
    const isCrowded = news && (snapshot.challenge || !hasRoomForNext(snapshot));
    return winNews(isCrowded ? <ForScreenReader>{opening}</ForScreenReader> : opening, verdict, news);
  }

  protected override hintWords(hint: Hint<Move>, snapshot: RiddleSnapshot): string {
    return hint.kind === 'undo' ? undoWords(hint.count, snapshot) : super.hintWords(hint, snapshot);
  }

  /** The card shows the caption, so here it is only for screen readers. */
  protected override replayWords(snapshot: RiddleSnapshot): ComponentChildren {
    const index = snapshot.moveCount - 1;
    const caption = captionsFor(snapshot)?.[index];
    return (
      <>
        {super.replayWords(snapshot)}
        {caption && (
          <ForScreenReader>{` ${describeMove(snapshot.record.moves[index])}. ${caption}`}</ForScreenReader>
        )}
      </>
    );
  }

  protected override winSound(snapshot: RiddleSnapshot): Sound {
    return soundOfVerdict(verdictOf(snapshot));
  }
}

/** A replay has captions if it is a shortest solution. A friend's may be longer. */
function captionsFor({ isWatching, record, details: { riddle } }: RiddleSnapshot): string[] | undefined {
  const isShortest = isWatching && record.moves.length === riddle.solution.length;
  return isShortest ? captionsOf(record.moves, riddle) : undefined;
}
