import {
  buttonRow,
  field,
  form,
  numberInput,
  paragraph,
  submitButton,
} from '../../../shell/frames/controls.ts';
import { Frame } from '../../../shell/frames/frame.ts';

export interface NumberQuestion {
  readonly title: string;
  readonly question: string;
  /** Each field's label, with what it holds at first. */
  readonly fields: Readonly<Record<string, number | ''>>;
  readonly verb: string;
  /** Gets the text of each field. If it refuses them, the frame stays open and gives the reason. */
  accept(...typed: string[]): void;
  /** Called once the frame has closed on an answer. */
  done?(): void;
}

/** Asks for a few numbers. The keyboard starts in the first blank field, or else in the first. */
export function numberFrame({ title, question, fields, verb, accept, done }: NumberQuestion): Frame {
  const inputs = Object.values(fields).map(numberInput);
  const first = inputs.find((input) => input.value === '') ?? inputs[0];
  Object.assign(first, { autofocus: true, onfocus: () => first.select() });
  const submit = (): void => {
    accept(...inputs.map((input) => input.value));
    frame.close();
    done?.();
  };
  const labelled = Object.keys(fields).map((label, index) => field(label, inputs[index]));
  const frame: Frame = new Frame(
    title,
    form(() => frame.run(submit), paragraph(question), buttonRow(...labelled, submitButton(verb))),
  );
  return frame;
}
