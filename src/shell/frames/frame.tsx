import './frames.css';
import { type ComponentChildren, createContext, render, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Snapshot } from '../../core/snapshot.ts';
import { block, element } from '../../platform/dom.ts';
import { Button, type ButtonProps, Tab } from '../widgets/elements.tsx';
import { type OpenFrame, type Page, reporting, type ViewProps } from './page.ts';
import { Working } from './working.tsx';

const FrameContext = createContext<Frame | undefined>(undefined);

/** A window over the game. It wraps the native dialog, which handles focus, Escape and scrolling. */
export class Frame<Shown extends Snapshot = Snapshot> implements OpenFrame {
  readonly #dialog: HTMLDialogElement;
  /** A tab stop, so that long text can be scrolled from the keyboard. */
  readonly #body = element('div', {
    className: 'frame-body',
    tabIndex: 0,
    role: 'group',
    ariaLabel: 'Contents',
  });
  readonly #news = element('div', { className: 'news', ariaLive: 'polite' });

  constructor(
    private readonly page: Page,
    title: string,
    private readonly Contents: (props: ViewProps<Shown>) => ComponentChildren,
    className = '',
  ) {
    const titleBar = block('title-bar');
    render(
      <>
        <h2>{title}</h2>
        <Tab aria-label="Close" onClick={() => this.close()}>
          ×
        </Tab>
      </>,
      titleBar,
    );
    const properties = { className, ariaLabel: title, onclose: () => this.close() };
    this.#dialog = element('dialog', properties, titleBar, this.#body, this.#news);
    this.#closeOnPressOutside();
    // The news is about the last attempt, and is out of date once the player starts on the next.
    for (const type of ['input', 'click'])
      this.#body.addEventListener(type, () => render(null, this.#news), true);
  }

  get isOpen(): boolean {
    return this.#dialog.isConnected;
  }

  /** Takes the place of any frame that is open. */
  show(): this {
    document.body.append(this.#dialog);
    this.page.present(this);
    this.#dialog.showModal();
    if (!this.#dialog.querySelector('[autofocus]')) this.#body.focus();
    return this;
  }

  paint(snapshot: Shown): void {
    if (!this.isOpen) return;
    const { page, Contents } = this;
    render(
      <FrameContext.Provider value={this as unknown as Frame}>
        <Contents page={page} snapshot={snapshot} />
      </FrameContext.Provider>,
      this.#body,
    );
  }

  close(): void {
    this.#dialog.close();
    this.#dialog.remove();
    render(null, this.#body);
  }

  scrollToTop(): void {
    this.#body.scrollTop = 0;
  }

  /** If the frame has closed in the meantime, the message goes to the page. */
  say(news: string): void {
    if (this.isOpen) render(<p key="news">{news}</p>, this.#news);
    else this.page.say(news);
  }

  /** Shows how far some long work has come, until the next message. */
  showProgress(words: string, done: number): void {
    render(<Working words={words} done={done} />, this.#news);
  }

  alert(trouble: string): void {
    if (this.isOpen) render(<p role="alert">{trouble}</p>, this.#news);
    else this.page.alert(trouble);
  }

  /** Runs an action. If it refuses its input, the frame stays as it is and gives the reason. */
  run(action: () => unknown): Promise<void> {
    render(null, this.#news);
    return reporting(this, action);
  }

  /** The backdrop's events come to the dialog itself. Once something is typed, a stray press must not lose it. */
  #closeOnPressOutside(): void {
    const dialog = this.#dialog;
    const isOutside = ({ target, x, y }: MouseEvent): boolean => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      return target === dialog && (x < left || x > right || y < top || y > bottom);
    };
    let beganOutside = false;
    let wasTypedIn = false;
    dialog.addEventListener('input', (event) => {
      wasTypedIn ||= event instanceof InputEvent;
    });
    dialog.addEventListener('pointerdown', (event) => {
      beganOutside = isOutside(event) && !wasTypedIn;
    });
    dialog.addEventListener('click', (event) => beganOutside && isOutside(event) && this.close());
  }
}

/** The frame that a component is in. */
export function useFrame(): Frame {
  return useContext(FrameContext) as Frame;
}

/** A button that closes its frame, and then acts. */
export function ClosingButton({ onPress, ...rest }: ButtonProps): VNode {
  const frame = useFrame();
  const press = (event: MouseEvent): void => {
    frame.close();
    onPress?.(event);
  };
  return <Button {...rest} onPress={press} />;
}

interface Confirmation {
  readonly title: string;
  readonly warning: string;
  readonly verb: string;
  confirm(): void;
  cancel?(): void;
}

/** Asks before something is lost for good. The keyboard starts on Cancel. */
export function askFirst(page: Page, { title, warning, verb, confirm, cancel }: Confirmation): void {
  new Frame(page, title, () => (
    <>
      <p>{warning}</p>
      <div class="button-row">
        <ClosingButton onPress={() => confirm()}>{verb}</ClosingButton>
        <ClosingButton autofocus onPress={() => cancel?.()}>
          Cancel
        </ClosingButton>
      </div>
    </>
  )).show();
}
