/** A way of playing, as data: what is visible, what is allowed, and when a game ends. */
export interface Mode {
  /** Whether any legal move can be made, or only the next one of the record. */
  readonly moves: 'any' | 'recorded';
  readonly hasUndo: boolean;
  readonly hasHints: boolean;
  /** What in its scramble's past makes a game count as aided. */
  readonly hintedBy: 'nothing' | 'a hint today' | 'a hint' | 'any sight';
  /** Whether reaching the goal ends the game, or the player says when it is done. */
  readonly ending: 'goal' | 'done';
  /** Whether the board is hidden from the first move to the end. */
  readonly hidesBoard: boolean;
  /** Whether the clock runs only while the game is in view, or from some moment on without a pause. */
  readonly clock: 'in view' | 'from the first move' | 'from the deal' | 'none';
  readonly par: 'at once' | 'at the end' | 'none';
  /** Whether a game that is displaced goes to Recent games. */
  readonly keepsGames: boolean;
}

export const ORDINARY: Mode = {
  moves: 'any',
  hasUndo: true,
  hasHints: true,
  hintedBy: 'a hint',
  ending: 'goal',
  hidesBoard: false,
  clock: 'in view',
  par: 'at once',
  keepsGames: true,
};

export const REPLAY: Mode = {
  ...ORDINARY,
  moves: 'recorded',
  hasHints: false,
  hintedBy: 'nothing',
  clock: 'none',
  par: 'none',
  keepsGames: false,
};

/** Under a clock that never pauses, each move is stamped with its time. */
export function timesEachMove({ clock }: Mode): boolean {
  return clock === 'from the first move' || clock === 'from the deal';
}
