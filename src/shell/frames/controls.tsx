import './controls.css';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Setting, SettingValue } from '../../core/settings.ts';
import { chosen } from '../../core/settings.ts';
import { Button, type ButtonProps, classes, type Parent } from '../widgets/elements.tsx';
import { useFrame } from './frame.tsx';
import type { ViewProps } from './page.ts';

export function ButtonRow({ children }: Parent): VNode {
  return <div class="button-row">{children}</div>;
}

export function Note({ children }: Parent): VNode {
  return <p class="note">{children}</p>;
}

/** Returns the text in the field with that label. */
export type Typed = (label: string) => string;

/** A form in a frame. The browser's own validation is off, because the game's messages explain a mistake better. */
export function Form({ submit, children }: Parent & { submit(typed: Typed): unknown }): VNode {
  const frame = useFrame();
  // A sandboxed frame has no submit event. Enter in a field still clicks the submit button.
  const click = (event: MouseEvent): void => {
    const button = (event.target as Element).closest<HTMLButtonElement>('button[type=submit]');
    if (!button) return;
    event.preventDefault();
    const typed = typedIn(button.form);
    void frame.run(() => submit(typed));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click comes from a real button
    <form noValidate onClick={click}>
      {children}
    </form>
  );
}

function typedIn(form: HTMLFormElement | null): Typed {
  const data = new FormData(form ?? undefined);
  return (label) => String(data.get(label));
}

export function Field({
  label,
  class: className,
  children,
}: Parent & { label: string; class?: string }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control
    <label class={classes('field', className)}>
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A text field, since a number field would hide what was mistyped. */
export function NumberField({ label, ...rest }: ComponentProps<'input'> & { readonly label: string }): VNode {
  return (
    <Field label={label} class="number">
      <input
        name={label}
        inputMode="numeric"
        autocomplete="off"
        onFocus={(event) => event.currentTarget.select()}
        {...rest}
      />
    </Field>
  );
}

/** A button that has the player pick a file. */
export function FileButton({
  accept,
  take,
  ...rest
}: ButtonProps & { accept: string; take(file: File): unknown }): VNode {
  const frame = useFrame();
  const picker = useRef<HTMLInputElement>(null);
  const picked = (input: HTMLInputElement): void => {
    const file = input.files?.item(0);
    // Otherwise the same file could not be picked twice.
    input.value = '';
    if (file) void frame.run(() => take(file));
  };
  return (
    <>
      <Button {...rest} onPress={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={(event) => picked(event.currentTarget)}
      />
    </>
  );
}

interface ControlProps<Value> {
  readonly label: string;
  readonly value: Value;
  change(value: Value): void;
}

export function Checkbox({ label, value, change }: ControlProps<boolean>): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => change(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** The `value` and `change` that tie a `Checkbox` or a `Choice` to one of the player's settings. */
export function bindSetting<Value extends SettingValue>(
  { page, snapshot }: ViewProps,
  setting: Setting<Value>,
): Omit<ControlProps<Value>, 'label'> {
  return {
    value: chosen(snapshot.settings, setting),
    change: (value) => page.controller.changeSetting(setting, value),
  };
}

interface ChoiceProps<Value extends string> extends ControlProps<NoInfer<Value>> {
  readonly options: Readonly<Record<Value, ComponentChildren>>;
  readonly class?: string;
}

export function Choice<Value extends string>({
  label,
  options,
  value,
  change,
  class: className,
}: ChoiceProps<Value>): VNode {
  return (
    <fieldset class={className}>
      <legend>{label}</legend>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option} class="check">
          <input type="radio" name={label} checked={option === value} onChange={() => change(option)} />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}

/** The browser's own list, for where there is no room for a `Choice`. */
export function Select({
  label,
  options,
  value,
  change,
}: ControlProps<string> & { options: Readonly<Record<string, string>> }): VNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => change(event.currentTarget.value)}>
      {Object.entries(options).map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Table({
  name,
  heads,
  hasRowHeads,
  children,
}: Parent & { name: string; heads: readonly ComponentChildren[]; hasRowHeads?: boolean }): VNode {
  return (
    <table aria-label={name} class={classes(hasRowHeads && 'with-row-heads')}>
      <thead>
        <tr>
          {heads.map((head, index) => (
            <th key={index} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** A table's row, which its `head` names if it has one. */
export function Row({
  head,
  cells,
  ...rest
}: ComponentProps<'tr'> & { head?: string; cells: ComponentChildren[] }): VNode {
  return (
    <tr {...rest}>
      {head && <th scope="row">{head}</th>}
      {cells.map((cell, index) => (
        <td key={index}>{cell}</td>
      ))}
    </tr>
  );
}

interface DrawingProps extends Parent {
  readonly width: number;
  readonly height: number;
  readonly class: string;
  /** Without this the drawing is mere decoration. */
  readonly description?: string;
}

export function Drawing({ width, height, class: className, description, children }: DrawingProps): VNode {
  const role = description ? ({ role: 'img', 'aria-label': description } as const) : { 'aria-hidden': true };
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is either labelled or hidden
    <svg viewBox={`0 0 ${width} ${height}`} class={className} {...role}>
      {children}
    </svg>
  );
}

/** A small button in a row of a table, with an icon whose class is its kind. */
export function IconButton({
  kind,
  ...rest
}: ComponentProps<'button'> & { readonly kind: 'replay' | 'delete' }): VNode {
  return (
    <button type="button" {...rest}>
      <Drawing width={12} height={12} class={kind}>
        <path d={kind === 'replay' ? 'M3 1.5l8 4.5l-8 4.5z' : 'M2 2l8 8m0-8l-8 8'} />
      </Drawing>
    </button>
  );
}
