import { addressIn } from '../reader/link.ts';
import { hasStamp } from '../reader/link-stamp.ts';

/** The address that a link in the bar asks for, if there is one. Throws if it cannot be read. */
export function linkedAddress(): string | undefined {
  return location.hash ? addressIn(location.hash) : undefined;
}

/** The address of this step in the history, where the bar is bare. */
export function rememberedAddress(): string | undefined {
  const address: unknown = history.state?.address;
  return typeof address === 'string' ? address : undefined;
}

/** Links go in the bar, each as a step for Back and Forward. Other addresses go in the history entry alone. */
export function showAddress(address: string, isVisible: boolean, how: 'push' | 'replace'): void {
  const target = new URL(isVisible ? linkTo(address) : pageAddress());
  if (rememberedAddress() === address && location.hash === target.hash) return;
  const isNewEntry = how === 'push' && target.hash !== location.hash;
  if (isNewEntry) history.pushState({ address }, '', target);
  else history.replaceState({ ...history.state, address }, '', target);
}

/** Takes the stamp off a link that has opened, so that the rest can be changed by hand. */
export function showWithoutStamp(address: string): void {
  if (hasStamp(location.hash.slice(1))) history.replaceState(history.state, '', linkTo(address));
}

/** A step in the history. An extra one shows the same game as the step before it, and shares that one's `pair`. */
export interface HistoryEntry {
  readonly href: string;
  readonly state: { readonly pair?: number; readonly isExtra?: boolean };
}

export function currentEntry(): HistoryEntry {
  return { href: location.href, state: history.state ?? {} };
}

/** Gives Back a step to take that leaves the game on show. All of one game's frames and replays share it. */
export function addExtraEntry(): void {
  if (currentEntry().state.isExtra) return;
  const state = { ...history.state, pair: Date.now() };
  history.replaceState(state, '');
  history.pushState({ ...state, isExtra: true }, '');
}

/** Tells whether the player has come from this step's pair. If so, this one takes over the game that it had. */
export function takeOverFrom(left: HistoryEntry): boolean {
  const { pair, isExtra } = currentEntry().state;
  if (pair === undefined || pair !== left.state.pair || isExtra === left.state.isExtra) return false;
  history.replaceState({ ...left.state, isExtra }, '', left.href);
  return true;
}

export function linkTo(address: string, page: string = pageAddress()): string {
  return new URL(`#${address}`, page).href;
}

function pageAddress(): string {
  return location.href.split('#')[0];
}

/** Loads the page afresh, at an address or where it is. */
export function reloadAt(address: string | undefined): void {
  if (address !== undefined) showAddress(address, true, 'push');
  location.reload();
}
