import { difficultyOf, TOP_LEVEL } from '../src/rotation/riddles/making/difficulty.ts';
import { makeRiddle } from '../src/rotation/riddles/making/generator.ts';

const RIDDLES = 21;

export function benchMaking(): void {
  console.log(`\nMaking ${RIDDLES} endless riddles at each level, with its ideas in turn`);
  const levels = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);
  console.table(Object.fromEntries(levels.map((level) => [level, timesAt(level)])));
}

function timesAt(level: number): Record<string, number> {
  const { ideas, length } = difficultyOf(level);
  const times = Array.from({ length: RIDDLES }, (_, index) => {
    const began = performance.now();
    makeRiddle({ level, idea: ideas[index % ideas.length], seed: RIDDLES * level + index });
    return Math.round(performance.now() - began);
  }).sort((a, b) => a - b);
  return { moves: length, 'median ms': times[Math.floor(RIDDLES / 2)], 'worst ms': times[RIDDLES - 1] };
}
