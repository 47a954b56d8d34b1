import './riddles.css';
import type { ComponentChildren, VNode } from 'preact';
import { chosen } from '../../../core/settings.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { plural } from '../../../model/words.ts';
import type { Sound } from '../../../platform/sound.ts';
import { letterOf } from '../../../shell/input/keys.ts';
import { Confetti } from '../../../shell/widgets/confetti.tsx';
import { Button, classes, Embedded } from '../../../shell/widgets/elements.tsx';
import { soundOfVerdict, type Verdict } from '../../../shell/widgets/result-card.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { afterMove, BoardApplet, winNews } from '../../board/view/board-applet.tsx';
import type { BoardState } from '../../board/view/board-state.ts';
import { BoardView } from '../../board/view/board-view.tsx';
import { GoalView } from '../../board/view/goal-view.tsx';
import { GoalPanel, ShareButton, WinPanel } from '../../board/view/panels.tsx';
import { DailyButtons, dayToPlay } from '../../daily/view/daily-buttons.tsx';
import { dueWords, timingWords } from '../../daily/words.ts';
import type { RiddleDetails, RiddleSnapshot } from '../referee.ts';
import { SETS, setOf } from '../riddle.ts';
import { RIDDLES_SHOW_WANTED } from '../settings.ts';
import { AlbumBar } from './album-bar.tsx';
import { offersStar, playWords, verdictOf } from './words.ts';

/** The scene of a riddle. It counts the moves, and never tells whether they were good ones. */
export class RiddleApplet extends BoardApplet<RiddleDetails> {
  readonly #goal = new GoalView(this.stage, this.page);
  protected readonly board = new BoardView(this.stage, this.controller);

  override pressKey(event: KeyboardEvent): boolean {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    const key = isPlain && letterOf(event);
    if (key === 'r') this.controller.startOver();
    else if (key === 'n' && this.shown?.isOver) this.#goOn(this.shown);
    else return super.pressKey(event);
    return true;
  }

  protected view(snapshot: RiddleSnapshot): VNode {
    const { page, controller } = this;
    const { details, record, can, isOver, moveCount } = snapshot;
    const { riddle, daily, awards } = details;
    const fewest = riddle.solution.length;
    const verdict = verdictOf(snapshot);
    const numbered =
      typeof riddle.id === 'number'
        ? { set: `Set ${setOf(riddle.id) + 1}: ${SETS[setOf(riddle.id)].name}`, award: awards[riddle.id - 1] }
        : undefined;
    return (
      <>
        <AlbumBar page={page} snapshot={snapshot} board={this.board} daily={daily} numbered={numbered} />
        <Embedded part={this.board.element} />
        {verdict?.feat && snapshot.isFreshWin && <Confetti />}
        <div class="side">
          {verdict ? (
            this.#card(snapshot, verdict)
          ) : (
            <GoalPanel title={`Solve it in ${fewest}`} goal={this.#goal} snapshot={snapshot} fewest={fewest}>
              <div class="pips">
                {riddle.solution.map((_, index) => (
                  <span key={index} class={classes(index < moveCount && 'used')} />
                ))}
              </div>
              <p class="footnote">{offersStar(snapshot) && 'A star, if you do it with no hint.'}</p>
            </GoalPanel>
          )}
        </div>
        <Toolbar>
          <Button isEnabled={can.undo} onPress={() => controller.undo()}>
            Undo
          </Button>
          <Button
            isEnabled={record.moves.length > 0}
            isPrimary={moveCount >= fewest && !isOver}
            onPress={() => controller.startOver()}
          >
            Start over
          </Button>
          <Button isEnabled={can.hint} onPress={() => controller.hint()}>
            Hint
          </Button>
        </Toolbar>
      </>
    );
  }

  protected boardStateOf({ settings }: RiddleSnapshot): Partial<BoardState> {
    return { showsWanted: chosen(settings, RIDDLES_SHOW_WANTED) };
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
    return winNews(opening, verdict, timingWords(details.daily) ?? dueWords(details.daily));
  }

  protected override winSound(snapshot: RiddleSnapshot): Sound {
    return soundOfVerdict(verdictOf(snapshot));
  }

  #card(snapshot: RiddleSnapshot, verdict: Verdict): VNode {
    const { page } = this;
    const { details, challenge } = snapshot;
    const { daily, next } = details;
    const share = <ShareButton page={page} snapshot={snapshot} isPrimary={!next} />;
    const onward = next && (
      <Button isPrimary={!daily && !challenge} onPress={() => this.#goOn(snapshot)}>
        Next riddle
      </Button>
    );
    return (
      <WinPanel snapshot={snapshot} goal={this.#goal} verdict={verdict}>
        {daily ? (
          <>
            <DailyButtons page={page} snapshot={snapshot} daily={daily} />
            {onward}
            {!dayToPlay(daily) && (
              <Button onPress={() => page.go(`daily=${daily.date}`)}>Full scramble</Button>
            )}
          </>
        ) : challenge ? (
          [share, onward]
        ) : (
          [onward, share]
        )}
      </WinPanel>
    );
  }

  #goOn({ details: { next } }: RiddleSnapshot): void {
    if (next) this.page.go(`riddle=${next}`);
  }
}
