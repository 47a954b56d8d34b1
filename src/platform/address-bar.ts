import { addressIn, isTransfer } from '../reader/link.ts';
import { hasStamp } from '../reader/link-stamp.ts';

/** The address that a link in the bar asks for, if there is one. Throws if it cannot be read. */
export function linkedAddress(): string | undefined {
  return location.hash ? addressIn(location.hash) : undefined;
}

/**
 * If the bar has a link that moves progress, returns it and leaves `address` in its place. So the progress is not
 * bookmarked, or passed on by mistake.
 */
export function takeTransferFromBar(address: string | undefined): string | undefined {
  const link = location.hash;
  if (!isTransfer(link)) return undefined;
  history.replaceState({ address }, '', pageAddress());
  return link;
}

/** The address that is kept in this history entry. The bar itself may show none. */
export function rememberedAddress(): string | undefined {
  const address: unknown = history.state?.address;
  return typeof address === 'string' ? address : undefined;
}

/**
 * A visible address goes in the bar, and makes a new entry for Back and Forward. Any other is only kept in the
 * entry.
 */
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

/**
 * An entry in the browser's history. An extra one shows the same game as the entry before it, and the two have the
 * same `pair`.
 */
export interface HistoryEntry {
  readonly href: string;
  readonly state: { readonly pair?: number; readonly isExtra?: boolean };
}

export function currentEntry(): HistoryEntry {
  return { href: location.href, state: history.state ?? {} };
}

/** Adds an entry for the same game, so that Back can close a frame or a replay without leaving the game. */
export function addExtraEntry(): void {
  if (currentEntry().state.isExtra) return;
  const state = { ...history.state, pair: Date.now() };
  history.replaceState(state, '');
  history.pushState({ ...state, isExtra: true }, '');
}

/**
 * Returns true if the player has come from the other entry of this one's pair. This entry then takes over its
 * address.
 */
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
