import { ARROWS, type Arrow, arrowOf } from '../../../shell/input/keys.ts';

const { ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN } = ARROWS;
const BY_PLACE: Record<string, Arrow | undefined> = { KeyW: UP, KeyA: LEFT, KeyS: DOWN, KeyD: RIGHT };
const BY_LETTER: Record<string, Arrow | undefined> = { h: LEFT, j: DOWN, k: UP, l: RIGHT };

/** The arrows, WASD by the keys' places, and HJKL by their letters where the keyboard has those. */
export function raceArrowOf(event: KeyboardEvent): Arrow | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const letter = /^[^ -~]$/.test(event.key) ? event.code.replace('Key', '') : event.key;
  return arrowOf(event) ?? BY_PLACE[event.code] ?? BY_LETTER[letter.toLowerCase()];
}
