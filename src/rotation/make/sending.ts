import type { ShareMessage } from '../../common/share-message.ts';
import type { Controller } from '../../core/controller.ts';
import { noteFacts, scrambleKey } from '../../core/scramble-log.ts';
import { InputError } from '../../model/input-error.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { isMixable } from '../../model/rotation/scramble.ts';
import { asOneLine, lengthOf, plural, sentences } from '../../model/words.ts';
import { LONGEST_NAME } from '../board/addresses.ts';
import { LONGEST_MESSAGE, ownAddress } from '../riddles/address.ts';
import { mixOf, openCreation } from './creations.ts';
import { proofsOf, type Shortest } from './proofs.ts';
import { type Creation, OPEN_ID, SAVED_OPEN } from './saved.ts';

export const ONE_COLOUR = 'Paint a second colour first. With only one, there is nothing to mix.';

export function checkColours(picture: Pattern): void {
  if (!isMixable(picture)) throw new InputError(ONE_COLOUR);
}

/** Why a mix cannot be sent. It is undefined if it can. */
export function faultOfMix(shortest: Shortest): string | undefined {
  if (shortest === 0) return 'It is not mixed yet. Slide some lines, or press Mix for me.';
  if (shortest === 'too long') return 'This mix is too long for the game to prove. Undo a move or two.';
  return shortest === 'failed'
    ? 'The shortest way could not be worked out. Try again, or reload.'
    : undefined;
}

export function faultOfWords({ title, message }: Creation): string | undefined {
  return faultOfText('title', title, LONGEST_NAME) ?? faultOfText('message', message, LONGEST_MESSAGE);
}

export function faultOfText(name: string, text: string, longest: number): string | undefined {
  const excess = lengthOf(asOneLine(text)) - longest;
  if (excess <= 0) return undefined;
  return `The ${name} is ${plural(excess, 'character')} too long. It can have ${longest}.`;
}

export function addressOf(creation: Creation): string {
  const { picture, title, message } = creation;
  const start = writeBoard(readBoard(picture).after(mixOf(creation)));
  return ownAddress({ start, goal: picture }, asOneLine(title), asOneLine(message));
}

/** A creation as a riddle for a friend. It rejects, with what to do first, if the creation is not one yet. */
export function prepareToSend(controller: Controller, creation: Creation): Promise<ShareMessage> {
  return controller.runAsync(async ({ saves, maker }) => {
    const goal = readBoard(creation.picture);
    checkColours(goal);
    const start = goal.after(mixOf(creation));
    const shortest = await proofsOf(maker).prove({ start, goal });
    const fault = faultOfMix(shortest) ?? faultOfWords(creation);
    if (fault) throw new InputError(fault);
    const boards = { start: writeBoard(start), goal: creation.picture };
    noteFacts(saves, [scrambleKey(boards), { isMadeHere: true }]);
    const open = saves.read(SAVED_OPEN, OPEN_ID);
    if (open && creation === openCreation(saves)) saves.write(SAVED_OPEN, OPEN_ID, { ...open, isSent: true });
    const title = asOneLine(creation.title);
    const message = asOneLine(creation.message);
    return {
      address: addressOf(creation),
      message: `I made you a riddle${title && `: “${title}”`}. Can you solve it in ${plural(Number(shortest), 'move')}?`,
      note: sentences(
        message && `After the win, your friend reads: “${message}”`,
        'You can send it again from Pictures.',
      ),
    };
  });
}
