import { LARGEST_GROUP, readGroups } from '../../model/traffic-jam/traffic-jam.ts';
import type { TrafficJamApplet } from '../river/traffic-jam-applet.ts';
import { buttonRow, field, form, numberInput, paragraph, submitButton } from './controls.ts';
import { Frame } from './frame.ts';

export function groupsFrame(applet: TrafficJamApplet): Frame {
  const { groups, aids } = applet.game.place;
  const [left, right] = [groups.left, groups.right].map(numberInput);
  Object.assign(left, { autofocus: true, onfocus: () => left.select() });
  const play = (): void => {
    applet.context.go({ kind: 'traffic-jam', groups: readGroups(left.value, right.value), aids });
    // These groups may have an old game. It stays on offer, but a class expects the line-up.
    applet.context.go(applet.game.startOver());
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
