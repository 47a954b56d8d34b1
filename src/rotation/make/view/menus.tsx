import { type KeyHelp, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus } from '../../../shell/frames/page.ts';
import { BOARD_KEYS, HowToMove, StrongMarks } from '../../board/view/frame-parts.tsx';
import type { MakeSnapshot } from '../level.ts';
import { addressOf, faultOfMix, faultOfWords } from '../sending.ts';

const KEYS: readonly KeyHelp[] = [
  ...BOARD_KEYS,
  ['1 to 8, in Paint', 'Pick a colour'],
  ['Space or Enter, in Paint', "Paint the cursor's dot"],
  ['Shift + arrow, in Paint', 'Paint as the cursor moves'],
  ['S', 'Mix for me'],
  ['Ctrl/Cmd+Z', 'Undo'],
  ['?', 'Help'],
];

export const MAKE_MENUS: Menus<MakeSnapshot> = {
  Help: () => (
    <>
      <p>
        Paint a picture, mix it, and share it as a riddle. Mirror paints both sides at once, and Recolour
        changes all the dots of one colour. Pictures has all that you have made, and others to start from.
        Every change is saved. If you change a riddle that you have just sent, you get a copy of it.
      </p>
      <HowToMove />
      <p>
        While you mix, the game finds the shortest way back to your picture. That is the number of moves that
        your friend has to match. Three or four make a good first riddle.
      </p>
      <p>
        Your friend sees the title at once, and the message only after the win. The message cannot be read
        from the link at a glance, but it is no secret: anybody who has the link can get at it.
      </p>
      <KeyList keys={KEYS} />
    </>
  ),

  Settings: StrongMarks,

  // Until there is a riddle to send, the link is to Make itself.
  link({ address, details: { creation, shortest = 0 } }) {
    return faultOfMix(shortest) || faultOfWords(creation) ? address : addressOf(creation);
  },
};
