import type { AppletContext } from './applet.ts';

interface Speaker {
  readonly context: AppletContext;
  say(news: string): void;
}

/** Puts text on the clipboard, or where the browser forbids that, shows it to be copied by hand. */
export async function copy(applet: Speaker, what: 'Link' | 'Result', text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    applet.say(`${what} copied.`);
  } catch {
    applet.context.withModule(import('./frames/copy-frame.ts'), ({ copyFrame }) =>
      copyFrame(what, text).show(),
    );
  }
}
