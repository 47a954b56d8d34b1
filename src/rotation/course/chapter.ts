import type { RecipeName } from '../teach/recipes.ts';

/** A fixed board. Saved games find it by its start, so that never changes. */
export interface Example {
  readonly start: string;
  /** How many dots must be finished for it to be over. */
  readonly aim: number;
  /** The closing words. They must be true however the learner got there. */
  readonly ending: string;
}

export interface Demonstration extends Example {
  /** For each press of Show me: the method's moves, and the words that are on show before them. */
  readonly script: readonly (readonly [moves: string, words: string])[];
}

/** An example that the learner solves with Teach me. */
export interface GuidedExample extends Example {
  /** Says what is special about its start. An instruction follows it, so it must not name a direction. */
  readonly opening: string;
}

/** The case that the learner does alone, which is dealt afresh each time. */
export interface Trial {
  readonly task: string;
  /** How many dots are finished at its start, and must be at its end. */
  readonly from: number;
  readonly aim: number;
  /** The tricks and parts that solving it must involve, so that the learner cannot avoid what was taught. */
  readonly needs: readonly string[];
  readonly ending: string;
}

/**
 * One lesson of the course. The code calls it a chapter, since Traffic Jam has a lesson too. Write its words for a
 * twelve-year-old: "left" and "right" are only directions, and "it" must be clear.
 */
export interface Chapter {
  /** Its progress is saved under this id, so it never changes. */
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
