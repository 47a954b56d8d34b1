import type { Controller } from '../../core/controller.ts';
import { randomBelow } from '../../model/random.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { allMoves, type Move } from '../../model/rotation/move.ts';
import { ROTATION_GAMES } from '../board/rules.ts';
import { beginCreation, openCreation, openId, saveChanges } from './creations.ts';
import type { MixOrder } from './mixer.ts';
import type { Painting } from './painting.ts';
import { type Creation, OPEN_ID, patternSlot, SAVED_CREATIONS, SAVED_OPEN } from './saved.ts';
import { checkColours } from './sending.ts';

export function startFrom(controller: Controller, picture: string): void {
  controller.run((context) => beginCreation(context, picture));
}

export function reopen(controller: Controller, id: string): void {
  controller.run(({ saves }) => {
    const picture = saves.read(SAVED_CREATIONS, id)?.picture;
    if (picture) saves.write(SAVED_OPEN, OPEN_ID, { id, picture });
  });
}

/** The same moves go on mixing the new picture, as far as it has their lines. */
export function repaint(controller: Controller, { picture, sheet }: Painting): void {
  controller.run((context) => {
    const id = openId(context.saves);
    const before = openCreation(context.saves);
    if (id && picture !== before.picture) context.games.moveToRecent(ROTATION_GAMES, patternSlot(id, before));
    const possible = allMoves(readBoard(picture));
    saveChanges(context, { picture, sheet, mix: before.mix.filter((move) => possible.includes(move)) });
  });
}

/** Text past its limit is kept too, so that the player can shorten it as they like. */
export function setWords(controller: Controller, words: Partial<Pick<Creation, 'title' | 'message'>>): void {
  controller.run((context) => saveChanges(context, words));
}

/**
 * Replaces the mix, and returns its length. If the player has painted or moved while it was being found, nothing
 * changes and it returns undefined.
 */
export function mixForMe(controller: Controller, length: number): Promise<number | undefined> {
  return controller.runAsync(async (context) => {
    const { saves, maker, random } = context;
    const before = openCreation(saves);
    const { picture } = before;
    checkColours(readBoard(picture));
    const order: MixOrder = { picture, length, seed: randomBelow(2 ** 32, random) };
    const mix = (await maker.make(order)) as Move[];
    const now = openCreation(saves);
    if (now.picture !== picture || now.mix.join() !== before.mix.join()) return undefined;
    saveChanges(context, { mix });
    return mix.length;
  });
}

export function deleteCreation(controller: Controller, id: string): void {
  controller.run((context) => {
    const { saves, games } = context;
    const creation = saves.read(SAVED_CREATIONS, id);
    if (creation) games.moveToRecent(ROTATION_GAMES, patternSlot(id, creation));
    saves.write(SAVED_CREATIONS, id, undefined);
    if (openId(saves) === id) beginCreation(context);
  });
}
