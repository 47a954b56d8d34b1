import { type Setting, toggle } from '../../core/settings.ts';
import type { Depth } from '../../model/rotation/scramble.ts';

export const SCRAMBLE_DEPTH: Setting<Depth> = { name: 'depth', values: ['full', 'gentle'] };
export const SHOWS_TIMER = toggle('showsTimer');
/** Whether a dot that is out of place shows the colour that belongs there. */
export const PATTERNS_SHOW_WANTED = toggle('marksMisplaced');
