import { expect, test } from 'vitest';
import { shortened } from './words.ts';

test('a name is cut only where the platform sees one character end', () => {
  const name = 'a👩‍👩‍👧🇬🇧e\u0301👍🏽 1️⃣z';
  const ends = [...new Intl.Segmenter().segment(name)].map(({ index, segment }) => index + segment.length);
  for (let longest = 1; longest <= name.length; longest++)
    expect(shortened(name, longest)).toHaveLength(ends.findLast((end) => end <= longest));
});
