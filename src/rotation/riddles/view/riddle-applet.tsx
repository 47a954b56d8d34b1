import './riddles.css';
import type { ComponentChildren, VNode } from 'preact';
import type { GameResult } from '../../../core/record.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { letterOf } from '../../../shell/input/keys.ts';
import { Button, classes, Embedded } from '../../../shell/widgets/elements.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { milestonesOf } from '../../board/award.ts';
import { earlierWin } from '../../board/comparison.ts';
import { afterMove, BoardApplet } from '../../board/view/board-applet.tsx';
import type { BoardState } from '../../board/view/board-state.ts';
import { BoardView } from '../../board/view/board-view.ts';
import { GoalView } from '../../board/view/goal-view.ts';
import { GoalPanel, ResultCard, ShareButtons } from '../../board/view/panels.tsx';
import { DailyButtons, DailyWeek } from '../../daily/view/daily-week.tsx';
import { timingWords } from '../../daily/words.ts';
import type { RiddleDetails, RiddleSnapshot } from '../referee.ts';
import { SetBar } from './set-bar.tsx';
import { headlineOf, playWords, smallPrintOf, winWords } from './words.ts';

/** The scene of a riddle. It counts the moves, and never tells whether they were good ones. */
export class RiddleApplet extends BoardApplet<RiddleDetails> {
  readonly #goal = new GoalView(this.stage);
  protected readonly board = new BoardView(this.stage, this.controller);

  override pressKey(event: KeyboardEvent): boolean {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    const key = isPlain && letterOf(event);
    if (key === 'r') this.controller.startOver();
    else if (key === 'n' && this.shown?.isOver) this.#goOn(this.shown);
    else return super.pressKey(event);
    return true;
  }

  protected classOf(): string {
    return 'board-scene riddles';
  }

  protected view(snapshot: RiddleSnapshot): VNode {
    const { page, controller } = this;
    const { details, record, can, isOver, moveCount } = snapshot;
    const { riddle, daily } = details;
    const fewest = riddle.solution.length;
    return (
      <>
        {daily ? (
          <DailyWeek page={page} snapshot={snapshot} daily={daily} />
        ) : (
          <SetBar page={page} snapshot={snapshot} number={Number(riddle.id)} />
        )}
        <Embedded part={this.board.element} />
        <div class="side panel">
          {isOver && record.result ? (
            this.#card(snapshot, record.result)
          ) : (
            <GoalPanel title={`Solve it in ${fewest}`} goal={this.#goal} snapshot={snapshot} fewest={fewest}>
              <div class="pips">
                {riddle.solution.map((_, index) => (
                  <span key={index} class={classes(index < moveCount && 'used')} />
                ))}
              </div>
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

  protected boardStateOf(): Partial<BoardState> {
    return {};
  }

  protected override showBoard(snapshot: RiddleSnapshot, made?: LastMove<Move>): void {
    super.showBoard(snapshot, made);
    this.#goal.show(snapshot.goal, this.dotsFor(snapshot));
  }

  protected describe(snapshot: RiddleSnapshot): ComponentChildren {
    return snapshot.isOver ? winWords(snapshot) : afterMove(snapshot, playWords(snapshot));
  }

  protected override offers(snapshot: RiddleSnapshot): ComponentChildren {
    if (snapshot.isWatching || earlierWin(snapshot)) return super.offers(snapshot);
    return !snapshot.isOver && this.#fullScramble(snapshot);
  }

  #fullScramble({ details: { daily } }: RiddleSnapshot): ComponentChildren {
    return daily && <Button onPress={() => this.page.go(`daily=${daily.date}`)}>Full scramble</Button>;
  }

  #card(snapshot: RiddleSnapshot, result: GameResult): VNode {
    const { page } = this;
    const { details, challenge } = snapshot;
    const { riddle, daily, next } = details;
    const share = !daily && <ShareButtons page={page} snapshot={snapshot} />;
    return (
      <ResultCard
        title={daily ? '' : snapshot.title}
        goal={this.#goal}
        result={result}
        challenge={challenge}
        headline={headlineOf(snapshot)}
        milestones={milestonesOf(result, { star: riddle.solution.length })}
        smallPrint={
          <>
            {riddle.name && <strong>{riddle.name}</strong>}
            <span>{timingWords(daily) ?? smallPrintOf(snapshot)}</span>
          </>
        }
      >
        {daily && <DailyButtons page={page} snapshot={snapshot} daily={daily} />}
        {challenge && share}
        {this.#fullScramble(snapshot)}
        {next && (
          <Button
            isPrimary={!daily && !challenge}
            ref={daily ? undefined : this.takeFocus}
            onPress={() => this.#goOn(snapshot)}
          >
            Next riddle
          </Button>
        )}
        {!challenge && share}
      </ResultCard>
    );
  }

  #goOn({ details: { next } }: RiddleSnapshot): void {
    if (next) this.page.go(`riddle=${next}`);
  }
}
