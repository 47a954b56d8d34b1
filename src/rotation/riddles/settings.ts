import type { Setting } from '../../core/settings.ts';

/** Whether a dot that is out of place shows the colour that belongs there. */
export const RIDDLES_SHOW_WANTED: Setting<boolean> = { name: 'riddlesShowWanted', values: [true, false] };
