import { type Chapter, SIXTEEN } from './chapter.ts';

const FOUR_ROWS = '1,2,3,4,5/6,7,8,9,10/11,12,13,14,15/16,17,18,19,20';
const LAST_TWO_SWAPPED = '1,2,3,4/5,6,7,8/9,10,11,12/13,14,16,15';

// A last row has few arrangements, so the boards to do alone begin in the row before it.

/** It is taught five wide, where there is a choice of helpers and the row never ends in a swap. */
export const CYCLE_THREE: Chapter = {
  id: 'cycle-three',
  name: 'Cycle three',
  title: 'Cycle three: the last row',
  goal: `${FOUR_ROWS}/21,22,23,24,25`,
  recipes: ['cycle-three', 'fetch'],
  demonstration: {
    start: `${FOUR_ROWS}/21,24,25,22,23`,
    aim: 22,
    script: [
      [
        'U3',
        'Fetch needs a row underneath, so the last row has its own trick. 22 is next, and its column goes up one step.',
      ],
      [
        'R4 R4',
        '22 waits above the last row. The place for 22 is straight after 21, and the row slides until that place is under 22.',
      ],
      ['D3', 'The same column comes down. That puts 22 next to 21, but pushes 24 round to the top.'],
      [
        'L4',
        'Getting 24 back takes a helper: any other unfinished dot of the row. Here 25 slides into the column.',
      ],
      ['U3', 'The column goes up again. The helper, 25, goes above the last row, and 24 comes back.'],
      ['L4', 'The last row slides until 21 and 22 are home.'],
      ['D3', 'The column comes down for the last time, which mends all the rows above.'],
    ],
    ending: '22 is home. This trick changes the places of just three dots, so its name is Cycle three.',
  },
  guided: [
    {
      start: `${FOUR_ROWS}/23,22,21,25,24`,
      aim: 21,
      opening: 'The first dot of the last row needs no trick.',
      ending: '21 is home. The other dots of the last row need Cycle three.',
    },
    {
      start: `${FOUR_ROWS}/21,25,24,23,22`,
      aim: 22,
      opening: '22 is next, so its column is the one for the whole trick.',
      ending: 'One column goes up, down, up, down. Between those moves, the last row slides.',
    },
    {
      start: `${FOUR_ROWS}/21,22,25,23,24`,
      aim: 23,
      opening: '23 is next, so this time the trick uses the column of 23.',
      ending:
        'The first slide brings the place under the dot. The second brings a helper, and the third takes the row home.',
    },
  ],
  trial: {
    task: 'Finish the board. Fetch finishes the fourth row, a slide brings 21 home, and Cycle three does the rest.',
    from: 18,
    aim: 25,
    needs: ['fetch', 'cycle-three', 'cycle-three'],
    ending: 'A numbered 5×5 needs no other trick, but a 4×4 may need one more.',
  },
};

export const SWAP_TWO: Chapter = {
  id: 'swap-two',
  name: 'Swap two',
  title: 'Swap two: the last two dots',
  goal: SIXTEEN,
  recipes: ['swap-two', 'cycle-three', 'fetch'],
  demonstration: {
    start: LAST_TWO_SWAPPED,
    aim: 16,
    script: [
      [
        'U2',
        'With only two dots wrong, there is no helper. Swap two is a trick to learn by heart. First the column of 16 goes up.',
      ],
      [
        'L3 L3 D2',
        'Only that column and the last row ever move. The row goes two steps left, and the column comes down.',
      ],
      [
        'L3 U2 L3 D2',
        'Now the column goes up and down once more. Before each of those two moves, the row goes one step left.',
      ],
      ['L3', 'The rows above are mended. One last slide to the left brings 13, 14, 15 and 16 home.'],
    ],
    ending: 'Solved! Swap two goes up, left 2, down, then left, up, left, down, and one last left.',
  },
  guided: [
    {
      start: '1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,16',
      aim: 14,
      opening: 'Swap two is only for the last two dots, so 14 needs Cycle three.',
      ending: '14 is home. Whenever the last two dots end up in each other’s places, they need Swap two.',
    },
    {
      start: LAST_TWO_SWAPPED,
      aim: 16,
      opening: 'Swap two always uses the second last column, where 16 is.',
      ending:
        'On a board 6 wide, do the part “left, up, left, down” twice. On a board 8 wide, do that part three times.',
    },
  ],
  trial: {
    task: 'Finish the board, in order. If only 15 and 16 are wrong at the end, use Swap two.',
    from: 10,
    aim: 16,
    needs: ['fetch', 'swap-two'],
    ending: 'You now know all four tricks.',
  },
};
