// The rules once more, on plain arrays and by the names of the buttons, sharing nothing with the game.

export const JAM_SOLUTION = '5 7 8 6 4 3 5 7 9 10 8 6 4 2 1 3 5 7 9 11 10 8 6 4 2 3 5 7 9 8 6 4 5 7 6'.split(
  ' ',
);

export function rotated(board, name) {
  const [, number, way] = name.split(' ');
  const [down, across] = { left: [0, 1], right: [0, -1], up: [1, 0], down: [-1, 0] }[way];
  return board.map((cells, row) =>
    cells.map((cell, column) =>
      (across ? row : column) === number - 1
        ? board.at((row + down) % board.length).at((column + across) % cells.length)
        : cell,
    ),
  );
}

export const edgesOf = (board) => [
  ...board.flatMap((_, row) => [`Row ${row + 1} left`, `Row ${row + 1} right`]),
  ...board[0].flatMap((_, column) => [`Column ${column + 1} up`, `Column ${column + 1} down`]),
];

/** A shortest way, by breadth-first search. For small boards only. */
export function wayTo(board, goal) {
  const ways = new Map([[`${board}`, { here: board, way: [] }]]);
  for (const { here, way } of ways.values()) {
    if (`${here}` === `${goal}`) return way;
    for (const name of edgesOf(board)) {
      const next = rotated(here, name);
      if (!ways.has(`${next}`)) ways.set(`${next}`, { here: next, way: [...way, name] });
    }
  }
}

/** A position such as `>>.<<` after the person on a rock has moved; undefined if they may not. */
export function hopped(position, rock) {
  const hops = [
    ['>.', '.>', 1],
    ['><.', '.<>', 1],
    ['.<', '<.', 2],
    ['.><', '<>.', 3],
  ];
  const hop = hops.find(
    ([from, , mover]) => position.includes(from) && position.indexOf(from) + mover === rock,
  );
  return hop && position.replace(hop[0], hop[1]);
}
