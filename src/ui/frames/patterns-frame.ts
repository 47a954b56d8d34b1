import { readBoard } from '../../model/rotation/board-text.ts';
import { scramble } from '../../model/rotation/scramble.ts';
import { linkTo } from '../../platform/address-bar.ts';
import { OWN_PATTERN_SHELF, type OwnPattern } from '../../play/own-patterns.ts';
import { type Place, sharedPlace } from '../../play/place.ts';
import { deleteOwnPattern } from '../../play/shelves.ts';
import { copy } from '../clipboard.ts';
import { element } from '../dom.ts';
import type { GradualInsanity } from '../dots/gradual-insanity.ts';
import { confirmFrame } from './confirm-frame.ts';
import { button, buttonRow, form, heading, note } from './controls.ts';
import { EditorFrame } from './editor-frame.ts';
import { Frame } from './frame.ts';
import { SizeFields } from './size-fields.ts';
import { thumbnail } from './svg.ts';

/** The player's own patterns, and numbered boards of any size. */
export function patternsFrame(applet: GradualInsanity): Frame {
  const { context } = applet;
  const frame = new Frame('Your patterns');
  const play = (place: Place): void => {
    frame.close();
    context.go(place);
  };
  const own = context.saves.list(OWN_PATTERN_SHELF).sort(([a], [b]) => a.localeCompare(b));
  const size = new SizeFields({ rows: 6, columns: 6 });
  frame.append(
    own.length === 0
      ? note('Paint a goal of your own, in up to eight colours.')
      : element(
          'ul',
          { className: 'own-patterns' },
          ...own.map(([id, pattern]) => entry(applet, frame, id, pattern)),
        ),
    buttonRow(button('New pattern', () => new EditorFrame(context).show())),
    heading('Numbered board'),
    form(
      () => frame.attempt(() => play({ kind: 'numbered', shape: size.read() })),
      buttonRow(...size.fields, element('button', { className: 'raised' }, 'Play numbered')),
    ),
  );
  return frame;
}

function entry(applet: GradualInsanity, frame: Frame, id: string, pattern: OwnPattern): HTMLElement {
  const { context } = applet;
  const goal = readBoard(pattern.board);
  const reopen = (): void => patternsFrame(applet).show();
  const remove = (): void => {
    deleteOwnPattern(context.saves, id);
    context.refresh();
    reopen();
  };
  const warning = `Delete "${pattern.name}" and the game on it?`;
  const actions = {
    Play: () => context.go({ kind: 'pattern', id }),
    Share: () => copy(applet, 'Link', linkTo(sharedPlace({ start: goal.after(scramble(goal)), goal }))),
    Edit: () => new EditorFrame(context, id).show(),
    Delete: () =>
      confirmFrame({
        title: 'Delete pattern',
        warning,
        verb: 'Delete',
        confirm: remove,
        cancel: reopen,
      }).show(),
  };
  const buttons = Object.entries(actions).map(([verb, action]) => {
    const press = (): void => {
      frame.close();
      action();
    };
    return button(verb, press, `${verb} ${pattern.name}`);
  });
  return element('li', {}, thumbnail(goal), element('bdi', {}, pattern.name), buttonRow(...buttons));
}
