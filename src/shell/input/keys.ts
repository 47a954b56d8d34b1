let isSpaceDown = false;

/** Space is held to pull a line, so it works like Shift wherever the focus was when it went down. */
export function holdsShiftOrSpace(event: KeyboardEvent): boolean {
  return event.shiftKey || isSpaceDown;
}

/** With Alt, Ctrl or Cmd, a key belongs to the browser or to a shortcut. */
export function hasModifier(event: KeyboardEvent): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/** The keys that work anywhere on the page, but not in a frame or a field. `press` tells if it used one. */
export function listenForKeys(press: (event: KeyboardEvent) => boolean, help: () => void): void {
  const followSpace = (event: Event): void => {
    if (event.type === 'blur' || (event as KeyboardEvent).key === ' ') isSpaceDown = event.type === 'keydown';
  };
  window.addEventListener('keydown', followSpace, true);
  window.addEventListener('keyup', followSpace, true);
  window.addEventListener('blur', followSpace);
  window.addEventListener('keydown', (event) => {
    // A winning Enter that is held a little too long must not press the card's button too.
    if (event.key === 'Enter' && event.repeat && (event.target as Element).matches('.primary, .result *'))
      event.preventDefault();
    // A slider has no use for the keys that confirm and leave.
    const fields = ['Enter', 'Escape'].includes(event.key) ? 'input:not([type=range])' : 'input';
    const isTyping = (event.target as Element).matches(`${fields}, textarea, select`);
    if (event.defaultPrevented || isTyping || document.querySelector('dialog[open]')) return;
    if (event.key === '?' && !event.ctrlKey && !event.metaKey) help();
    else if (!press(event)) return;
    event.preventDefault();
  });
}

type Shortcut = 'undo' | 'redo' | 'hint' | 'scramble';

const SINGLE_KEYS: Record<string, Shortcut | undefined> = { h: 'hint', s: 'scramble' };

/** On a keyboard with another alphabet, the key's place stands for its letter. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[^ -~]$/.test(key) ? code.replace('Key', '') : key).toLowerCase();
}

export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  if (event.altKey) return undefined;
  const key = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) return event.repeat || isSpaceDown ? undefined : SINGLE_KEYS[key];
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' && event.ctrlKey && !event.shiftKey ? 'redo' : undefined;
}

export interface Arrow {
  /** The kind of line that the arrow points along. */
  readonly axis: 'row' | 'column';
  readonly step: number;
}

export const ARROWS: Readonly<Record<string, Arrow | undefined>> = {
  ArrowLeft: { axis: 'row', step: -1 },
  ArrowRight: { axis: 'row', step: 1 },
  ArrowUp: { axis: 'column', step: -1 },
  ArrowDown: { axis: 'column', step: 1 },
};

export function arrowOf(event: KeyboardEvent): Arrow | undefined {
  return hasModifier(event) ? undefined : ARROWS[event.key];
}
