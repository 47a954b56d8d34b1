/** Digits are about 0.7 of the font size tall, so their middle is this far above the baseline. */
export const DIGIT_MIDDLE = 0.35;

/** A word or a number, with the size and colour of its type. */
export interface Writing {
  readonly text: string;
  readonly size: number;
  readonly colour: number;
}
