import { attempt } from '../play/attempt.ts';
import { readLink } from '../play/links.ts';
import { type Place, readAddress, writeAddress } from '../play/place.ts';

/** The place that the address asks for, if any. Throws if its link cannot be read. */
export function requestedPlace(): Place | undefined {
  if (location.hash) return readLink(location.hash);
  return attempt(() => readAddress(history.state.address));
}

/**
 * Links go in the address bar, each as a step for Back and Forward. A player's own games leave the
 * address bare, so that a bookmark opens the last game played; the history entry remembers them.
 */
export function showPlace(place: Place, how: 'push' | 'replace'): void {
  const address = writeAddress(place);
  const hash = place.kind === 'pattern' || place.kind === 'numbered' ? '' : `#${address}`;
  if (history.state?.address === address && location.hash === hash) return;
  const isNewStep = how === 'push' && hash !== location.hash;
  history[isNewStep ? 'pushState' : 'replaceState']({ address }, '', `${pageAddress()}${hash}`);
}

export function linkTo(place: Place): string {
  return `${pageAddress()}#${writeAddress(place)}`;
}

function pageAddress(): string {
  return location.href.split('#')[0];
}
