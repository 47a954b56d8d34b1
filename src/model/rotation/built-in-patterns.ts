import { PALETTE } from '../../drawing/dots.ts';
import { readBoard } from './board-text.ts';
import { numberedPattern, type Pattern } from './pattern.ts';

export interface BuiltInPattern {
  /** Saved games and awards are filed under this, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** The colour of its square in the menu bar. */
  readonly colour: number;
  readonly goal: Pattern;
}

function builtIn(id: string, name: string, letter: string, board: string | number): BuiltInPattern {
  const goal =
    typeof board === 'string' ? readBoard(board) : numberedPattern({ rows: board, columns: board });
  return { id, name, colour: PALETTE[letter].colour, goal };
}

/** In order of the hardest trick that the method needs for each, then of size. */
export const BUILT_IN_PATTERNS: readonly BuiltInPattern[] = [
  builtIn('plus', 'Plus', 'B', 'BOB/OOO/BOB'),
  builtIn('meadow', 'Meadow', 'G', 'SSS/YYY/GGG'),
  builtIn('lantern', 'Lantern', 'V', 'VVVV/VYYV/VYYV/VVVV'),
  builtIn('pinwheel', 'Pinwheel', 'P', 'BBBY/SBYY/SSPY/SPPP'),
  builtIn('target', 'Target', 'G', 'GGGGG/GYYYG/GYRYG/GYYYG/GGGGG'),
  builtIn('diamond', 'Diamond', 'V', 'VVSVV/VSYSV/SYRYS/VSYSV/VVSVV'),
  builtIn('sunset', 'Sunset', 'R', 'VVVVV/PPPPP/RRRRR/OOOOO/YYYYY'),
  builtIn('heart', 'Heart', 'V', 'VOOVOOV/OPPOPPO/OPPPPPO/OPPPPPO/VOPPPOV/VVOPOVV/VVVOVVV'),
  builtIn('picnic', 'Picnic', 'R', 'RYRY/YRYR/RYRY/YRYR'),
  builtIn('saltire', 'Saltire', 'B', 'YBBBY/BYBYB/BBYBB/BYBYB/YBBBY'),
  builtIn('twenty-five', 'Twenty-five', 'P', 5),
  builtIn('blossom', 'Blossom', 'G', 'GGPPGG/GVPPVG/PPYYPP/PPYYPP/GVPPVG/GGPPGG'),
  builtIn('sailboat', 'Sailboat', 'B', 'BBBYBBB/BBOYYBB/BOOYYYB/OOOYYYY/BBBRBBB/SRRRRRS/SSRRRSS'),
  builtIn('quilt', 'Quilt', 'G', 'GGYGGYGG/GSYYYYSG/YYRSSRYY/GYSRRSYG/GYSRRSYG/YYRSSRYY/GSYYYYSG/GGYGGYGG'),
  builtIn(
    'rainbow',
    'Rainbow',
    'V',
    'PPRROOYY/PRROOYYG/RROOYYGG/ROOYYGGS/OOYYGGSS/OYYGGSSB/YYGGSSBV/YGGSSBVV',
  ),
  builtIn('sixteen', 'Sixteen', 'B', 4),
];
