import type { VNode } from 'preact';
import { Button } from '../widgets/elements.tsx';
import { ButtonRow, Form, NumberField, type Typed } from './controls.tsx';
import { Frame, useFrame } from './frame.tsx';
import type { Page } from './page.ts';

interface NumberQuestion {
  readonly question: string;
  /** Each field's label, with what it holds at first. */
  readonly fields: Readonly<Record<string, number | ''>>;
  readonly verb: string;
  /** Gets the text of each field. If it refuses them, the frame stays open and gives the reason. */
  accept(...typed: string[]): void;
}

/** Asks for a few numbers. The keyboard starts in the first blank field, or else in the first. */
export function askForNumbers(page: Page, title: string, question: NumberQuestion): void {
  const labels = Object.keys(question.fields);
  const first = labels.find((label) => question.fields[label] === '') ?? labels[0];
  new Frame(page, title, () => <NumberForm {...question} focused={first} />).show();
}

/** It closes its frame once the numbers are accepted. `focused` is the label of the field that takes the keyboard. */
export function NumberForm({
  question,
  fields,
  verb,
  accept,
  focused,
}: NumberQuestion & { readonly focused?: string }): VNode {
  const frame = useFrame();
  const labels = Object.keys(fields);
  const submit = (typed: Typed): void => {
    accept(...labels.map(typed));
    frame.close();
  };
  return (
    <Form submit={submit}>
      <p>{question}</p>
      <ButtonRow>
        {labels.map((label) => (
          <NumberField key={label} label={label} defaultValue={fields[label]} autofocus={label === focused} />
        ))}
        <Button type="submit" isPrimary>
          {verb}
        </Button>
      </ButtonRow>
    </Form>
  );
}
