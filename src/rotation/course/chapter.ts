/** A fixed board on which the trick is shown, or the learner is guided. */
export interface Example {
  readonly start: string;
  /** A text for each part of the board's first step. Without them, it is the whole board, step by step. */
  readonly parts?: readonly string[];
  readonly ending: string;
}

/** The case that the learner does alone, which is dealt afresh each time. */
export interface Trial {
  readonly task: string;
  /** How many dots are finished at its start, and must be at its end. */
  readonly from: number;
  readonly to: number;
  /** The labels of the parts that the method must need for it, so that no deal skips what was taught. */
  readonly needs: readonly string[];
  readonly ending: string;
}

/**
 * One of the course's lessons. In the code, "lesson" always means Traffic Jam's, so these are chapters.
 * Two sentences at most are on the screen. The status line takes one of them, except in the demonstration,
 * so only the texts of that may have two.
 */
export interface Chapter {
  /** Its saves are filed under this, so it never changes. */
  readonly id: string;
  /** For its button. */
  readonly name: string;
  readonly title: string;
  /** The side of its numbered board. */
  readonly side: number;
  readonly demonstration: Example;
  readonly guided: readonly Example[];
  readonly trial: Trial;
}
