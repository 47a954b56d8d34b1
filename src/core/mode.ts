/** The rules of play that are the same for every puzzle: what is visible, what is allowed, and when a game ends. */
export interface Mode {
  /** Whether any legal move can be made, or only the next one of the record. */
  readonly moves: 'any' | 'recorded';
  readonly hasUndo: boolean;
  readonly hasHints: boolean;
  /**
   * What makes a game count as hinted, if it has happened before on the same scramble. 'any sight' includes playing
   * or watching it.
   */
  readonly hintedBy: 'nothing' | 'a hint today' | 'a hint' | 'any sight';
  /** Whether reaching the goal ends the game, or the player says when it is done. */
  readonly ending: 'goal' | 'done';
  /** Whether the board is hidden from the first move to the end. */
  readonly hidesBoard: boolean;
  /** 'in view' pauses while the board is out of view. 'from the first move' and 'from the deal' never pause. */
  readonly clock: 'in view' | 'from the first move' | 'from the deal' | 'none';
  /** When the search for par begins. */
  readonly par: 'at once' | 'at the end' | 'none';
  /** Whether a game goes to Recent games when another takes its slot. */
  readonly keepsGames: boolean;
  /** How long a replay shows each move, unless it has very many. */
  readonly replayMs: number;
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
  replayMs: 500,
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

/** With a clock that never pauses, the record keeps the time of each move, in `stamps`. */
export function timesEachMove({ clock }: Mode): boolean {
  return clock === 'from the first move' || clock === 'from the deal';
}
