import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { backUp, resetProgress, resetWarning, restore } from '../../core/progress.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { calendarDate } from '../../model/calendar.ts';
import { InputError } from '../../model/input-error.ts';
import { download, downloadWords, readText } from '../../platform/files.ts';
import { checkBackupSize } from '../../storage/backup.ts';
import { THEME } from '../canvas/theme.ts';
import { Button } from '../widgets/elements.tsx';
import { ButtonRow, bindSetting, Choice, FileButton } from './controls.tsx';
import { askFirst, Frame, useFrame } from './frame.tsx';
import type { Menus, Page } from './page.ts';

const THEMES = { system: 'System', light: 'Light', dark: 'Dark' };

export function showSettings(page: Page, menus: Menus<Snapshot>): Frame {
  const { controller } = page;
  const reopen = (): Frame => showSettings(page, menus);
  const confirm = (): void => {
    const frame = reopen();
    void frame.run(async () => {
      await resetProgress(controller);
      frame.say('Progress is reset.');
    });
  };
  const reset = (): void =>
    askFirst(page, {
      title: 'Reset progress',
      warning: resetWarning(controller),
      verb: 'Reset',
      confirm,
      cancel: reopen,
    });
  return new Frame(page, 'Settings', ({ snapshot }) => (
    <>
      <Choice label="Theme" options={THEMES} {...bindSetting({ page, snapshot }, THEME)} />
      {menus.Settings && <menus.Settings page={page} snapshot={snapshot} />}
      <h3>Progress</h3>
      <ButtonRow>
        <BackupButtons page={page} />
        <Button onPress={reset}>Reset progress</Button>
      </ButtonRow>
    </>
  )).show();
}

function BackupButtons({ page }: { readonly page: Page }): VNode {
  const { controller } = page;
  const frame = useFrame();
  const [offersRest, setOffersRest] = useState(false);
  const save = async (takesRest: boolean): Promise<void> => {
    frame.say('Backing up…');
    const { pieces, unreached, hasUnreadable } = await backUp(controller);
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
  const load = async (file: File): Promise<void> => {
    checkBackupSize(file.size);
    const text = await readText(file);
    frame.say('Restoring…');
    frame.say(await restore(controller, text));
    page.protectSaves();
  };
  return (
    <>
      <Button onPress={() => frame.run(() => save(false))}>Back up</Button>
      {offersRest && <Button onPress={() => frame.run(() => save(true))}>Back up the rest</Button>}
      <FileButton accept=".json,application/json" take={load}>
        Restore
      </FileButton>
    </>
  );
}
