import type { Controller } from '../../core/controller.ts';
import { randomBelow } from '../../model/random.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import { ROTATION_GAMES } from '../board/rules.ts';
import { beginCreation, editedId, openCreation, openId, saveChanges } from './creations.ts';
import type { MixOrder } from './mixer.ts';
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

/** Changes the open creation. Text past its limit is kept too, so that the player can shorten it as they like. */
export function edit(controller: Controller, changes: Partial<Creation>): void {
  controller.run((context) => {
    const id = editedId(context.saves);
    const before = openCreation(context.saves);
    const { picture = before.picture } = changes;
    if (id && picture !== before.picture) context.games.moveToRecent(ROTATION_GAMES, patternSlot(id, before));
    saveChanges(context, changes);
  });
}

/** A mix for the open picture. It is undefined if the player has painted or moved while it was being found. */
export function findMix(controller: Controller, length: number): Promise<Move[] | undefined> {
  return controller.runAsync(async ({ saves, maker, random }) => {
    const before = openCreation(saves);
    const { picture } = before;
    checkColours(readBoard(picture));
    const order: MixOrder = { picture, length, seed: randomBelow(2 ** 32, random) };
    const mix = (await maker.make(order)) as Move[];
    const now = openCreation(saves);
    return now.picture === picture && now.mix.join() === before.mix.join() ? mix : undefined;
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
