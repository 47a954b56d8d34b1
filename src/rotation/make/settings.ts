import { type Setting, toggle } from '../../core/settings.ts';

export const MIRRORS = toggle('mirrors');

/** The number of moves that Mix for me aims at. */
export const MIX_LENGTH: Setting<string> = { name: 'mixLength', values: ['4', '2', '3', '5', '6', '7', '8'] };
