import './link-frame.css';
import type { VNode } from 'preact';
import { encode } from 'uqr';
import { attempt } from '../../model/input-error.ts';
import { linkTo } from '../../platform/address-bar.ts';
import { copyText, reachableAddress } from '../../platform/sharing.ts';
import { CopyField, Drawing, Note } from './controls.tsx';
import { Frame } from './frame.tsx';
import type { Page } from './page.ts';

/** Copies a link, and shows it as a QR code that a class can scan from the wall. */
export async function showLink(page: Page, address: string): Promise<void> {
  const reachable = await reachableAddress();
  const link = linkTo(address, reachable);
  const isCopied = await copyText(link);
  const code = qrCode(link) ?? <Note>This link is too long for a QR code.</Note>;
  new Frame(page, 'Copy link', () => (
    <>
      {code}
      <div class="link-words">
        {!reachable && (
          <p>
            <strong>This link works on this computer alone. </strong>
            For others to join, connect to their network and start the game with{' '}
            <code>gradual-insanity --lan</code>, or publish it on a web host.
          </p>
        )}
        <CopyField label={isCopied ? 'Link, now on your clipboard' : 'Link to copy'} text={link} />
      </div>
    </>
  )).show();
  if (isCopied) page.say('Link copied.');
}

/** Black on white in any theme, as scanners expect. */
function qrCode(link: string): VNode | undefined {
  const code = attempt(() => encode(link, { border: 4, boostEcc: true }));
  if (!code) return undefined;
  const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <Drawing width={code.size} height={code.size} class="qr-code" description="QR code of the link">
      <path d={squares.join('')} />
    </Drawing>
  );
}
