import { seededRandom } from '../../src/model/random.ts';

// Every run deals the same scrambles on the same day. SEED=7 deals others, on another day.
export const SEED = Number(process.env.SEED ?? 1997);
const NOON = new Date(2026, 11, 28 + (Math.abs(SEED - 1997) % 365), 12).getTime();

/** Runs in the page. Loads are counted in a cookie, so that no two tabs or reloads deal alike. */
function seedPage(seededRandom, seed, shift) {
  const realNow = Date.now;
  Date.now = () => realNow() + shift;
  let loads = 0;
  if (origin !== 'null') {
    loads = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    // biome-ignore lint/suspicious/noDocumentCookie: the count is needed at once, and the Cookie Store answers later
    document.cookie = `loads=${loads}; path=/`;
  }
  Math.random = seededRandom(seed + loads);
}

/** Fixes the random numbers and the date in every page of one of a test's browser profiles. */
export function seedProfile(context, profile) {
  return context.addInitScript(
    `(${seedPage})(${seededRandom}, ${1000 * (10 * SEED + profile)}, ${NOON - Date.now()})`,
  );
}

/** For a test that uses `page.clock`, which would take the seeded date for time that has passed. Call it first. */
export function unseedDate(page) {
  return page.context().addInitScript(() => {
    const RealDate = Date;
    Date.now = () => new RealDate().getTime();
  });
}
