import type { Hint } from './hints.ts';
import type { Mode } from './mode.ts';
import type { PlaybackState } from './playback.ts';
import type { Challenge, GameRecord } from './record.ts';
import type { ScrambleView } from './scramble-history.ts';
import type { Settings } from './settings.ts';

/** The move by which the board has just changed. `isBack` is true if it was undone. */
export interface LastMove<Move> {
  readonly move: Move;
  readonly isBack: boolean;
  /** Whether the player made it on the board, and not by Redo or a playback. */
  readonly isByHand: boolean;
  /** Whether it is the move that a hint had marked. */
  readonly isHinted?: boolean;
}

/** What a referee tells its scene. Each scene adds details of its own. */
export interface SceneDetails {
  /** The name of the scene that shows the game. */
  readonly scene: string;
}

/** The part of a snapshot that describes the game on show. */
export interface GameView<Board, Move, Details> {
  /** The puzzle's id. */
  readonly puzzle: string;
  readonly tab?: string;
  readonly address: string;
  readonly showsAddress: boolean;
  readonly isLink: boolean;
  /** The address that lets somebody else play from the same start. */
  readonly link: string;
  readonly title: string;
  readonly challenge?: Challenge<Move>;
  /** Whether another record is being watched, while the level's own game waits. */
  readonly isWatching: boolean;
  /** The moves of that waiting game. */
  readonly waitingMoves?: readonly Move[];
  readonly mode: Mode;
  readonly record: GameRecord<Move>;
  readonly scramble: ScrambleView;
  readonly start: Board;
  readonly goal: Board;
  readonly board: Board;
  readonly isBoardHidden: boolean;
  readonly moveCount: number;
  readonly isAtGoal: boolean;
  /** Whether the game has ended. `record.result` says how it went. */
  readonly isOver: boolean;
  /** Whether it was won just now. Coming back to a win, by Redo or from elsewhere, does not count. */
  readonly isFreshWin: boolean;
  readonly isTiming: boolean;
  /** While a race's clock runs: when it started, by `Clock.now`. */
  readonly runningSince?: number;
  /** It is a new object for each move, so a view can tell whether it has already shown this one. */
  readonly lastMove?: LastMove<Move>;
  readonly hint?: Hint<Move>;
  readonly playback?: PlaybackState;
  readonly can: Readonly<Record<'move' | 'undo' | 'redo' | 'hint' | 'showSolution' | 'bringBack', boolean>>;
  readonly details: Details;
}

/** All that a view needs, as values that never change afterwards. */
export interface Snapshot<Board = unknown, Move = unknown, Details = SceneDetails>
  extends GameView<Board, Move, Details> {
  /** Whether the command that has just run was a Scramble. */
  readonly isJustScrambled: boolean;
  readonly settings: Settings;
}
