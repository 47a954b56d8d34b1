import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  addTransfer,
  describeTransfer,
  readTransfer,
  type Transfer,
  type TransferPart,
  transferAddress,
} from '../../core/transfer.ts';
import { InputError } from '../../model/input-error.ts';
import { addressIn, isTransfer } from '../../reader/link.ts';
import { Button } from '../widgets/elements.tsx';
import { BackUpButtons } from './backup-buttons.tsx';
import { ButtonRow, Field, Form, Note } from './controls.tsx';
import { ClosingButton, Frame, useFrame } from './frame.tsx';
import { showShare } from './link-frame.tsx';
import type { Page, TransferFrames } from './page.ts';

const NOT_IN_LINK =
  'The link does not hold your games, move counts and times, race solves, class results, settings or what you have made.';

export function transferFrames(parts: readonly TransferPart[]): TransferFrames {
  return {
    showDeparture: (page) => showDeparture(page, parts),
    showArrival: (page, link) => showArrival(page, parts, link),
  };
}

function showDeparture(page: Page, parts: readonly TransferPart[]): Promise<void> {
  const open = (link: string): void => {
    if (!isTransfer(link)) throw new InputError('That is not a link from Move to another device.');
    showArrival(page, parts, link);
  };
  const offer = {
    address: page.controller.read(({ saves }) => transferAddress(saves, parts)),
    note: 'Scan the code or open the link on the other device. It holds your squares and stars, your days and streak, your endless level and the lessons that you have done. To bring progress here instead, use the box at the bottom.',
    footer: (
      <>
        <Note>{NOT_IN_LINK} To take those too, make a backup, and Restore it there.</Note>
        <ButtonRow>
          <BackUpButtons page={page} />
        </ButtonRow>
        <Form submit={(typed) => open(typed('arrival'))}>
          <ButtonRow>
            <Field label="Moving to this one? Paste it here">
              <input name="arrival" autocomplete="off" spellcheck={false} autocapitalize="off" />
            </Field>
            <Button type="submit">Open</Button>
          </ButtonRow>
        </Form>
      </>
    ),
  };
  return showShare(page, offer, 'Move to another device');
}

function showArrival(page: Page, parts: readonly TransferPart[], link: string): void {
  const transfer = page.controller.read(({ saves }) => readTransfer(saves, addressIn(link), parts));
  new Frame(page, 'Progress from another device', () => <Arrival page={page} transfer={transfer} />).show();
}

function Arrival({ page, transfer }: { readonly page: Page; readonly transfer: Transfer }): VNode {
  const frame = useFrame();
  const [added, setAdded] = useState<readonly string[]>();
  const gains = added ?? page.controller.read((context) => describeTransfer(context, transfer));
  const add = (): void => {
    const isStored = addTransfer(page.controller, transfer);
    setAdded(gains);
    if (!isStored)
      frame.alert('It is added for this visit only, as not all of it can be saved. Keep the link.');
    else frame.say(gains.length > 0 ? 'Your progress is added.' : 'Nothing has changed.');
    page.protectSaves();
  };
  return (
    <>
      {gains.length === 0 ? (
        <p>This device has all of that progress already.</p>
      ) : (
        <>
          <p>{added ? 'This device has gained:' : 'This link would add:'}</p>
          <ul>
            {gains.map((gain) => (
              <li key={gain}>{gain}</li>
            ))}
          </ul>
        </>
      )}
      <Note>Nothing here gets worse, and the other device stays as it is. {NOT_IN_LINK}</Note>
      <ButtonRow>
        <Button isPrimary={!added && gains.length > 0} isEnabled={!added} onPress={add}>
          Add to this device
        </Button>
        <ClosingButton isPrimary={!!added}>{added ? 'Done' : 'Cancel'}</ClosingButton>
      </ButtonRow>
    </>
  );
}
