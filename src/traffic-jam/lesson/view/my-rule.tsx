import type { VNode } from 'preact';
import { InputError, orInputError } from '../../../model/input-error.ts';
import { Field } from '../../../shell/frames/controls.tsx';
import { classes, ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { judge, readRule } from '../rule.ts';
import { LONGEST_RULE, RuleFault } from '../rule-tokens.ts';
import type { TableProps } from './results-table.tsx';

/** A field for a rule of one's own, which is tested against the table as it is typed. */
export function MyRule({ snapshot, commands, rows }: TableProps): VNode {
  const text = snapshot.details.notes.rule ?? '';
  return (
    <div class="my-rule">
      <Field label="My rule">
        <input
          value={text}
          // One character more than the limit, so that the message can say why typing stops.
          maxLength={LONGEST_RULE + 1}
          placeholder="such as 3n + 1"
          aria-describedby="rule-verdict"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => commands.setRule(event.currentTarget.value)}
        />
      </Field>
      <p id="rule-verdict" aria-live="polite">
        {verdictOn(text, rows)}
      </p>
    </div>
  );
}

function verdictOn(text: string, rows: TableProps['rows']): VNode {
  if (text.trim() === '')
    return <span class="quiet">Use n for equal groups, or a for Left and b for Right.</span>;
  const rule = orInputError(() => readRule(text));
  if (rule instanceof InputError) return <Fault text={text} fault={rule} />;
  const { words, isFitting } = judge(rule, rows);
  return <span class={classes(isFitting && 'fits', isFitting === false && 'misses')}>{words}</span>;
}

/** The message, after the piece of the rule that it is about. */
function Fault({ text, fault }: { text: string; fault: InputError }): VNode {
  const { from, to } = fault instanceof RuleFault ? fault.place : { from: 0, to: 0 };
  return (
    <>
      <code aria-hidden="true">
        {text.slice(Math.max(0, from - 8), from)}
        <mark>{text.slice(from, to) || '…'}</mark>
        {text.slice(to, to + 4)}
      </code>{' '}
      <ForScreenReader>At character {from + 1}: </ForScreenReader>
      {fault.message}
    </>
  );
}
