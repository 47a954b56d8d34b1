import { InputError } from '../../model/input-error.ts';
import { download, readText } from '../../platform/files.ts';
import { checkBackupSize, restoreBackup, writeBackup } from '../../play/backup.ts';
import type { GameId } from '../../play/last-place.ts';
import { calendarDate } from '../../play/rotation/daily.ts';
import { changeSettings, type Settings, settingsOf } from '../../play/settings.ts';
import { resetProgress } from '../../play/shelves.ts';
import type { AppletContext } from '../applet.ts';
import { element } from '../dom.ts';
import { confirmFrame } from './confirm-frame.ts';
import { button, buttonRow, checkbox, choice, heading, note } from './controls.ts';
import { Frame } from './frame.ts';

export function settingsFrame(context: AppletContext, game: GameId): Frame {
  const settings = settingsOf(context.saves);
  const change = (changed: Partial<Settings>): void => {
    changeSettings(context.saves, changed);
    context.refresh();
  };
  const frame = new Frame(
    'Settings',
    choice('Theme', { system: 'System', light: 'Light', dark: 'Dark' }, settings.theme, (theme) =>
      change({ theme }),
    ),
  );
  if (game === 'gradual-insanity') {
    frame.append(
      choice('Scramble depth', { full: 'Full', gentle: 'Gentle' }, settings.depth, (depth) =>
        change({ depth }),
      ),
      note('Gentle is a few moves, for practice. It does not mark the pattern as solved.'),
      checkbox('Mark dots that are not in place', settings.marksMisplaced, (marksMisplaced) =>
        change({ marksMisplaced }),
      ),
      checkbox('Show the timer', settings.showsTimer, (showsTimer) => change({ showsTimer })),
    );
  }
  const reopen = (news?: string): void => {
    context.refresh();
    const reopened = settingsFrame(context, game);
    reopened.show();
    if (news) reopened.say(news);
  };
  frame.append(heading('Progress'), progressButtons(context, frame, reopen));
  return frame;
}

function progressButtons(
  { saves }: AppletContext,
  frame: Frame,
  reopen: (news?: string) => void,
): HTMLElement {
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.onchange = () =>
    frame.attempt(async () => {
      const file = picker.files?.item(0);
      // Otherwise the same file could not be picked twice.
      picker.value = '';
      if (!file) return;
      checkBackupSize(file.size);
      const text = await readText(file).catch(() =>
        Promise.reject(new InputError('The file cannot be read.')),
      );
      reopen(restoreBackup(saves, text));
    });
  const backUp = (): void => {
    const name = `gradual-insanity-${calendarDate()}.json`;
    download(name, 'application/json', writeBackup(saves));
    frame.say(`Saved as ${name}.`);
  };
  const reset = confirmFrame({
    title: 'Reset progress',
    warning: 'Forget every game, black square, star and result? Your own patterns and settings stay.',
    verb: 'Reset',
    confirm() {
      resetProgress(saves);
      reopen('Progress is reset.');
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
