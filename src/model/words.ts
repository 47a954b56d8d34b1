/** "1 move", "2 moves". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** 83,400 ms is "1:23". */
export function writeMinutes(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
}

export function movesAgainstPar(moves: number, par: number | null): string {
  return `${plural(moves, 'move')}${par === null ? '' : ` (par ${par})`}`;
}

export const LAST_GAME_IS_KEPT = 'Your last game is in Recent games.';
