import { element } from '../../platform/dom.ts';
import { field } from './controls.ts';

/** Text that is selected and ready to be copied by hand, for when the browser keeps the clipboard closed. */
export function copyField(what: string, value: string): HTMLElement {
  const text = element('textarea', {
    value,
    readOnly: true,
    rows: 2,
    autofocus: true,
    onfocus: () => text.select(),
  });
  return field(what, text);
}
