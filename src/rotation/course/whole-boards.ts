import { type Chapter, SIXTEEN } from './chapter.ts';

export const WHOLE_BOARD: Chapter = {
  id: 'whole-board',
  name: 'Whole board',
  title: 'A whole board',
  goal: SIXTEEN,
  recipes: ['slide', 'fetch', 'cycle-three', 'swap-two'],
  demonstration: {
    start: '1,2,15,4/5,6,7,8/9,11,10,12/13,14,3,16',
    aim: 16,
    script: [
      [
        'U2 U2 U2',
        'The next dot is always the smallest number that is not home. Here that is 3, and the trick for the top row is Slide.',
      ],
      [
        'R2 D2 L2 U2',
        '4, 5 and 6 were home already, so 7 is next. The trick for a middle row is Fetch, and 7 must step aside first.',
      ],
      ['D1 L3 U1', '10 is next, and belongs in a middle row too. This is the usual Fetch.'],
      ['R3', 'Three rows are finished. The last row starts with a slide, which brings 13 home.'],
      [
        'U2 R3 D2 L3 L3 U2 R3 D2',
        '14 is next, and belongs in the last row. The trick there is Cycle three, with 16 as the helper.',
      ],
      ['U2 L3 L3 D2 L3 U2 L3 D2 L3', 'Only the last two dots are wrong, so the trick is Swap two.'],
    ],
    ending: 'Every board goes like that. The row where the next dot belongs tells which trick to use.',
  },
  guided: [
    {
      start: '1,7,3,4/5,6,2,8/9,10,13,12/11,15,14,16',
      aim: 16,
      opening: '2 is next, and the trick for the top row is Slide.',
      ending: 'If you forget a trick on the next board, its Recipe button shows all four.',
    },
  ],
  trial: {
    task: 'Solve the whole board, in order from 1 to 16.',
    from: 0,
    aim: 16,
    needs: ['fetch', 'cycle-three'],
    ending: 'The same tricks solve bigger boards, and pictures too.',
  },
};

const HOUSE = 'SSRSS/SRRRS/SYYYS';

/** Each of the last two dots has a twin in the last row, so that Cycle three can always finish it. */
export const PICTURES: Chapter = {
  id: 'pictures',
  name: 'Pictures',
  title: 'Pictures',
  goal: `${HOUSE}/GYBYG`,
  recipes: ['pictures', 'slide', 'fetch', 'cycle-three'],
  demonstration: {
    start: 'SSYGS/YGSRB/SYSYR/RSRYS',
    aim: 7,
    script: [
      [
        'L1 U2',
        'A picture is solved as you read: left to right, top row first. The first place that differs from the goal needs a red dot.',
      ],
      ['R1 U3', 'The next place needs sky blue. Any sky blue dot will do, if that dot is not finished yet.'],
      [
        'L1 L1',
        'The last dot of the top row was home by luck, so the second row is next. Its first dot can simply slide home.',
      ],
      [
        'D1 L2 U1',
        'Three round red dots could fill this place. The quickest to fetch is close by, in a lower row and another column.',
      ],
    ],
    ending:
      'The tricks are the same as for numbers. The goal tells which colour comes next, and you pick the dot.',
  },
  guided: [
    {
      start: 'SSRSS/SRYSG/YBSRY/RYGSY',
      aim: 10,
      opening: 'Either round red dot will do.',
      ending:
        'A dot in the same row or column as its place needs an extra move, so pick another dot when you can.',
    },
    {
      start: `${HOUSE}/YYGBG`,
      aim: 20,
      opening: 'Either green dot could start the row, but one finishes more dots.',
      ending: 'Start the last row with the slide that finishes the most dots. Then use Cycle three.',
    },
    {
      start: `${HOUSE}/GYBGY`,
      aim: 20,
      opening: 'Swap two fails on a board 5 wide. So borrow a finished yellow dot.',
      ending:
        'Two dots wrong? Start Cycle three with a finished dot of one of their colours. The wrong dot of that colour is the helper.',
    },
  ],
  trial: {
    task: 'Make the picture match the goal. Go from left to right, top row first.',
    from: 0,
    aim: 20,
    needs: ['fetch', 'fetch', 'cycle-three'],
    ending: 'You can now solve pictures as well as numbers.',
  },
};
