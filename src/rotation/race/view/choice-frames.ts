import { block, type Content, setAttribute } from '../../../platform/dom.ts';
import { buttonRow, choice, form, note, submitButton } from '../../../shell/frames/controls.ts';
import { closingButton, Frame } from '../../../shell/frames/frame.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { SizeFields } from '../../board/view/size-fields.ts';
import { lookOf, type RaceLook, saveLook } from '../choices.ts';
import { EVENT_NAMES, EVENTS, type Race } from '../race.ts';
import { type GoToRace, QuickSizes } from './quick-sizes.ts';
import { EVENT_RULES } from './words.ts';

export function lookChoices({ controller }: Page): Content[] {
  const { saves } = controller.services;
  const { labels, slides } = lookOf(saves);
  const change = (look: Partial<RaceLook>): void => controller.changeSaves(() => saveLook(saves, look));
  const labelNames = { numbers: 'Numbers', letters: 'Letters', 'row-and-column': 'Row and column' };
  return [
    choice('Labels', labelNames, labels, (chosen) => change({ labels: chosen })),
    note('A board of more than 26 dots shows numbers instead of letters.'),
    choice('Slides', { normal: 'Normal', quick: 'Quick', off: 'Off' }, slides, (chosen) =>
      change({ slides: chosen }),
    ),
  ];
}

export function sizeFrame(race: Race, go: GoToRace, page: Page): Frame {
  const size = new SizeFields(race);
  const open = (chosen: Race): void => {
    frame.close();
    go(chosen);
  };
  const submit = (): Promise<void> => frame.run(() => open({ ...race, ...size.read() }));
  const frame = new Frame(
    'Board',
    new QuickSizes(open).show(race).element,
    form(submit, buttonRow(...size.fields.toReversed(), submitButton('Use this size'))),
    ...lookChoices(page),
  );
  return frame;
}

export function eventFrame(race: Race, go: GoToRace): Frame {
  const entries = EVENT_NAMES.flatMap((event) => {
    const pick = closingButton(EVENTS[event].title, () => go({ ...race, event }));
    const rule = note(EVENT_RULES[event]);
    rule.id = `rule-${event}`;
    setAttribute(pick, 'aria-describedby', rule.id);
    setAttribute(pick, 'aria-current', event === race.event ? 'true' : undefined);
    return [pick, rule];
  });
  return new Frame('Event', block('event-list', ...entries));
}
