import type { Controller } from '../core/controller.ts';
import { reloadAt } from '../platform/address-bar.ts';

export const CANNOT_LOAD = 'That part of the game could not be loaded. Reconnect, and try again.';

/** Deals with code that fails to arrive. A browser may not ask for that module again until the page is reloaded. */
export class LoadFailures {
  #hasFailed = false;

  constructor(
    private readonly controller: Controller,
    private readonly warn: (trouble: string) => void,
  ) {}

  /**
   * The first failure only shows a message. A later one reloads the page at `address`, if that will help and lose
   * nothing.
   */
  async report(error: unknown, address?: string): Promise<void> {
    const isAnotherTry = this.#hasFailed;
    this.#hasFailed = true;
    this.warn(CANNOT_LOAD);
    if (!isAnotherTry || !(await canBeFetched(error))) return;
    if (this.controller.read(({ saves }) => saves.isAllStored)) reloadAt(address);
  }
}

/** Most browsers name the file in their error. Otherwise it is enough that the site answers. */
async function canBeFetched(error: unknown): Promise<boolean> {
  const [file = './'] = /https?:\S+/.exec(String(error)) ?? [];
  const response = await fetch(file, { cache: 'reload' }).catch(() => undefined);
  return response?.ok === true;
}
