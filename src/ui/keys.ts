import type { Axis } from '../model/rotation/move.ts';

/** `board` is an arrow pressed away from the board, which takes the keyboard there. */
type Shortcut = 'undo' | 'redo' | 'hint' | 'scramble' | 'help' | 'board';

/** The keys that work anywhere on the page, but not in a frame or a field. */
export function listenForKeys(actions: Record<Shortcut, () => void>): void {
  addEventListener('keydown', (event) => {
    const target = event.target as Element;
    if (event.defaultPrevented || target.matches('input') || document.querySelector('dialog[open]')) return;
    // In the lesson panel, arrows scroll.
    const shortcut = arrowOf(event) && !target.closest('.lesson') ? 'board' : shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault();
    actions[shortcut]();
  });
}

const SINGLE_KEYS: Record<string, Shortcut | undefined> = { h: 'hint', s: 'scramble', '?': 'help' };

function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  if (event.altKey) return undefined;
  // On a keyboard with another alphabet, the key's place stands for its letter.
  const isOtherAlphabet = /^[^ -~]$/.test(event.key);
  const key = (isOtherAlphabet ? event.code.replace('Key', '') : event.key).toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return event.repeat ? undefined : SINGLE_KEYS[key];
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' && event.ctrlKey && !event.shiftKey ? 'redo' : undefined;
}

export interface Arrow {
  /** The kind of line that the arrow points along. */
  readonly axis: Axis;
  readonly step: number;
}

const ARROWS: Record<string, Arrow | undefined> = {
  ArrowLeft: { axis: 'row', step: -1 },
  ArrowRight: { axis: 'row', step: 1 },
  ArrowUp: { axis: 'column', step: -1 },
  ArrowDown: { axis: 'column', step: 1 },
};

/** With Alt, Ctrl or Cmd, an arrow belongs to the browser. */
export function arrowOf(event: KeyboardEvent): Arrow | undefined {
  return event.altKey || event.ctrlKey || event.metaKey ? undefined : ARROWS[event.key];
}
