/** A source of numbers from 0 up to but not including 1, such as `Math.random`. */
export type Random = () => number;

/** Mulberry32. The daily puzzles are dealt from it, so its output must never change. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[randomBelow(items.length, random)];
}

/** Picks `count` different items, in a random order. The dailies use it, so its output must never change. */
export function pickSeveral<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(randomBelow(left.length, random), 1)[0]);
}
