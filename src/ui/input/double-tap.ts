/** A press this soon after the last, and this near it, is its second half. */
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

/**
 * Drops the second half of a double tap if a frame has opened or closed since the first, so that it cannot
 * press something that the player has not seen. Gives the function to call when one has.
 */
export function guardAgainstDoubleTaps(): () => void {
  let first: { readonly press: PointerEvent; readonly target: EventTarget | null; at: number } | undefined;
  let hasFrameChanged = false;
  let isDropping = false;

  const begin = (press: PointerEvent): void => {
    const distance = first ? Math.hypot(press.x - first.press.x, press.y - first.press.y) : Infinity;
    const isNear = distance <= (press.pointerType === 'mouse' ? NEAR.mouse : NEAR.finger);
    isDropping =
      hasFrameChanged &&
      isNear &&
      press.target !== first?.target &&
      press.timeStamp - (first?.at ?? 0) < SOON_MS;
    first = isDropping ? undefined : { press, target: press.target, at: press.timeStamp };
    hasFrameChanged = false;
  };
  const filter = (event: Event): void => {
    if (event.type === 'pointerdown') begin(event as PointerEvent);
    if (event.type === 'pointerup' && first) first.at = event.timeStamp;
    if (!isDropping) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.type === 'click') isDropping = false;
  };
  for (const type of PARTS_OF_A_PRESS) addEventListener(type, filter, true);
  addEventListener(
    'keydown',
    () => {
      [first, isDropping] = [undefined, false];
    },
    true,
  );
  return () => {
    hasFrameChanged = true;
  };
}
