import './link-frame.css';
import { encode } from 'uqr';
import { attempt } from '../../model/input-error.ts';
import { linkTo } from '../../platform/address-bar.ts';
import { block, element } from '../../platform/dom.ts';
import { copyText, reachableAddress } from '../../platform/sharing.ts';
import { note, paragraph } from './controls.ts';
import { copyField } from './copy-field.ts';
import { Frame } from './frame.ts';
import type { Page } from './page.ts';
import { picture, svg } from './svg.ts';

/** Copies a link, and shows it as a QR code that a class can scan from the wall. */
export async function showLink(page: Page, address: string): Promise<void> {
  const reachable = await reachableAddress();
  const link = linkTo(address, reachable);
  const isCopied = await copyText(link);
  const words = block(
    'link-words',
    reachable ? '' : thisComputerAlone(),
    copyField(isCopied ? 'Link, now on your clipboard' : 'Link to copy', link),
  );
  new Frame('Copy link', qrCode(link) ?? note('This link is too long for a QR code.'), words).show();
  if (isCopied) page.say('Link copied.');
}

function thisComputerAlone(): HTMLElement {
  return paragraph(
    element('strong', {}, 'This link works on this computer alone. '),
    'For others to join, connect to their network and start the game with ',
    element('code', {}, 'gradual-insanity --lan'),
    ', or publish it on a web host.',
  );
}

/** Black on white in any theme, as scanners expect. */
function qrCode(link: string): SVGElement | undefined {
  const code = attempt(() => encode(link, { border: 4, boostEcc: true }));
  if (!code) return undefined;
  const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  const made = picture(code.size, code.size, 'qr-code', 'QR code of the link');
  made.append(svg('path', { d: squares.join('') }));
  return made;
}
