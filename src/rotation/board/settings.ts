import { toggle } from '../../core/settings.ts';

export const STRONG_MARKS = toggle('strongMarks');
/** Whether finished dots are drawn as squares. */
export const SHOWS_FINISHED = toggle('showsFinished');
