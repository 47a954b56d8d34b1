import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { backUp, restore } from '../../core/progress.ts';
import { calendarDate } from '../../model/calendar.ts';
import { InputError } from '../../model/input-error.ts';
import { download, downloadWords, readText } from '../../platform/files.ts';
import { checkBackupSize } from '../../storage/backup.ts';
import { Button } from '../widgets/elements.tsx';
import { FileButton } from './controls.tsx';
import { useFrame } from './frame.tsx';
import type { Page } from './page.ts';

export function BackUpButtons({ page }: { readonly page: Page }): VNode {
  const { controller } = page;
  const frame = useFrame();
  const [offersRest, setOffersRest] = useState(false);
  const save = async (takesRest: boolean): Promise<void> => {
    frame.say('Backing up…');
    const { pieces, unreached, hasUnreadable } = await backUp(controller, (done) =>
      frame.showProgress('Backing up…', done),
    );
    setOffersRest(unreached !== '');
    if (unreached && !takesRest)
      throw new InputError(
        `No file is saved, as ${unreached} cannot be reached just now. Reload and try again, or back up the rest.`,
      );
    const name = `gradual-insanity-${calendarDate(Date.now())}.json`;
    download(name, 'application/json', pieces);
    const gap = hasUnreadable ? ' It leaves out some saves that are damaged or from a newer version.' : '';
    frame.say(downloadWords(`${name}${unreached && `, without ${unreached}`}`) + gap);
  };
  return (
    <>
      <Button onPress={() => frame.run(() => save(false))}>Back up</Button>
      {offersRest && <Button onPress={() => frame.run(() => save(true))}>Back up the rest</Button>}
    </>
  );
}

export function RestoreButton({ page }: { readonly page: Page }): VNode {
  const { controller } = page;
  const frame = useFrame();
  const load = async (file: File): Promise<void> => {
    checkBackupSize(file.size);
    const text = await readText(file);
    frame.say('Restoring…');
    frame.say(await restore(controller, text, (done) => frame.showProgress('Restoring…', done)));
    page.protectSaves();
  };
  return (
    <FileButton accept=".json,application/json" take={load}>
      Restore
    </FileButton>
  );
}
