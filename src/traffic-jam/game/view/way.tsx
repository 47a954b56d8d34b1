import type { Way } from '../../../shell/frames/page.ts';
import { JUNCTION_SERIES } from '../../junctions/collection.ts';
import { isTyped, readNotes } from '../../lesson/saved.ts';
import { groupsInWords } from '../../lesson/table.ts';
import { TRAFFIC_JAM_TAB } from '../../river/tab.ts';

/** Two arrows that pass each other on the water. */
const PICTURE = (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d="M0 0h24v24H0z" fill="var(--water)" />
    <path d="M3 5.5h6v-3l6 5l-6 5v-3H3z" fill="var(--rightward)" />
    <path d="M21 14.5h-6v-3l-6 5l6 5v-3h6z" fill="var(--leftward)" />
  </svg>
);

export const TRAFFIC_JAM_WAY: Way = {
  tab: TRAFFIC_JAM_TAB,
  picture: PICTURE,
  progress: (controller) =>
    controller.read(({ saves }) => {
      const [largest] = [...readNotes(saves, 'table').rows, ...readNotes(saves, 'pupil').rows]
        .filter((result) => !isTyped(result))
        .sort((a, b) => b.left + b.right - a.left - a.right);
      const awards = JUNCTION_SERIES.readAwards(saves);
      const solved = awards.filter(Boolean).length;
      const river = largest ? `River won with ${groupsInWords(largest)}` : 'The river';
      return { words: `${river} · ${solved} of ${awards.length} junctions`, share: solved / awards.length };
    }),
};
