import { button, buttonRow, paragraph } from './controls.ts';
import { Frame } from './frame.ts';

export interface Question {
  readonly title: string;
  readonly warning: string;
  readonly verb: string;
  confirm(): void;
  cancel?(): void;
}

/** Asks before something is lost for good. The keyboard starts on Cancel. */
export function confirmFrame({ title, warning, verb, confirm, cancel }: Question): Frame {
  const answer = (label: string, action?: () => void): HTMLButtonElement =>
    button(label, () => {
      frame.close();
      action?.();
    });
  const keep = Object.assign(answer('Cancel', cancel), { autofocus: true });
  const frame = new Frame(title, paragraph(warning), buttonRow(answer(verb, confirm), keep));
  return frame;
}
