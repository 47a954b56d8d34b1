import { buttonRow, paragraph } from './controls.ts';
import { closingButton, Frame } from './frame.ts';

export interface Confirmation {
  readonly title: string;
  readonly warning: string;
  readonly verb: string;
  confirm(): void;
  cancel?(): void;
}

/** Asks before something is lost for good. The keyboard starts on Cancel. */
export function confirmFrame({ title, warning, verb, confirm, cancel }: Confirmation): Frame {
  const keep = Object.assign(closingButton('Cancel', cancel), { autofocus: true });
  return new Frame(title, paragraph(warning), buttonRow(closingButton(verb, confirm), keep));
}
