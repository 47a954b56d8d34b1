import { stamped } from '../reader/link-stamp.ts';
import { linkTo } from './address-bar.ts';

/** Returns whether the text reached the clipboard. There is none over plain http, and a browser may refuse. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function canShare(): boolean {
  return 'share' in navigator;
}

/** Opens the system's share sheet, and returns whether that worked. */
export async function shareText(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player closed the sheet, or pressed again while it was open.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
  }
}

/** Where other devices can reach this page; undefined if they cannot. */
export async function reachableAddress(): Promise<string | undefined> {
  if (!/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname)) return siteAddress();
  try {
    const { addresses }: { addresses: string[] } = await (await fetch('addresses.json')).json();
    return addresses[0];
  } catch {
    return undefined;
  }
}

/** A link for somebody else. */
export function linkToShare(address: string, site: string = siteAddress()): string {
  return linkTo(stamped(address), site);
}

/** The site's address without its query, which other sites use to track their visitors. */
function siteAddress(): string {
  return location.href.split(/[?#]/)[0];
}
