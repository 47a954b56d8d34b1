import type { Chapter } from './chapter.ts';

export const MOVING: Chapter = {
  id: 'moving',
  name: 'Moving',
  title: 'Moving and wrapping',
  side: 4,
  demonstration: {
    start: '7,12,4,9/14,3,10,6/11,16,8,1/5,13,2,15',
    parts: [
      'Rows slide sideways and wrap round. Watch 1 leave on the right and come back on the left.',
      'Columns slide up and down in the same way. This one lifts 1 to its place, the dashed ring.',
    ],
    ending: '1 is home. A dot is finished, and drawn as a square, once it and all lower numbers are home.',
  },
  guided: [
    {
      start: '10,5,15,8/6,13,1,11/3,9,16,4/12,7,14,2',
      parts: [
        'Drag 1 left until it is under the dashed ring, or use the marked arrow.',
        'Now drag the first column up, or press its arrow.',
      ],
      ending: 'Those are all the moves there are, and Undo takes any of them back.',
    },
  ],
  trial: {
    task: 'Bring 1 to the top left corner.',
    from: 0,
    to: 1,
    needs: ['Under its place', 'Up'],
    ending: 'You can now take any dot anywhere.',
  },
};

export const TOP_ROW: Chapter = {
  id: 'top-row',
  name: 'Slide',
  title: 'Slide: the top row',
  side: 4,
  demonstration: {
    start: '1,12,7,9/14,6,10,4/11,16,8,2/5,13,3,15',
    parts: [
      'Always work on the lowest number that is not home, here 2. Slide its row until it is under its place.',
      'Now lift that column until 2 is home. It holds nothing finished, so nothing breaks.',
    ],
    ending: '2 is home, and 1 has not moved. This trick is called Slide.',
  },
  guided: [
    {
      start: '1,2,7,9/14,13,10,4/3,12,11,16/5,6,8,15',
      parts: ['3 is next, so slide it under its place.', 'Lift the column until 3 is home.'],
      ending: 'One case is awkward: a dot that is in the top row already.',
    },
    {
      start: '1,2,9,3/14,13,10,7/4,12,11,16/5,6,8,15',
      parts: [
        'Sliding the top row would move 1 and 2, so lower 3 out of it first.',
        'Now it is the usual case: slide 3 under its place.',
        'Lift 3 home.',
      ],
      ending: 'When a dot is in the top row but not home, lower it first.',
    },
  ],
  trial: {
    task: 'Finish the top row: 1, then 2, 3 and 4.',
    from: 0,
    to: 4,
    needs: ['Dot down', 'Under its place', 'Under its place', 'Under its place'],
    ending: 'Slide finishes the top row of any board.',
  },
};

export const FETCH: Chapter = {
  id: 'fetch',
  name: 'Fetch',
  title: 'Fetch: the middle rows',
  side: 4,
  demonstration: {
    start: '1,2,3,4/5,6,14,11/7,16,9,13/10,8,15,12',
    parts: [
      'Lifting 7 home would break the top row. So first lower its place, the dashed ring, to the row of 7.',
      'The top row is broken only for a moment. Slide 7 into the dashed ring.',
      'Lift the column back as far as it went down. That mends the top row and takes 7 along.',
    ],
    ending: 'That is Fetch: place down, dot in, back up. It works in every row but the last.',
  },
  guided: [
    {
      start: '1,2,3,4/5,12,9,15/13,10,16,8/11,14,6,7',
      parts: [
        '6 is next, so lower its place until it is in the row of 6.',
        'Slide 6 into its place.',
        'The column went down by two, so lift it by two.',
      ],
      ending: 'Two cases are awkward, and each begins with one extra move.',
    },
    {
      start: '1,2,3,4/5,6,13,10/15,9,7,12/8,16,11,14',
      parts: [
        '7 is in the column of its place and would go down with it, so first slide 7 aside, to the right.',
        'Now Fetch as usual: lower the place to the row of 7.',
        'Slide 7 into its place.',
        'Lift the column back.',
      ],
      ending: 'When a dot is right below its place, slide it aside first.',
    },
    {
      start: '1,2,3,4/5,11,16,6/14,8,12,9/7,15,10,13',
      parts: [
        '6 is in the row of its place, which must not slide, so lower 6 by one first.',
        'Leave that column down, and lower the place to the row of 6.',
        'Slide 6 into its place.',
        'Two columns went down, so lift them both back.',
      ],
      ending: 'When a dot is in its own row, lower it first and lift both columns at the end.',
    },
  ],
  trial: {
    task: 'Fetch 5, 6, 7 and 8 in turn, and leave the top row whole.',
    from: 4,
    to: 8,
    needs: ['Dot down', 'Dot aside', 'Back up', 'Back up'],
    ending: 'Fetch finishes every middle row, on a board of any size.',
  },
};
