import { isTransfer } from '../../reader/link.ts';
import { Frame } from './frame.tsx';
import type { Catalogues, Page } from './page.ts';

/** Opens a pasted link or board, or another kind of board. */
export function showOpen(page: Page, catalogues: Catalogues): void {
  const open = async (address: string): Promise<void> => {
    if (isTransfer(address)) return (await page.loadTransfer()).showArrival(page, address);
    const warning = await page.controller.open(address);
    frame.close();
    if (warning) page.warnAboutGame(warning);
  };
  const contents = Object.entries(catalogues).map(
    ([id, { Openers }]) => Openers && <Openers key={id} page={page} open={open} />,
  );
  const frame = new Frame(page, 'Open a puzzle', () => contents).show();
}
