import type { Axis } from '../model/move.ts';

export type Shortcut = 'undo' | 'redo' | 'hint' | 'scramble' | 'help';

const SINGLE_KEYS: Record<string, Shortcut | undefined> = { h: 'hint', s: 'scramble', '?': 'help' };

export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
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
