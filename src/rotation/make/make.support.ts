import { edit } from './commands.ts';
import { OPEN_ID, SAVED_OPEN } from './saved.ts';

/** Paints a creation, or repaints it, and then opens it as a pattern. */
export function playOwnPattern({ controller, saves }, title, picture, id = 'own-1') {
  controller.run(() => {
    saves.write(SAVED_OPEN, OPEN_ID, { id, picture });
    edit(controller, { picture, title });
    controller.show(`pattern=${id}`);
  });
  return id;
}
