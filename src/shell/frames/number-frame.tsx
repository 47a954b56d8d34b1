import { Button } from '../widgets/elements.tsx';
import { ButtonRow, Form, NumberField, type Typed } from './controls.tsx';
import { Frame } from './frame.tsx';
import type { Page } from './page.ts';

interface NumberQuestion {
  readonly title: string;
  readonly question: string;
  /** Each field's label, with what it holds at first. */
  readonly fields: Readonly<Record<string, number | ''>>;
  readonly verb: string;
  /** Gets the text of each field. If it refuses them, the frame stays open and gives the reason. */
  accept(...typed: string[]): void;
}

/** Asks for a few numbers. The keyboard starts in the first blank field, or else in the first. */
export function askForNumbers(page: Page, { title, question, fields, verb, accept }: NumberQuestion): void {
  const labels = Object.keys(fields);
  const first = labels.find((label) => fields[label] === '') ?? labels[0];
  const submit = (typed: Typed): void => {
    accept(...labels.map(typed));
    frame.close();
  };
  const frame = new Frame(page, title, () => (
    <Form submit={submit}>
      <p>{question}</p>
      <ButtonRow>
        {labels.map((label) => (
          <NumberField key={label} label={label} defaultValue={fields[label]} autofocus={label === first} />
        ))}
        <Button type="submit" isPrimary>
          {verb}
        </Button>
      </ButtonRow>
    </Form>
  )).show();
}
