import { readPasted } from '../../play/links.ts';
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
  const code = (example: string): HTMLElement => element('code', {}, example);
  const frame: Frame = new Frame(
    'Open a puzzle',
    form(
      open,
      field('Link, board or Sixteen ID', text),
      note(
        'For example ',
        code('BOB/OBO/OOB'),
        ', a start and a goal such as ',
        code('RYYR/YRRY RRRR/YYYY'),
        ', or ',
        code('3x2:2,3,1,4,5,6'),
      ),
      buttonRow(submitButton('Open')),
    ),
  );
  return frame;
}
