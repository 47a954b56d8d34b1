import type { Store } from '../storage/saves.ts';

/** Where storage is blocked, even naming `localStorage` throws, so each call names it afresh. */
export const localStore: Store = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
};

/** Safari deletes a site's storage after seven days of use without a visit, unless it is on the Home Screen. */
export function forgetsIdleSites(): boolean {
  const isSafari = /Safari/.test(navigator.userAgent) && !/Chrom(e|ium)|Android/.test(navigator.userAgent);
  return isSafari && !matchMedia('(display-mode: standalone)').matches;
}

/** Whether this Safari is on an iPhone or iPad. The latter calls itself a Mac, but no Mac has a touch screen. */
export function hasHomeScreen(): boolean {
  return /iPhone|iPad/.test(navigator.userAgent) || navigator.maxTouchPoints > 0;
}

/** Asks that storage be spared when the disk is short. Firefox would put the question to the player. */
export function askToPersist(): void {
  if (!/Firefox/.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => undefined);
}
