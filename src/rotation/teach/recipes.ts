interface Recipe {
  readonly title: string;
  readonly steps: readonly string[];
  readonly notes: readonly string[];
}

/** The whole method in brief, for somebody who has learnt it and forgotten a part. */
export const RECIPES = {
  slide: {
    title: 'Slide: the top row',
    steps: [
      'Slide the dot’s row until the dot is under its place.',
      'Move that column up until the dot is home.',
    ],
    notes: ['If the dot starts in the top row, move its column down by 1 first.'],
  },
  fetch: {
    title: 'Fetch: the middle rows',
    steps: [
      'Move the column of the dot’s place down, until the place is in the same row as the dot.',
      'Slide the dot into that column.',
      'Move the column back up.',
    ],
    notes: [
      'If the dot starts straight under its place, slide the dot aside first.',
      'If the dot starts in the same row as its place, move the dot’s column down by 1 first. Move that column back up at the end. The first dot of a row can simply slide home.',
    ],
  },
  'cycle-three': {
    title: 'Cycle three: the last row',
    steps: [
      'Move the next dot’s column up by 1. Use only this column from now on.',
      'Slide the last row until the dot’s place is under the dot. That place comes straight after the row’s finished dots.',
      'Move the column down.',
      'Slide a helper into the column. A helper is any other unfinished dot of the row, but never the dot that has come round from the top.',
      'Move the column up.',
      'Slide the row until its finished dots are home.',
      'Move the column down.',
    ],
    notes: ['The first dot of the last row needs no trick: just slide that dot home.'],
  },
  'swap-two': {
    title: 'Swap two: the last two dots',
    steps: ['Up, left 2, down.', 'Left, up, left, down.', 'Left.'],
    notes: [
      '“Left” slides the last row. “Up” and “down” always move the second last column.',
      'Do “left, up, left, down” twice on a board 6 wide, and three times on a board 8 wide. The trick does not work on a board 5 or 7 wide, but a numbered 5×5 never needs a swap.',
    ],
  },
  pictures: {
    title: 'Pictures',
    steps: [
      'Go from left to right, top row first, and find the first place that differs from the goal.',
      'Pick any unfinished dot of the colour that the goal has there. The quickest is in a lower row and another column.',
      'Use the trick for that place’s row.',
    ],
    notes: [
      'If only the last two dots are wrong, find a finished dot of one of their colours in the last row. Use Cycle three to bring that dot to the wrong place that needs its colour. The helper is the wrong dot of that colour. If the last row has no such finished dot, use Swap two. On a board of odd width that fails, and Teach me shows another way.',
    ],
  },
} satisfies Record<string, Recipe>;

export type RecipeName = keyof typeof RECIPES;
