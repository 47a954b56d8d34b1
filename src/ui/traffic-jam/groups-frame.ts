import { LARGEST_GROUP, readGroups } from '../../model/traffic-jam/traffic-jam.ts';
import { type Crossing, writeCrossing } from '../../play/traffic-jam/addresses.ts';
import { buttonRow, field, form, numberInput, paragraph, submitButton } from '../frames/controls.ts';
import { Frame } from '../frames/frame.ts';
import type { Page } from '../page.ts';

export function groupsFrame(page: Page, { groups, aids }: Crossing): Frame {
  const [left, right] = [groups.left, groups.right].map(numberInput);
  Object.assign(left, { autofocus: true, onfocus: () => left.select() });
  const play = (): void => {
    page.go(writeCrossing({ groups: readGroups(left.value, right.value), aids }));
    // These groups may have an old game. It stays on offer, but a class expects the line-up.
    page.controller.startOver();
    frame.close();
  };
  const frame: Frame = new Frame(
    'Groups',
    form(
      () => frame.attempt(play),
      paragraph(`How many people start on each side? From 1 to ${LARGEST_GROUP}.`),
      buttonRow(field('Left', left), field('Right', right), submitButton('Play')),
    ),
  );
  return frame;
}
