import { BLACK, mix, WHITE } from '../../drawing/colour.ts';
import type { Bevel, Brush } from '../canvas/brush.ts';
import type { Stage } from '../canvas/stage.ts';
import { Widget } from '../canvas/widget.ts';
import { element, setText } from '../dom.ts';
import type { Theme } from '../theme.ts';

/** A bevelled button. Its label is the element's own text, so it zooms and translates like any text. */
export class Button extends Widget<HTMLButtonElement> {
  #isHovered = false;
  #isPressed = false;

  constructor(stage: Stage, label: string, press: () => void) {
    super(stage, element('button', { type: 'button' }, label));
    this.element.addEventListener('click', () => {
      if (this.#isEnabled) press();
    });
    for (const type of ['pointerenter', 'pointerleave', 'pointerdown', 'pointerup']) {
      this.element.addEventListener(type, () => {
        this.#isHovered = type !== 'pointerleave';
        this.#isPressed = type === 'pointerdown';
        this.repaint();
      });
    }
  }

  setLabel(label: string): void {
    setText(this.element, label);
  }

  /** A `disabled` button would drop the keyboard's focus, so this one only says that it is. */
  setEnabled(isEnabled: boolean): void {
    this.#setState('aria-disabled', !isEnabled);
  }

  setCurrent(isCurrent: boolean): void {
    this.#setState('aria-current', isCurrent);
  }

  makePrimary(): void {
    this.element.classList.add('primary');
  }

  paint(brush: Brush): void {
    const { theme } = brush;
    if (this.isCurrent) brush.well(this.box);
    else if (this.element.classList.contains('primary'))
      brush.bevel(this.box, this.colouredBevel(theme.accent));
    else brush.bevel(this.box, this.#plainBevel(theme));
  }

  protected get isCurrent(): boolean {
    return this.element.hasAttribute('aria-current');
  }

  protected colouredBevel(fill: number): Bevel {
    return this.#react({ fill, topLeft: mix(fill, WHITE, 0.5), bottomRight: mix(fill, BLACK, 0.45) });
  }

  #plainBevel({ face, raised, light, shadow }: Theme): Bevel {
    if (this.#isEnabled) return this.#react({ fill: raised, topLeft: light, bottomRight: shadow });
    return { fill: face, topLeft: mix(light, face, 0.5), bottomRight: mix(shadow, face, 0.5) };
  }

  #react({ fill, topLeft, bottomRight }: Bevel): Bevel {
    if (this.#isPressed) return { fill, topLeft: bottomRight, bottomRight: topLeft };
    return {
      fill: this.#isHovered ? mix(fill, topLeft, fill === BLACK ? 0 : 0.3) : fill,
      topLeft,
      bottomRight,
    };
  }

  get #isEnabled(): boolean {
    return !this.element.hasAttribute('aria-disabled');
  }

  #setState(attribute: string, isOn: boolean): void {
    if (this.element.hasAttribute(attribute) === isOn) return;
    if (isOn) this.element.setAttribute(attribute, 'true');
    else this.element.removeAttribute(attribute);
    this.repaint();
  }
}
