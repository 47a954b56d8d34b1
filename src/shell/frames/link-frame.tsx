import './link-frame.css';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { attempt } from '../../model/input-error.ts';
import { canShare, copyText, linkToShare, reachableAddress, shareText } from '../../platform/sharing.ts';
import { Button, type Parent } from '../widgets/elements.tsx';
import { ButtonRow, Drawing, Field, Note } from './controls.tsx';
import { Frame, useFrame } from './frame.tsx';
import type { LinkChoiceProps, Page, ViewProps } from './page.ts';

interface LinkOffer {
  readonly address: string;
  /** What goes before the link. */
  readonly message?: string;
  /** What the sender should know, and is not sent. */
  readonly note?: string;
  /** What the frame has below the link and its code. */
  readonly footer?: VNode;
  Choices?(props: LinkChoiceProps): ComponentChildren;
}

/** The frame for sharing anything. A class can scan its QR code from the projector. */
export async function showShare(page: Page, offer: LinkOffer, title = 'Share'): Promise<void> {
  showFrame(page, title, offer, await reachableAddress());
}

/** Copies a link at once, and again whenever a choice changes it. The frame's own button works where that fails. */
export async function showLink(page: Page, offer: LinkOffer): Promise<void> {
  const site = await reachableAddress();
  let hasCopied = false;
  const copy = async (address: string): Promise<void> => {
    const isCopied = await copyText(linkToShare(address, site));
    if (isCopied || hasCopied)
      for (const reporter of [frame, page])
        reporter.say(isCopied ? 'Link copied.' : 'The link has changed since it was copied.');
    hasCopied ||= isCopied;
  };
  const frame = showFrame(page, 'Copy link', offer, site, copy);
  await copy(offer.address);
}

function showFrame(
  page: Page,
  title: string,
  offer: LinkOffer,
  site: string | undefined,
  onChange?: (address: string) => void,
): Frame {
  const Contents = ({ snapshot }: ViewProps): VNode => {
    const [address, setAddress] = useState(offer.address);
    const link = linkToShare(address, site);
    const changeAddress = (chosen: string): void => {
      setAddress(chosen);
      onChange?.(chosen);
    };
    return (
      <>
        <LinkControls {...offer} link={link} isLocal={!site}>
          {offer.Choices && <offer.Choices snapshot={snapshot} offer={changeAddress} />}
        </LinkControls>
        {useMemo(() => qrCode(link), [link]) ?? <Note>This link is too long for a QR code.</Note>}
        {offer.footer && <div class="link-footer">{offer.footer}</div>}
      </>
    );
  };
  return new Frame(page, title, Contents, 'link-frame').show();
}

/** All of the frame but its QR code: the message, the link and the buttons that send them. */
function LinkControls({
  message,
  note,
  link,
  isLocal,
  children,
}: LinkOffer & Parent & { link: string; isLocal: boolean }): VNode {
  const frame = useFrame();
  const field = useRef<HTMLTextAreaElement>(null);
  const text = message ? `${message}\n${link}` : link;
  // Nothing is awaited before the write, as WebKit allows one only in the task of the click.
  const copy = async (): Promise<void> => {
    if (await copyText(text)) return frame.say(`${message ? 'Message and link' : 'Link'} copied.`);
    field.current?.focus();
    frame.alert('This browser keeps the clipboard closed. The link is selected, so copy it by hand.');
  };
  const send = async (): Promise<void> => {
    if (!(await shareText(text))) frame.alert('The share sheet did not open. Use Copy instead.');
  };
  return (
    <div class="link-words">
      {message && <p class="message">{message}</p>}
      {note && <Note>{note}</Note>}
      <Field label="Link">
        <textarea
          ref={field}
          value={link}
          readOnly
          rows={2}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      {children}
      <ButtonRow>
        <Button isPrimary autofocus onPress={copy}>
          Copy
        </Button>
        {canShare() && <Button onPress={send}>Send</Button>}
      </ButtonRow>
      {isLocal && (
        <p>
          <strong>This link works on this computer alone. </strong>
          For others to join, connect to their network and start the game with{' '}
          <code>gradual-insanity --lan</code>, or publish it on a web host.
        </p>
      )}
    </div>
  );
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
