import type { RecipeName } from '../teach/recipes.ts';

/** A fixed board. Saved games find it by its start, so that never changes. */
export interface Example {
  readonly start: string;
  /** How many dots must be finished for it to be over. */
  readonly aim: number;
  /** It must be true however the learner got there. */
  readonly ending: string;
}

export interface Demonstration extends Example {
  /** For each press of Show me: the method's moves, and the words that are on show before them. */
  readonly script: readonly (readonly [moves: string, words: string])[];
}

/** Teach me's own sentences lead through it. */
export interface GuidedExample extends Example {
  /** What is special about its start. It stands before an order, so it names no direction. */
  readonly opening: string;
}

/** The case that the learner does alone, which is dealt afresh each time. */
export interface Trial {
  readonly task: string;
  /** How many dots are finished at its start, and must be at its end. */
  readonly from: number;
  readonly aim: number;
  /** The tricks and the labels of parts that the method must need for it, so that no deal skips what was taught. */
  readonly needs: readonly string[];
  readonly ending: string;
}

/**
 * One of the course's lessons. In the code, "lesson" always means Traffic Jam's, so these are chapters.
 * Its words are for a twelve-year-old: "left" and "right" are only directions, and "it" has one meaning.
 */
export interface Chapter {
  /** Its saves are filed under this, so it never changes. */
  readonly id: string;
  /** For its button. */
  readonly name: string;
  readonly title: string;
  readonly goal: string;
  /** What its Recipe button shows. */
  readonly recipes: readonly RecipeName[];
  readonly demonstration: Demonstration;
  readonly guided: readonly GuidedExample[];
  readonly trial: Trial;
}

export const SIXTEEN = '1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,16';
