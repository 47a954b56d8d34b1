import './controls.css';
import { block, type Content, element } from '../../platform/dom.ts';

export function buttonRow(...buttons: Content[]): HTMLElement {
  return block('button-row', ...buttons);
}

export function submitButton(label: string): HTMLButtonElement {
  return element('button', { className: 'raised primary' }, label);
}

/** The rules check what is typed, and explain better than the browser does. */
export function form(submit: () => void, ...content: Content[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return element('form', { onsubmit, noValidate: true }, ...content);
}

export function field(label: string, input: HTMLElement): HTMLElement {
  return element('label', { className: 'field' }, element('span', {}, label), input);
}

/** A text field, since a number field would hide what was mistyped. */
export function numberInput(value: number | ''): HTMLInputElement {
  return element('input', {
    className: 'number',
    inputMode: 'numeric',
    autocomplete: 'off',
    value: String(value),
  });
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): HTMLElement {
  const input = element('input', { type: 'checkbox', checked, onchange: () => change(input.checked) });
  return element('label', { className: 'check' }, input, label);
}

export function choice<Value extends string>(
  legend: string,
  options: Record<Value, Content>,
  chosen: Value,
  change: (value: Value) => void,
): HTMLElement {
  const radios = (Object.keys(options) as Value[]).map((value) => {
    const input = element('input', {
      type: 'radio',
      name: legend,
      checked: value === chosen,
      onchange: () => change(value),
    });
    return element('label', { className: 'check' }, input, options[value]);
  });
  return element('fieldset', {}, element('legend', {}, legend), ...radios);
}

export function heading(text: string): HTMLElement {
  return element('h3', {}, text);
}

export function paragraph(...content: Content[]): HTMLElement {
  return element('p', {}, ...content);
}

export function note(...content: Content[]): HTMLElement {
  return element('p', { className: 'note' }, ...content);
}

/** With `hasRowHeads`, each row's first cell names it. */
export function table(name: string, heads: string[], rows: Content[][], hasRowHeads = false): HTMLElement {
  const cell = (content: Content, column: number): HTMLElement =>
    hasRowHeads && column === 0 ? element('th', { scope: 'row' }, content) : element('td', {}, content);
  return element(
    'table',
    { ariaLabel: name },
    element('thead', {}, element('tr', {}, ...heads.map((head) => element('th', { scope: 'col' }, head)))),
    element('tbody', {}, ...rows.map((row) => element('tr', {}, ...row.map(cell)))),
  );
}
