import { closingButton } from './frame.ts';
import { openFrame } from './open-frame.ts';
import type { Page } from './page.ts';
import { type OwnSettings, settingsFrame } from './settings-frame.ts';

export function copyLink(page: Page, address: string): void {
  page.withModule(import('./link-frame.ts'), ({ showLink }) => showLink(page, address));
}

/** The entries that end every scene's More. `link` gives the address to hand on. */
export function commonEntries(page: Page, link: () => string, settings?: OwnSettings): HTMLElement[] {
  return [
    closingButton('Copy link', () => copyLink(page, link())),
    closingButton('Open a puzzle', () =>
      page.withModule(page.loadCatalogues(), (catalogues) => openFrame(page, catalogues).show()),
    ),
    closingButton('Settings', () => settingsFrame(page, settings).show()),
  ];
}
