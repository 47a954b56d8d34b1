import { element } from '../dom.ts';
import { field } from './controls.ts';
import { Frame } from './frame.ts';

/** For when the browser keeps the clipboard closed: the text, selected and ready to be copied. */
export function copyFrame(what: string, value: string): Frame {
  const text = element('textarea', {
    value,
    readOnly: true,
    rows: 4,
    autofocus: true,
    onfocus: () => text.select(),
  });
  return new Frame(`Copy ${what.toLowerCase()}`, field(`${what} to copy`, text));
}
