import { readBoard } from './board-text.ts';
import { PALETTE } from './dots.ts';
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

/** In order of difficulty: each has more arrangements than the one before. */
export const BUILT_IN_PATTERNS: readonly BuiltInPattern[] = [
  builtIn('plus', 'Plus', 'B', 'BOB/OOO/BOB'),
  builtIn('meadow', 'Meadow', 'G', 'SSS/YYY/GGG'),
  builtIn('lantern', 'Lantern', 'V', 'VVVV/VYYV/VYYV/VVVV'),
  builtIn('picnic', 'Picnic', 'R', 'RYRY/YRYR/RYRY/YRYR'),
  builtIn('saltire', 'Saltire', 'B', 'YBBBY/BYBYB/BBYBB/BYBYB/YBBBY'),
  builtIn('target', 'Target', 'S', 'SSSSS/SRRRS/SRYRS/SRRRS/SSSSS'),
  builtIn('pinwheel', 'Pinwheel', 'O', 'BBBO/GBOO/GGPO/GPPP'),
  builtIn('diamond', 'Diamond', 'V', 'VVSVV/VSYSV/SYRYS/VSYSV/VVSVV'),
  builtIn('sixteen', 'Sixteen', 'G', 4),
  builtIn('sunset', 'Sunset', 'P', 'VVVVV/PPPPP/RRRRR/OOOOO/YYYYY'),
  builtIn('blossom', 'Blossom', 'G', 'GGPPGG/GVPPVG/PPYYPP/PPYYPP/GVPPVG/GGPPGG'),
  builtIn('heart', 'Heart', 'S', 'SRRSRRS/RPPRPPR/RPPPPPR/RPPPPPR/SRPPPRS/SSRPRSS/SSSRSSS'),
  builtIn('twenty-five', 'Twenty-five', 'V', 5),
  builtIn('sailboat', 'Sailboat', 'S', 'SSSRSSY/SSORRSS/SOORRRS/OOORRRR/SSSVSSS/BVVVVVB/BBVVVBB'),
  builtIn('quilt', 'Quilt', 'B', 'BBOBBOBB/BGOOOOGB/OORYYROO/BOYGGYOB/BOYGGYOB/OORYYROO/BGOOOOGB/BBOBBOBB'),
  builtIn(
    'rainbow',
    'Rainbow',
    'P',
    'PPRROOYY/PRROOYYG/RROOYYGG/ROOYYGGS/OOYYGGSS/OYYGGSSB/YYGGSSBV/YGGSSBVV',
  ),
];
