import type { Chapter } from './chapter.ts';

const FOUR_ROWS = '1,2,3,4,5/6,7,8,9,10/11,12,13,14,15/16,17,18,19,20';
const LAST_TWO_SWAPPED = '1,2,3,4/5,6,7,8/9,10,11,12/13,14,16,15';

/** It is taught five wide, where there is a choice of spares and the row never ends in a swap. */
export const CYCLE_THREE: Chapter = {
  id: 'cycle-three',
  name: 'Cycle three',
  title: 'Cycle three: the last row',
  side: 5,
  demonstration: {
    start: `${FOUR_ROWS}/21,24,25,22,23`,
    parts: [
      'This trick moves just the last row and one column, that of the next dot. First lift that dot, 22.',
      'A stray, 4, came round from the top. Slide the dashed place, just after 21, under 22 and lower 22 into it.',
      '22 follows 21, but 24 is stuck on top. Slide a spare (any unfinished dot, here 25) to the column and lift it.',
      'That brought 24 back, so the stray can go home. Slide 4 to the column, and lower it round to the top.',
    ],
    ending:
      '22 is home, and the rows above are whole. Only 22, 24 and 25 changed places, hence the name Cycle three.',
  },
  guided: [
    {
      start: `${FOUR_ROWS}/23,22,21,25,24`,
      parts: ['Always begin the last row by sliding its lowest number home.'],
      ending: 'The other dots of the row need Cycle three, lowest number first.',
    },
    {
      start: `${FOUR_ROWS}/21,25,24,23,22`,
      parts: [
        'Lift 22 out, and note the stray that comes round from the top.',
        'Slide the place just after 21 under 22, and lower 22 into it.',
        'Slide either spare, 23 or 24, to the same column and lift it.',
        'Slide the stray, 5, back to the column and lower it.',
      ],
      ending: 'Three are left, and the same trick brings them home together.',
    },
    {
      start: `${FOUR_ROWS}/21,22,25,23,24`,
      parts: [
        'Lift the next dot, 23, out of the row.',
        'Slide the place just after 22 under 23, and lower 23 into it.',
        'Only one spare is left, 24, so slide it to the column and lift it.',
        'Slide the stray, 4, back to the column and lower it.',
      ],
      ending: 'Remember it as dot up, dot down, spare up, stray down.',
    },
  ],
  trial: {
    task: 'Slide 21 home, then use Cycle three until the row is finished.',
    from: 20,
    to: 25,
    needs: ['Slide along', 'Spare up', 'Spare up'],
    ending: 'A 5×5 needs no other trick, but a 4×4 may need one more.',
  },
};

export const SWAP_TWO: Chapter = {
  id: 'swap-two',
  name: 'Swap two',
  title: 'Swap two: the last two dots',
  side: 4,
  demonstration: {
    start: LAST_TWO_SWAPPED,
    parts: [
      'With only two dots left there is no spare, so learn these moves by heart. First lift 16 out.',
      '“Left” always moves the last row, and “up” and “down” this one column. Go left twice, then down.',
      'Now the column goes up and down once more. Go left before each of those.',
      'The row is in order. One last left takes it home.',
    ],
    ending: 'Solved. Say it once: up, left left down, left up left down, left.',
  },
  guided: [
    {
      start: '1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,16',
      parts: [
        'Swap two is only for the last two dots, so use Cycle three here and lift 14.',
        'Slide the place just after 13 under 14, and lower 14 into it.',
        '16 is not finished until 15 is, so slide it to the column as the spare and lift it.',
        'Slide the stray, 3, back to the column and lower it.',
      ],
      ending: 'Now only the last two are wrong, so it is time for Swap two.',
    },
    {
      start: LAST_TWO_SWAPPED,
      parts: [
        'Lift 16, the dot that belongs last.',
        'Go left twice, then down with the same column.',
        'Go left, up, left, down, which takes 15 to the far right.',
        'Slide the row home.',
      ],
      ending: 'On a board 6 or 8 wide, repeat “left up left down” until the other dot is at the far right.',
    },
  ],
  trial: {
    task: 'Slide 13 home, use Cycle three if 14 needs it, and then Swap two.',
    from: 12,
    to: 16,
    needs: ['Slide along', 'Left left down'],
    ending: 'You now know all four tricks.',
  },
};

export const WHOLE_BOARD: Chapter = {
  id: 'whole-board',
  name: 'Whole board',
  title: 'A whole board',
  side: 4,
  demonstration: {
    start: '1,2,15,4/5,6,7,8/9,11,10,12/13,14,3,16',
    ending:
      'Every board goes like that. Take the lowest number that is not home, and let its row pick the trick.',
  },
  guided: [
    {
      start: '1,7,3,4/5,6,2,8/9,10,13,12/11,15,14,16',
      ending: 'If you forget a trick on the next board, Help lists all four.',
    },
  ],
  trial: {
    task: 'Solve the whole board, lowest number first.',
    from: 0,
    to: 16,
    needs: ['Place down', 'Spare up'],
    ending: 'The same tricks solve bigger boards, and pictures too.',
  },
};
