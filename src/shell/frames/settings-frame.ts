import { type Settings, settingsOf } from '../../core/preferences.ts';
import { resetProgress } from '../../core/progress.ts';
import { calendarDate } from '../../model/calendar.ts';
import { InputError } from '../../model/input-error.ts';
import { type Content, element } from '../../platform/dom.ts';
import { download, readText } from '../../platform/files.ts';
import { checkBackupSize, restoreBackup, writeBackup } from '../../storage/backup.ts';
import { button } from '../widgets/button.ts';
import { confirmFrame } from './confirm-frame.ts';
import { buttonRow, choice, heading } from './controls.ts';
import { Frame } from './frame.ts';
import type { Page } from './page.ts';

/** The settings that belong to the scene on show. */
export type OwnSettings = (settings: Settings, change: (changed: Partial<Settings>) => void) => Content[];

export function settingsFrame(page: Page, own?: OwnSettings): Frame {
  const { controller } = page;
  const settings = settingsOf(controller.services.saves);
  const change = (changed: Partial<Settings>): void => controller.changeSettings(changed);
  const frame = new Frame(
    'Settings',
    choice('Theme', { system: 'System', light: 'Light', dark: 'Dark' }, settings.theme, (theme) =>
      change({ theme }),
    ),
    ...(own?.(settings, change) ?? []),
  );
  const reopen = (news?: string): void => {
    const reopened = settingsFrame(page, own);
    reopened.show();
    if (news) reopened.say(news);
  };
  frame.append(heading('Progress'), progressButtons(page, frame, reopen));
  return frame;
}

function progressButtons({ controller }: Page, frame: Frame, reopen: (news?: string) => void): HTMLElement {
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.onchange = () =>
    frame.run(async () => {
      const file = picker.files?.item(0);
      // Otherwise the same file could not be picked twice.
      picker.value = '';
      if (!file) return;
      checkBackupSize(file.size);
      const text = await readText(file).catch(() =>
        Promise.reject(new InputError('The file cannot be read.')),
      );
      frame.say('Restoring…');
      reopen(await restoreBackup(controller, text));
    });
  const backUp = (): Promise<void> =>
    frame.run(async () => {
      const name = `gradual-insanity-${calendarDate(Date.now())}.json`;
      const pieces = await writeBackup(controller).catch(() =>
        Promise.reject(new InputError('The saved games cannot be read just now. Reload, and try again.')),
      );
      download(name, 'application/json', pieces);
      frame.say(`Saved as ${name}.`);
    });
  const reset = confirmFrame({
    title: 'Reset progress',
    warning:
      'Forget every game, black square, star, streak and result, race solves included? Your own patterns and settings stay.',
    verb: 'Reset',
    confirm() {
      resetProgress(controller).then(
        () => reopen('Progress is reset.'),
        () => reopen('Not all of it could be forgotten. Reload, and try again.'),
      );
    },
    cancel: reopen,
  });
  return buttonRow(
    button('Back up', backUp),
    button('Restore', () => picker.click()),
    button('Reset progress', () => reset.show()),
    picker,
  );
}
