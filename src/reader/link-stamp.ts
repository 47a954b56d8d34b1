import fnv1a from '@sindresorhus/fnv1a';

// A shared link begins with a stamp, which holds the length of its address and a checksum. It comes first so that
// cutting the link cannot remove it. It is named "start" so that pages of earlier releases still find the link in a
// message.

const STAMP = /^start-(\d+)-([a-z\d]+)&(?:amp;)?/i;

export function stamped(address: string): string {
  return `start-${address.length}-${checksumOf(address)}&${address}`;
}

/** Whether an address begins with a stamp, even one that is itself cut short. */
export function hasStamp(address: string): boolean {
  return /^start-/i.test(address);
}

export function withoutStamp(address: string): string {
  return address.replace(STAMP, '');
}

/** The address after a stamp, if its length and checksum match. Anything after that is ignored. */
export function addressMatchingStamp(text: string): string | undefined {
  const [, length, checksum] = STAMP.exec(text) ?? [];
  const address = withoutStamp(text).slice(0, Number(length));
  return checksum === checksumOf(address) ? address : undefined;
}

export function isShorterThanStamp(text: string): boolean {
  const [, length = Infinity] = STAMP.exec(text) ?? [];
  return withoutStamp(text).length < Number(length);
}

function checksumOf(address: string): string {
  return fnv1a(address, { size: 32 }).toString(36).slice(-3);
}
