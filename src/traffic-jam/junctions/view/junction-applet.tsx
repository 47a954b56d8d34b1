import './junctions.css';
import type { ComponentChildren, VNode } from 'preact';
import { leastSolved } from '../../../common/series.ts';
import { AlbumBar } from '../../../common/view/album-bar.tsx';
import {
  ScoreToBeat,
  ShareButton,
  WatchTheirsButton,
  WinCard,
} from '../../../common/view/challenge-parts.tsx';
import { TryButtons, UndoAdviceButton } from '../../../common/view/try-buttons.tsx';
import { pressTryKey } from '../../../common/view/try-keys.ts';
import { undoWords } from '../../../common/view/words.tsx';
import type { Hint } from '../../../core/hints.ts';
import type { GameResult } from '../../../core/record.ts';
import { watchPar } from '../../../core/replay.ts';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Junction } from '../../../model/traffic-jam/junction.ts';
import { sentences } from '../../../model/words.ts';
import type { Sound } from '../../../platform/sound.ts';
import { Applet } from '../../../shell/applet.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { Confetti } from '../../../shell/widgets/confetti.tsx';
import { Counter } from '../../../shell/widgets/counter.tsx';
import { Button, classes, Embedded } from '../../../shell/widgets/elements.tsx';
import { soundOfVerdict, type Verdict } from '../../../shell/widgets/result-card.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { isJammed } from '../../river/rules.ts';
import { RiverView } from '../../river/view/river-view.ts';
import { nameOfRock } from '../../river/words.ts';
import { isClassic } from '../collection.ts';
import type { JunctionDetails, JunctionSnapshot } from '../referee.ts';
import { leaveJunction } from '../way-back.ts';
import { JunctionPicture } from './picture.tsx';
import {
  costOfHelp,
  describeJunction,
  detourWords,
  placeOf,
  refusalWords,
  starWords,
  verdictOf,
} from './words.tsx';

/** The scene of a junction. Its board is the river's, and the rest is as in a riddle. */
export class JunctionApplet extends Applet<Junction, number, JunctionDetails> {
  protected readonly board = new RiverView(this.stage, (rock) => this.#press(rock));
  protected readonly moveSound = 'hop';

  override pressKey(event: KeyboardEvent): boolean {
    return pressTryKey(event, this.page, this.shown, goOn) || super.pressKey(event);
  }

  protected override classOf(snapshot: JunctionSnapshot): string {
    return classes('junction', isJammed(snapshot) && 'jammed');
  }

  protected view(snapshot: JunctionSnapshot): VNode {
    const { page, controller } = this;
    const verdict = verdictOf(snapshot);
    const picture = <JunctionPicture junction={snapshot.goal} />;
    return (
      <>
        <AlbumBar
          page={page}
          snapshot={snapshot}
          board={this.board.element}
          picture={picture}
          {...placeOf(snapshot)}
        >
          <Button onPress={() => page.go(leaveJunction(controller, snapshot.address))}>River</Button>
        </AlbumBar>
        <Embedded part={this.board.element} />
        {snapshot.isFreshWin && verdict?.feat && <Confetti />}
        <div class="side">
          <div class="panel">
            {verdict ? (
              <Card page={page} snapshot={snapshot} verdict={verdict} />
            ) : (
              <Standing snapshot={snapshot} />
            )}
          </div>
        </div>
        <Toolbar>
          <TryButtons
            page={page}
            snapshot={snapshot}
            urges={isJammed(snapshot) ? 'Undo' : undefined}
            costOfHelp={costOfHelp(snapshot)}
          />
        </Toolbar>
      </>
    );
  }

  protected override offers(snapshot: JunctionSnapshot): ComponentChildren {
    const { page, controller } = this;
    return (
      <>
        <UndoAdviceButton page={page} snapshot={snapshot} />
        {isLongWin(snapshot) && <Button onPress={() => watchPar(controller)}>Watch solution</Button>}
        <WatchTheirsButton page={page} snapshot={snapshot} />
        {super.offers(snapshot)}
      </>
    );
  }

  protected showBoard(
    { title, board, goal, isAtGoal, hint }: JunctionSnapshot,
    made?: LastMove<number>,
  ): void {
    const marked = hint?.kind === 'move' ? hint.move : undefined;
    this.board.show({ name: title, board, goal, isWon: isAtGoal, hint: marked }, made !== undefined);
  }

  protected nameOf(rock: number, { board }: JunctionSnapshot): string {
    return nameOfRock(board, rock);
  }

  protected describe(snapshot: JunctionSnapshot): ComponentChildren {
    return describeJunction(snapshot);
  }

  protected override hintWords(hint: Hint<number>, snapshot: JunctionSnapshot): string {
    if (hint.kind === 'undo') return undoWords(hint.count, snapshot);
    return sentences(
      super.hintWords(hint, snapshot),
      hint.kind === 'move' && detourWords(hint.remaining, snapshot),
    );
  }

  protected override winSound(snapshot: JunctionSnapshot): Sound {
    return soundOfVerdict(verdictOf(snapshot));
  }

  /** In a jam, or once the game is over, the status line has more important news than a refusal. */
  #press(rock: number): void {
    const isMade = this.controller.play(rock);
    const { shown } = this;
    if (isMade || !shown || shown.isOver || shown.isWatching || isJammed(shown)) return;
    this.say(refusalWords(shown, rock));
  }
}

function Standing({ snapshot }: { readonly snapshot: JunctionSnapshot }): VNode {
  const { number, fewest } = snapshot.details;
  return (
    <div class="standing">
      <h2>{isClassic(number) ? `Solve it in ${fewest}` : 'Get everyone across'}</h2>
      <p>{!snapshot.isWatching && starWords(snapshot)}</p>
      <Counter moves={snapshot.moveCount} />
      <ScoreToBeat snapshot={snapshot} fewest={fewest} />
    </div>
  );
}

/** What the player most likely wants comes first. */
function Card({
  page,
  snapshot,
  verdict,
}: ViewProps<JunctionSnapshot> & { readonly verdict: Verdict }): VNode {
  const shareWin = (result: GameResult): void =>
    page.whenLoaded(import('./share.ts'), ({ shareJunction }) => shareJunction(page, snapshot, result));
  const share = <ShareButton key="share" snapshot={snapshot} share={shareWin} />;
  const next = (
    <Button key="next" isPrimary={!snapshot.challenge} onPress={() => goOn(page, snapshot)}>
      Next junction
    </Button>
  );
  return (
    <WinCard snapshot={snapshot} verdict={verdict}>
      {snapshot.challenge ? [share, next] : [next, share]}
    </WinCard>
  );
}

function isLongWin({ isOver, moveCount, details }: JunctionSnapshot): boolean {
  return isOver && moveCount > details.fewest;
}

function goOn(page: Page, { details: { awards, number } }: JunctionSnapshot): void {
  page.go(`junction=${leastSolved(awards, number)}`);
}
