import type { IdeaId } from './ideas.ts';

/** What an endless riddle of one level is like. */
export interface Difficulty {
  /** The number of moves in its shortest solution. */
  readonly length: number;
  readonly side: number;
  /** With more dots out of place than this, the picture is hard to make out. */
  readonly mostWrongDots: number;
  /** The range of its `effortOf`. */
  readonly leastEffort: number;
  readonly mostEffort: number;
  readonly ideas: readonly IdeaId[];
}

/** Two tricks is left out, as no endless riddle is two smaller ones side by side. */
export const ENDLESS_IDEAS: readonly IdeaId[] = ['edge', 'order', 'aside', 'twins', 'aboard'];

/** Some levels of one length and size. Each of its `efforts` but the last begins a level, and the next one ends it. */
interface Stage extends Pick<Difficulty, 'length' | 'side' | 'mostWrongDots'> {
  readonly efforts: readonly number[];
  /** A short riddle can show only some ideas, and each of those only within a narrow range of effort. */
  readonly ideas?: readonly IdeaId[];
}

const STAGES: readonly Stage[] = [
  { length: 2, side: 4, mostWrongDots: 7, efforts: [2, 3, 4, 8], ideas: ['edge', 'order'] },
  { length: 3, side: 4, mostWrongDots: 8, efforts: [4, 6, 12], ideas: ['edge', 'order', 'twins', 'aboard'] },
  {
    length: 3,
    side: 5,
    mostWrongDots: 10,
    efforts: [12, 22, 36, 70],
    ideas: ['edge', 'order', 'aside', 'twins'],
  },
  { length: 4, side: 5, mostWrongDots: 11, efforts: [10, 22, 40, 65, 100, 150, 250] },
  { length: 5, side: 5, mostWrongDots: 13, efforts: [25, 55, 100, 170, 280, 450, 800] },
  { length: 6, side: 6, mostWrongDots: 17, efforts: [60, 160, 320, 580, 1000, 1700] },
  { length: 7, side: 6, mostWrongDots: 20, efforts: [100, 450, 900, 1600, 2700, 4500] },
];

const LEVELS: readonly Difficulty[] = STAGES.flatMap(({ efforts, ideas = ENDLESS_IDEAS, ...stage }) =>
  efforts
    .slice(1)
    .map((next, index) => ({ ...stage, ideas, leastEffort: efforts[index], mostEffort: next - 1 })),
);

export const TOP_LEVEL = LEVELS.length;

/** Levels count from 1. */
export function difficultyOf(level: number): Difficulty {
  return LEVELS[level - 1];
}

/** The first level from this one on that has riddles with an idea. */
export function levelWithIdea(idea: IdeaId, level: number): number {
  return difficultyOf(level).ideas.includes(idea) ? level : levelWithIdea(idea, level + 1);
}
