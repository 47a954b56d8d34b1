import type { Move } from '../model/rotation/move.ts';
import type { Page } from '../shell/frames/page.ts';
import type { Controller } from './controller.ts';

/** Never run. types.test.ts compiles it, which fails if any of these wrong commands is accepted. */
export function wrongCommands(
  board: Controller<Move>,
  river: Controller<number>,
  { controller }: Page,
): void {
  board.play('L0');
  river.play(5);
  // @ts-expect-error
  controller.play({ banana: 1 });
  // @ts-expect-error
  board.play('banana');
  // @ts-expect-error
  board.drag(5);
  // @ts-expect-error
  river.play('L0');
  // @ts-expect-error
  controller.read(({ saves }) => saves.write);
}
