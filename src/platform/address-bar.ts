import { addressIn } from '../reader/link.ts';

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
  const isNewStep = how === 'push' && target.hash !== location.hash;
  if (isNewStep) history.pushState({ address }, '', target);
  else history.replaceState({ ...history.state, address }, '', target);
}

/** Lets Back end a replay, rather than leave its game. All the replays of one game share the step. */
export function addStepForReplay(): void {
  if (!isStepForReplay()) history.pushState({ ...history.state, isReplay: true }, '');
}

export function isStepForReplay(): boolean {
  return history.state?.isReplay === true;
}

export function linkTo(address: string, page: string = pageAddress()): string {
  return new URL(`#${address}`, page).href;
}

function pageAddress(): string {
  return location.href.split('#')[0];
}
