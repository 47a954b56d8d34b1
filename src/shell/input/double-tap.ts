/** A press this soon after the last, and this near it, is the second half of a double tap. */
const SOON_MS = 400;
const NEAR = { mouse: 5, finger: 20 };

const PARTS_OF_A_PRESS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'mousedown',
  'mouseup',
  'click',
  'dblclick',
];

/** What the player saw at a point when they pressed it. */
interface UnderPointer {
  readonly control: Element | null;
  readonly frame: Element | null;
}

function whatIsUnder({ x, y }: MouseEvent): UnderPointer {
  const control = document.elementFromPoint(x, y)?.closest('button, label, [role=grid]') ?? null;
  return { control, frame: document.querySelector('dialog') };
}

/**
 * Ignores the second half of a double tap if the first half has put another control under the finger. A control
 * with `data-once` always counts as another, since each press changes what it does. Holding Enter down
 * also presses such a control only once.
 */
export function guardAgainstDoubleTaps(): void {
  let first: { readonly press: PointerEvent; readonly under: UnderPointer; at: number } | undefined;
  /** Whether the present press follows another, and has found a different control in the same place. */
  let hasChanged = false;
  /** Whether every event of the present press is ignored. */
  let isDropping = false;

  const begin = (press: PointerEvent): void => {
    hasChanged = false;
    isDropping = false;
    if (first && press.timeStamp - first.at < SOON_MS) {
      const before = first.under;
      const now = whatIsUnder(first.press);
      const isMouse = press.pointerType === 'mouse';
      const isNear =
        Math.hypot(press.x - first.press.x, press.y - first.press.y) <= NEAR[isMouse ? 'mouse' : 'finger'];
      const isOtherFrame = now.frame !== before.frame;
      hasChanged =
        isNear &&
        (isOtherFrame || now.control !== before.control || now.control?.matches('[data-once]') === true);
      // A mouse's click says whether it is a double click, so it is filtered later. In a new frame that is too
      // late, as Make paints on the press.
      isDropping = hasChanged && (!isMouse || isOtherFrame);
    }
    first = isDropping ? undefined : { press, under: whatIsUnder(press), at: press.timeStamp };
  };
  const filter = (event: Event): void => {
    if (event.type === 'pointerdown') begin(event as PointerEvent);
    if (event.type === 'pointerup' && first) first.at = event.timeStamp;
    // A mouse's second press must not take the focus either.
    if (!isDropping && !(hasChanged && (event as MouseEvent).detail > 1)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.type === 'click') isDropping = false;
  };
  const pressKey = (event: KeyboardEvent): void => {
    const isHeldOnOnce =
      event.repeat && event.key === 'Enter' && (event.target as Element).matches('[data-once]');
    if (isHeldOnOnce) event.preventDefault();
    first = undefined;
    isDropping = false;
  };
  for (const type of PARTS_OF_A_PRESS) addEventListener(type, filter, true);
  addEventListener('keydown', pressKey, true);
}
