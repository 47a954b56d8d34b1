import { awardKind } from '../../common/award.ts';
import { gameKinds } from '../../core/game-kinds.ts';
import { WHOLE_NUMBER } from '../../storage/saves.ts';
import { junctionRules } from './rules.ts';

/** Both are saved under the junction's number. */
export const SAVED_JUNCTION_AWARDS = awardKind('junction-award');
export const SAVED_JUNCTION_GAMES = gameKinds('junction-game', WHOLE_NUMBER, junctionRules).open;
