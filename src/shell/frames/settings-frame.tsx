import type { VNode } from 'preact';
import { resetProgress, resetWarning } from '../../core/progress.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { THEME } from '../canvas/theme.ts';
import { Button } from '../widgets/elements.tsx';
import { BackUpButtons, RestoreButton } from './backup-buttons.tsx';
import { ButtonRow, bindSetting, Choice } from './controls.tsx';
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
        <MoveButton page={page} />
        <BackUpButtons page={page} />
        <RestoreButton page={page} />
        <Button onPress={reset}>Reset progress</Button>
      </ButtonRow>
    </>
  )).show();
}

function MoveButton({ page }: { readonly page: Page }): VNode {
  const frame = useFrame();
  const move = async (): Promise<void> => (await page.loadTransfer()).showDeparture(page);
  return (
    <Button aria-haspopup="dialog" onPress={() => frame.run(move)}>
      Move to another device
    </Button>
  );
}
