import './own-patterns.css';
import { commonEntries } from '../../../shell/frames/common-entries.ts';
import { checkbox, choice, note } from '../../../shell/frames/controls.ts';
import { closingButton } from '../../../shell/frames/frame.ts';
import type { Menus } from '../../../shell/frames/page.ts';
import type { OwnSettings } from '../../../shell/frames/settings-frame.ts';
import { playHelp } from '../../board/view/help.ts';
import { patternsFrame } from './patterns-frame.ts';
import { resultsFrame } from './results-frame.ts';
import type { PlaySnapshot } from './words.ts';

const playSettings: OwnSettings = (settings, change) => [
  choice('Scramble depth', { full: 'Full', gentle: 'Gentle' }, settings.depth, (depth) => change({ depth })),
  note('Gentle is a few moves, for practice. It does not mark the pattern as solved.'),
  checkbox('Strong marks, to tell colours apart', settings.strongMarks, (strongMarks) =>
    change({ strongMarks }),
  ),
  checkbox('Mark dots that are not in place', settings.marksMisplaced, (marksMisplaced) =>
    change({ marksMisplaced }),
  ),
  checkbox('Show the timer', settings.showsTimer, (showsTimer) => change({ showsTimer })),
];

export const PLAY_MENUS: Menus<PlaySnapshot> = {
  help: (_, page) => playHelp(page),
  more: (snapshot, page) => [
    ...(snapshot.mode.hasHints && (snapshot.isOver || !snapshot.isAtGoal)
      ? [closingButton('Show solution', () => page.controller.showSolution())]
      : []),
    closingButton('Race', () => page.go('race')),
    closingButton('Your patterns', () => patternsFrame(page).show()),
    closingButton('Results', () => resultsFrame(page, snapshot).show()),
    ...commonEntries(page, () => snapshot.link, playSettings),
  ],
};
