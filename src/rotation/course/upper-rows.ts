import { type Chapter, SIXTEEN } from './chapter.ts';

export const MOVING: Chapter = {
  id: 'moving',
  name: 'Moving',
  title: 'Moving and wrapping',
  goal: SIXTEEN,
  recipes: ['slide'],
  demonstration: {
    start: '7,12,4,9/14,3,10,6/11,16,8,1/5,13,2,15',
    aim: 1,
    script: [
      [
        'R2',
        'The aim of the game is to move every dot to its place in the goal. The dot with the ring, 1, belongs in the dashed ring.',
      ],
      [
        'U0',
        'The row slid, so 1 dropped off one end and came back at the other. Columns move in the same way.',
      ],
      ['U0', 'One more move brings 1 to its place. A dot that is in its place is called home.'],
    ],
    ending:
      '1 is home. When a dot and all the dots before it are home, they are finished, and turn into squares.',
  },
  guided: [
    {
      start: '10,5,15,8/6,13,1,11/3,9,16,4/12,7,14,2',
      aim: 1,
      opening: 'You can drag a row, or press the marked arrow.',
      ending: 'Every move shifts one row or one column. The next board has no rings to help you.',
    },
  ],
  trial: {
    task: 'Bring 1 home, to the top left corner.',
    from: 0,
    aim: 1,
    needs: ['Slide under', 'Column up'],
    ending: 'You can now take any dot anywhere.',
  },
};

export const TOP_ROW: Chapter = {
  id: 'top-row',
  name: 'Slide',
  title: 'Slide: the top row',
  goal: SIXTEEN,
  recipes: ['slide'],
  demonstration: {
    start: '1,12,7,9/14,6,10,4/11,16,8,2/5,13,3,15',
    aim: 2,
    script: [
      [
        'L2 L2',
        'The dots go home in order, so 2 is next. The row that 2 is in slides until 2 is under the dashed ring.',
      ],
      ['U1 U1', 'The column goes up until 2 is home. That column has no squares, so no finished dot moves.'],
    ],
    ending: '1 and 2 are finished. This trick is called Slide: slide under, then column up.',
  },
  guided: [
    {
      start: '1,2,7,9/14,13,10,4/3,12,11,16/5,6,8,15',
      aim: 3,
      opening: '1 and 2 are finished, so 3 is next.',
      ending: 'That is the usual Slide. A dot that starts in the top row needs one move more.',
    },
    {
      start: '1,2,9,3/14,13,10,7/4,12,11,16/5,6,8,15',
      aim: 3,
      opening: 'Sliding the top row would move 1 and 2, so 3 must get out of that row.',
      ending: 'When the next dot is in the top row but not home, move its column down first.',
    },
  ],
  trial: {
    task: 'Finish the top row: 1, then 2, 3 and 4.',
    from: 0,
    aim: 4,
    needs: ['Dot down', 'Slide under', 'Slide under', 'Slide under'],
    ending: 'Slide finishes the top row of any board.',
  },
};

export const FETCH: Chapter = {
  id: 'fetch',
  name: 'Fetch',
  title: 'Fetch: the middle rows',
  goal: SIXTEEN,
  recipes: ['fetch'],
  demonstration: {
    start: '1,2,3,4/5,6,14,11/7,16,9,13/10,8,15,12',
    aim: 7,
    script: [
      [
        'D2',
        '7 is next, but Slide would break the top row. So the dashed ring goes down to fetch 7, and its whole column goes too.',
      ],
      ['R2 R2', 'The top row is broken, but only for a moment. 7 slides into the dashed ring.'],
      ['U2', 'The column goes back up as far as it came down. That mends the top row, and takes 7 home.'],
    ],
    ending: 'That is Fetch: column down, dot in, column up. Fetch works in every row but the last.',
  },
  guided: [
    {
      start: '1,2,3,4/5,12,9,15/13,10,16,8/11,14,6,7',
      aim: 6,
      opening: '6 is next, so the dashed ring goes to fetch 6.',
      ending: 'That is the usual Fetch. On the next two boards, the dot must get out of the way first.',
    },
    {
      start: '1,2,3,4/5,6,13,10/15,9,7,12/8,16,11,14',
      aim: 7,
      opening: '7 and the dashed ring are in one column, where they can never meet.',
      ending: 'When the next dot is straight under its place, slide the dot aside first.',
    },
    {
      start: '1,2,3,4/5,11,16,6/14,8,12,9/7,15,10,13',
      aim: 6,
      opening: 'Sliding row 2 would move the finished 5, so 6 must get out of that row.',
      ending:
        'When the next dot is in the same row as its place, move the dot down first. At the end, both columns go back up.',
    },
  ],
  trial: {
    task: 'Finish the second row: 5, then 6, 7 and 8. The top row must end up whole.',
    from: 4,
    aim: 8,
    needs: ['Dot down', 'Dot aside', 'fetch', 'fetch', 'fetch'],
    ending: 'Fetch finishes every middle row, on a board of any size.',
  },
};
