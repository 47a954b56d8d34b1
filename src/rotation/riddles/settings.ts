import type { Setting } from '../../core/settings.ts';
import { ENDLESS_IDEAS } from './making/difficulty.ts';
import type { IdeaId } from './making/ideas.ts';

/** Whether a dot that is out of place shows the colour that belongs there. */
export const RIDDLES_SHOW_WANTED: Setting<boolean> = { name: 'riddlesShowWanted', values: [true, false] };

/** The idea that every endless riddle has, for a player who is practising it. */
export const ENDLESS_IDEA: Setting<IdeaId | 'any'> = {
  name: 'endlessIdea',
  values: ['any', ...ENDLESS_IDEAS],
};
