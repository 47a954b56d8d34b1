import { element, setAttribute } from '../../platform/dom.ts';

/** The bevelled button, on the page and in frames. */
export function button(
  label: string,
  press: (event: MouseEvent) => void,
  ariaLabel?: string,
): HTMLButtonElement {
  const onclick = (event: MouseEvent): void => {
    if (!made.hasAttribute('aria-disabled')) press(event);
  };
  const made = element('button', { type: 'button', className: 'raised', onclick, ariaLabel }, label);
  return made;
}

export interface ButtonState {
  readonly isEnabled?: boolean;
  readonly isHidden?: boolean;
  readonly isPrimary?: boolean;
}

/** A button whose state follows the snapshots. */
export class Button {
  readonly element: HTMLButtonElement;

  constructor(label: string, press: (event: MouseEvent) => void) {
    this.element = button(label, press);
  }

  show({ isEnabled = true, isHidden = false, isPrimary = false }: ButtonState): void {
    // A `disabled` button would drop the keyboard's focus, so this one only says that it is.
    setAttribute(this.element, 'aria-disabled', isEnabled ? undefined : 'true');
    this.element.toggleAttribute('hidden', isHidden);
    this.element.classList.toggle('primary', isPrimary);
  }
}
