// Fills a shape of rocks with arrows. A lane is a row or a column of at least three rocks, without water between.

const MOST_EMPTY_ROCKS = 3;

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Each lane has its cells in order, and its two arrows: the one that goes along them, and the one that comes back. */
export function lanesOf({ rows, columns, cells }) {
  const lanesIn = (line, arrows) => {
    const text = line.map((cell) => (cells[cell] === '#' ? '#' : '.')).join('');
    return [...text.matchAll(/\.{3,}/g)].map(({ index, 0: { length } }) => ({
      cells: line.slice(index, index + length),
      arrows,
    }));
  };
  return [
    ...upTo(rows).flatMap((row) =>
      lanesIn(
        upTo(columns).map((column) => row * columns + column),
        '><',
      ),
    ),
    ...upTo(columns).flatMap((column) =>
      lanesIn(
        upTo(rows).map((row) => row * columns + column),
        'v^',
      ),
    ),
  ];
}

/** The ways to line up a lane's own arrows, so that each faces the far half, and each group begins at its end. */
function lineUps({ cells: { length }, arrows: [forward, back] }) {
  const all = upTo(length).reduce(
    (starts, index) => {
      const towardFarHalf = [2 * index < length - 1 && forward, '.', 2 * index > length - 1 && back];
      return starts.flatMap((start) => towardFarHalf.filter(Boolean).map((arrow) => [...start, arrow]));
    },
    [[]],
  );
  return all.filter((arrows) => {
    const ends = [arrows[0], arrows.at(-1)];
    return (
      ends.join('') !== '..' &&
      [forward, back].every((arrow) => arrows.includes(arrow) === ends.includes(arrow))
    );
  });
}

/** An arrow covers two rocks in a jump, and each pair that must pass makes one jump. */
function movesAlong(lineUp, [forward, back]) {
  const count = (arrow) => lineUp.filter((each) => each === arrow).length;
  const distances = lineUp.map((arrow, index) =>
    arrow === '.' ? 0 : Math.abs(lineUp.length - 1 - 2 * index),
  );
  return distances.reduce((sum, distance) => sum + distance) - count(forward) * count(back);
}

/**
 * Every start and goal on the lanes that would take this many moves, whether or not it can be won. In the goal, each
 * arrow stands as far from the end of its lane as it began from the other end.
 */
export function* fillings([lane, ...others], moves, start, goal = start) {
  if (!lane) {
    const emptyRocks = start.filter((place) => place === '.').length;
    if (moves === 0 && emptyRocks > 0 && emptyRocks <= MOST_EMPTY_ROCKS) yield { start, goal };
    return;
  }
  for (const lineUp of lineUps(lane)) {
    const nextStart = withArrows(start, lane.cells, lineUp);
    const nextGoal = withArrows(goal, lane.cells.toReversed(), lineUp);
    const movesLeft = moves - movesAlong(lineUp, lane.arrows);
    if (nextStart && nextGoal && movesLeft >= 0) yield* fillings(others, movesLeft, nextStart, nextGoal);
  }
}

/** The places with a lane's arrows added. It is undefined if an arrow of another lane has taken one of the rocks. */
function withArrows(places, cells, lineUp) {
  const filled = [...places];
  for (const [index, arrow] of lineUp.entries()) {
    if (arrow === '.') continue;
    if (filled[cells[index]] !== '.') return undefined;
    filled[cells[index]] = arrow;
  }
  return filled;
}

/** Counts what spoils the look of a start: a lane whose groups differ in size, and a gap within a group. */
export function untidiness(lanes, start) {
  const faults = lanes.map(({ cells, arrows }) => {
    const [forward, back] = arrows;
    const own = cells.map((cell) => start[cell]).filter((place) => `${arrows}.`.includes(place));
    const count = (arrow) => own.filter((place) => place === arrow).length;
    const hasGap = own.join('').includes(`.${forward}`) || own.join('').includes(`${back}.`);
    return Math.abs(count(forward) - count(back)) + 2 * Number(hasGap);
  });
  return faults.reduce((sum, count) => sum + count);
}
