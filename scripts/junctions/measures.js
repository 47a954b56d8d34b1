// What makes a junction hard, and which idea it needs. Each measure looks at every position that can be reached.

/** The careful player sees a jam coming if it is fewer than this many moves away. */
const FORESIGHT = 3;

/** Wraps a recursive measure of positions, so that each is worked out once. */
function remembered(measure) {
  const known = new Map();
  return (position, ...rest) => {
    const key = `${position} ${rest}`;
    if (!known.has(key)) known.set(key, measure(position, ...rest));
    return known.get(key);
  };
}

const nextPositions = (position) => position.legalMoves().map((rock) => position.after([rock]));

export function measure(start, solver, lanes) {
  const canWin = (position) => solver.distanceFrom(position) < Infinity;
  const isWon = (position) => solver.distanceFrom(position) === 0;
  const longestPlay = remembered((position) =>
    Math.max(0, ...nextPositions(position).map((next) => 1 + longestPlay(next))),
  );
  const jamChance = remembered((position) => {
    if (isWon(position)) return 0;
    if (!canWin(position)) return 1;
    const choices = nextPositions(position).filter((next) => canWin(next) || longestPlay(next) >= FORESIGHT);
    return choices.reduce((sum, next) => sum + jamChance(next), 0) / choices.length;
  });
  const longestDeadEnd = remembered((position) =>
    Math.max(
      0,
      ...nextPositions(position).map((next) => (canWin(next) ? longestDeadEnd(next) : longestPlay(next))),
    ),
  );
  /** The fewest times that play must turn to another lane, on any way to the goal. */
  const fewestTurns = remembered((position, lastLane) => {
    if (isWon(position)) return 0;
    if (!canWin(position)) return Infinity;
    const turns = position.legalMoves().map((rock) => {
      const lane = lanes.findIndex(
        ({ cells, arrows }) => cells.includes(rock - 1) && arrows.includes(position.cells[rock - 1]),
      );
      return Number(lane !== lastLane) + fewestTurns(position.after([rock]), lane);
    });
    return Math.min(...turns);
  });
  return {
    /** How often the careful player jams. They move at random, but never toward a jam that they can see. */
    jamChance: jamChance(start),
    /** The most moves that can follow a mistake. The sooner the jam comes, the easier it is to see its cause. */
    longestDeadEnd: longestDeadEnd(start),
    /** Whether some lane has to stop half way, and wait for another. */
    mustWait: fewestTurns(start) > lanes.length,
  };
}
