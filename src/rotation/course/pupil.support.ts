/** How a pupil who knows only what the course says brings one number home, on a square numbered board. */
export function recipeFor(cells, number) {
  const side = Math.sqrt(cells.length);
  const cell = cells.indexOf(String(number));
  const row = Math.floor(cell / side);
  const column = cell % side;
  const homeRow = Math.floor((number - 1) / side);
  const homeColumn = (number - 1) % side;
  const turn = (letters) => (line, by) => {
    const ahead = (by + side) % side;
    return 2 * ahead > side
      ? Array(side - ahead).fill(letters[0] + line)
      : Array(ahead).fill(letters[1] + line);
  };
  const slide = turn('LR');
  const lower = turn('UD');
  if (cell === number - 1) return [];
  if (row === homeRow && homeColumn === 0) return slide(row, -column);
  if (homeRow === 0) {
    const below = Math.max(row, 1);
    return [lower(column, below - row), slide(below, homeColumn - column), lower(homeColumn, -below)].flat();
  }
  if (homeRow < side - 1) {
    const dip = Number(row === homeRow);
    const aside = Number(column === homeColumn);
    const depth = row + dip - homeRow;
    const intoPlace = slide(row + dip, homeColumn - column - aside);
    const back = [lower(homeColumn, -depth), lower(column, -dip)];
    return [lower(column, dip), slide(row, aside), lower(homeColumn, depth), intoPlace, ...back].flat();
  }
  if (homeColumn === side - 2) {
    const up = lower(homeColumn, -1);
    const down = lower(homeColumn, 1);
    const left = slide(row, -1);
    return [up, left, left, down, left, up, left, down, left].flat();
  }
  const up = lower(column, -1);
  const down = lower(column, 1);
  const spare = column === side - 1 ? side - 2 : side - 1;
  const slides = [column - homeColumn, homeColumn - spare, spare - column].map((by) => slide(row, by));
  return [up, slides[0], down, slides[1], up, slides[2], down].flat();
}
