import type { Level } from '../../core/level.ts';
import { type Mode, ORDINARY } from '../../core/mode.ts';
import type { Services } from '../../core/services.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import type { Fields } from '../../reader/link.ts';
import { freePlay } from '../board/rules.ts';
import { isBeingPlayed, mixOf, openCreation, saveChanges } from './creations.ts';
import { proofsOf, type Shortest } from './proofs.ts';
import type { Creation } from './saved.ts';

const MIXING: Mode = {
  ...ORDINARY,
  hasHints: false,
  hintedBy: 'nothing',
  clock: 'none',
  par: 'none',
  keepsGames: false,
};

export interface MakeDetails {
  readonly scene: 'make';
  readonly creation: Creation;
  readonly isBeingPlayed: boolean;
  /** For the board on show, and for the board before its last move. Each is undefined while it is being proven. */
  readonly shortest?: Shortest;
  readonly shortestBefore?: Shortest;
}

export type MakeSnapshot = Snapshot<Pattern, Move, MakeDetails>;

/**
 * Mixing is free play on the open creation's picture. The game has no slot: its moves are saved as the creation's
 * mix, and any other change to the picture or the mix has the level read again.
 */
export function makeLevel(_: Fields, services: Services): Level<Pattern, Move> {
  const { saves } = services;
  const opened = openCreation(saves);
  const { picture } = opened;
  const mix = mixOf(opened);
  const goal = readBoard(picture);
  const proofs = proofsOf(services.maker);
  let savedMix = mix;
  const isOutdated = (): boolean => {
    const now = openCreation(saves);
    return now.picture !== picture || mixOf(now).join() !== savedMix.join();
  };
  return {
    address: 'make',
    title: 'Make',
    tab: 'make',
    mode: MIXING,
    isLink: false,
    showsAddress: true,
    fresh: { ...freePlay(goal), moves: mix },
    scramble: () => undefined,
    isOutdated,
    referee(session, update) {
      const lastTwoBoards = (): Pattern[] => [
        session.board,
        session.rules.before(session.board, session.played),
      ];
      return {
        changed() {
          if (session.played.join() !== savedMix.join()) {
            savedMix = session.played;
            saveChanges(services, { mix: savedMix });
          }
          proofs.want(lastTwoBoards(), goal, update);
        },
        details(): MakeDetails {
          const [shortest, shortestBefore] = lastTwoBoards().map((start) => proofs.known({ start, goal }));
          return {
            scene: 'make',
            creation: openCreation(saves),
            isBeingPlayed: isBeingPlayed(saves),
            shortest,
            shortestBefore,
          };
        },
      };
    },
  };
}
