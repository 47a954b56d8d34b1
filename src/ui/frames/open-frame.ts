import { readPasted } from '../../play/read-pasted.ts';
import type { AppletContext } from '../applet.ts';
import { element } from '../dom.ts';
import { buttonRow, field, form, note, submitButton } from './controls.ts';
import { Frame } from './frame.ts';

export function openFrame(context: AppletContext): Frame {
  const text = element('textarea', { rows: 3, autofocus: true, spellcheck: false, autocapitalize: 'off' });
  const open = (): Promise<void> =>
    frame.attempt(() => {
      context.go(readPasted(text.value));
      frame.close();
    });
  text.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    void open();
  };
  const examples = {
    'A board, row by row': 'BOB/OBO/OOB',
    'A start and its goal': 'RYYR/YRRY RRRR/YYYY',
    "From Simon Tatham's Sixteen": '3x2:2,3,1,4,5,6',
  };
  const lines = Object.entries(examples).flatMap(([what, example]) => [
    `${what}: `,
    element('code', {}, example),
    element('br'),
  ]);
  const frame: Frame = new Frame(
    'Open a puzzle',
    form(
      open,
      field('Link, board or Sixteen ID', text),
      note(...lines, "A letter is a colour's initial: B is blue, O orange."),
      buttonRow(submitButton('Open')),
    ),
  );
  return frame;
}
