import { readBoard } from './board-text.ts';
import { numberedPattern, type Pattern } from './pattern.ts';

interface BuiltInPattern {
  /** Its games and awards are saved under this id, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly goal: Pattern;
}

function builtIn(id: string, name: string, board: string | number): BuiltInPattern {
  const goal =
    typeof board === 'string' ? readBoard(board) : numberedPattern({ rows: board, columns: board });
  return { id, name, goal };
}

/**
 * The patterns are in order of the hardest trick that they need, and then of size. The exception is Heart, which
 * takes many moves and so stands with the large pictures.
 */
export const BUILT_IN_PATTERNS: readonly BuiltInPattern[] = [
  builtIn('plus', 'Plus', 'BOB/OOO/BOB'),
  builtIn('meadow', 'Meadow', 'SSS/YYY/GGG'),
  builtIn('lantern', 'Lantern', 'VVVV/VYYV/VYYV/VVVV'),
  builtIn('pinwheel', 'Pinwheel', 'BBBY/SBYY/SSPY/SPPP'),
  builtIn('target', 'Target', 'GGGGG/GYYYG/GYRYG/GYYYG/GGGGG'),
  builtIn('diamond', 'Diamond', 'VVSVV/VSYSV/SYRYS/VSYSV/VVSVV'),
  builtIn('sunset', 'Sunset', 'VVVVV/PPPPP/RRRRR/OOOOO/YYYYY'),
  builtIn('picnic', 'Picnic', 'RYRY/YRYR/RYRY/YRYR'),
  builtIn('saltire', 'Saltire', 'YBBBY/BYBYB/BBYBB/BYBYB/YBBBY'),
  builtIn('twenty-five', 'Twenty-five', 5),
  builtIn('blossom', 'Blossom', 'GGPPGG/GVPPVG/PPYYPP/PPYYPP/GVPPVG/GGPPGG'),
  builtIn('heart', 'Heart', 'VOOVOOV/OPPOPPO/OPPPPPO/OPPPPPO/VOPPPOV/VVOPOVV/VVVOVVV'),
  builtIn('sailboat', 'Sailboat', 'BBBYBBB/BBOYYBB/BOOYYYB/OOOYYYY/BBBRBBB/SRRRRRS/SSRRRSS'),
  builtIn('quilt', 'Quilt', 'GGYGGYGG/GSYYYYSG/YYRSSRYY/GYSRRSYG/GYSRRSYG/YYRSSRYY/GSYYYYSG/GGYGGYGG'),
  builtIn('rainbow', 'Rainbow', 'PPRROOYY/PRROOYYG/RROOYYGG/ROOYYGGS/OOYYGGSS/OYYGGSSB/YYGGSSBV/YGGSSBVV'),
  builtIn('sixteen', 'Sixteen', 4),
];
