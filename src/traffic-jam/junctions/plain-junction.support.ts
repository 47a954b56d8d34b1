// The rule of the junctions once more, on text, sharing nothing with the model. A move is a rock's number.

/** For each arrow: the one that it may jump, and its ways as steps down and right. */
const ARROWS = {
  '>': ['<', [0, 1]],
  '<': ['>', [0, -1]],
  v: ['^', [1, 0]],
  '^': ['v', [-1, 0]],
  a: ['b', [0, 1], [1, 0]],
  b: ['a', [0, -1], [-1, 0]],
};

/** Every legal move, as `[rock, position]`. It looks back from each empty rock for who may land there. */
export function movesFrom(position) {
  const rows = position.split('/');
  const width = rows[0].length;
  const moves = [];
  for (const { index } of position.matchAll(/\./g)) {
    const row = Math.floor(index / (width + 1));
    const column = index % (width + 1);
    for (const [arrow, [jumped, ...ways]] of Object.entries(ARROWS)) {
      for (const [down, right] of ways) {
        const behind = (steps) => rows[row - steps * down]?.[column - steps * right];
        const steps = behind(1) === jumped ? 2 : 1;
        if (behind(steps) !== arrow) continue;
        const places = [...position];
        places[index] = arrow;
        places[index - steps * (down * (width + 1) + right)] = '.';
        moves.push([(row - steps * down) * width + column - steps * right + 1, places.join('')]);
      }
    }
  }
  return moves;
}

/** The position after a press on a rock, which may move nobody. */
export function pressed(position, rock) {
  return movesFrom(position).find(([from]) => from === rock)?.[1] ?? position;
}

/** For each position that can be reached: the fewest and most moves to the goal, and the most that can be made at all. */
export function searchAll(start, goal) {
  const known = new Map();
  const visit = (position) => {
    if (!known.has(position)) {
      const next = movesFrom(position).map(([, each]) => visit(each));
      known.set(position, {
        fewest: position === goal ? 0 : 1 + Math.min(...next.map(({ fewest }) => fewest)),
        most: position === goal ? 0 : 1 + Math.max(...next.map(({ most }) => most)),
        life: Math.max(0, ...next.map(({ life }) => life + 1)),
      });
    }
    return known.get(position);
  };
  visit(start);
  return known;
}

/** The rocks of a shortest win, from a position in what `searchAll` has found. */
export function shortestWay(position, known) {
  const { fewest } = known.get(position);
  if (fewest === 0) return [];
  const [rock, next] = movesFrom(position).find(([, each]) => known.get(each).fewest === fewest - 1);
  return [rock, ...shortestWay(next, known)];
}
