import { linkTo } from '../../platform/address-bar.ts';
import { calendarDate } from '../../play/rotation/daily.ts';
import { changeSettings, settingsOf } from '../../play/settings.ts';
import { copy } from '../clipboard.ts';
import { block } from '../dom.ts';
import type { GradualInsanity } from '../dots/gradual-insanity.ts';
import type { TrafficJamApplet } from '../river/traffic-jam-applet.ts';
import { button, checkbox } from './controls.ts';
import { Frame } from './frame.ts';
import { groupsFrame } from './groups-frame.ts';
import { openFrame } from './open-frame.ts';
import { patternsFrame } from './patterns-frame.ts';
import { resultsFrame } from './results-frame.ts';
import { settingsFrame } from './settings-frame.ts';

/** A short list: at most seven entries for the game that is showing. */
class MoreFrame extends Frame {
  readonly list = block('more-list');

  constructor() {
    super('More');
    this.dialog.className = 'narrow';
    this.append(this.list);
  }

  entry(label: string, action: () => void): HTMLElement {
    return button(label, () => {
      this.close();
      action();
    });
  }

  sharingEntries(applet: GradualInsanity | TrafficJamApplet): HTMLElement[] {
    return [
      this.entry('Copy link', () => copy(applet, 'Link', linkTo(applet.game.link))),
      this.entry('Open a puzzle', () => openFrame(applet.context).show()),
    ];
  }
}

export function moreForDots(applet: GradualInsanity): Frame {
  const { context } = applet;
  const more = new MoreFrame();
  more.list.append(
    ...(applet.isReplay ? [] : [more.entry('Show solution', () => applet.guide.showSolution())]),
    more.entry('Daily puzzle', () => context.go({ kind: 'daily', date: calendarDate() })),
    more.entry('Your patterns', () => patternsFrame(applet).show()),
    more.entry('Results', () => resultsFrame(applet).show()),
    ...more.sharingEntries(applet),
    more.entry('Settings', () => settingsFrame(context, 'gradual-insanity').show()),
  );
  return more;
}

export function moreForRiver(applet: TrafficJamApplet): Frame {
  const { context } = applet;
  const more = new MoreFrame();
  const solution = more.entry('Show solution', () => applet.guide.showSolution());
  solution.hidden = !applet.game.place.aids;
  more.list.append(
    more.entry('Groups', () => groupsFrame(applet).show()),
    checkbox('Lesson panel', settingsOf(context.saves).showsLesson, (showsLesson) => {
      changeSettings(context.saves, { showsLesson });
      context.refresh();
    }),
    checkbox('Aids', applet.game.place.aids, (aids) => {
      context.go({ ...applet.game.place, aids });
      solution.hidden = !aids;
    }),
    solution,
    ...more.sharingEntries(applet),
    more.entry('Settings', () => settingsFrame(context, 'traffic-jam').show()),
  );
  return more;
}
