import { readBoard, writeBoard } from '../src/model/rotation/board-text.ts';
import { BUILT_IN_PATTERNS } from '../src/model/rotation/built-in-patterns.ts';
import { mixPicture, proveLength } from '../src/rotation/make/mixer.ts';
import { numberedRiddle } from '../src/rotation/riddles/riddle.ts';

const MIXES = 5;
const LENGTHS = [4, 6, 8];
const [QUILT] = BUILT_IN_PATTERNS.filter(({ id }) => id === 'quilt');
const PICTURES = {
  'Heart, 5x5': writeBoard(numberedRiddle(18).goal),
  'Frog, 6x6': writeBoard(numberedRiddle(56).goal),
  'Quilt, 8x8': writeBoard(QUILT.goal),
};

export function benchMake(): void {
  console.log(`\nMix for me, ${MIXES} times on each picture at each length, and the proof of each mix`);
  console.table(
    Object.keys(PICTURES).flatMap((name) =>
      LENGTHS.map((length) => timesOf(name as keyof typeof PICTURES, length)),
    ),
  );
}

function timesOf(name: keyof typeof PICTURES, length: number): Record<string, number | string> {
  const picture = PICTURES[name];
  const runs = Array.from({ length: MIXES }, (_, seed) => {
    const began = performance.now();
    const mix = mixPicture({ picture, length, seed });
    const mixed = performance.now();
    proveLength({ start: writeBoard(readBoard(picture).after(mix)), goal: picture });
    return { found: mix.length, mixing: mixed - began, proving: performance.now() - mixed };
  });
  return {
    picture: name,
    length,
    'shortest found': Math.min(...runs.map(({ found }) => found)),
    'worst ms to mix': Math.round(Math.max(...runs.map(({ mixing }) => mixing))),
    'worst ms to prove': Math.round(Math.max(...runs.map(({ proving }) => proving))),
  };
}
