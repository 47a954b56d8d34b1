/** The shortest solution so far. */
export class Shortest {
  moves: readonly number[] = [];
  /** Infinite until there is a solution. */
  length = Infinity;

  offer(moves: readonly number[] | undefined): void {
    if (!moves || moves.length >= this.length) return;
    this.moves = moves;
    this.length = moves.length;
  }
}
