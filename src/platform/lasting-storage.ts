/** Safari deletes a site's storage after seven days of use without a visit, unless it is on the Home Screen. */
export function forgetsIdleSites(): boolean {
  const isSafari = /Safari/.test(navigator.userAgent) && !/Chrom(e|ium)|Android/.test(navigator.userAgent);
  return isSafari && !matchMedia('(display-mode: standalone)').matches;
}

/** Asks that storage be spared when the disk is short. Firefox would put the question to the player. */
export function askToPersist(): void {
  if (!/Firefox/.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => undefined);
}
