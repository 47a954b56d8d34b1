import { isBlack } from '../../../common/award.ts';
import { replyWords } from '../../../common/comparison.ts';
import { setFeat, setOf } from '../../../common/series.ts';
import type { AlbumPlace } from '../../../common/view/album-bar.tsx';
import { HAS_STAR, STAR_WAITS, starAim, starTerms } from '../../../common/view/words.tsx';
import { chosen } from '../../../core/settings.ts';
import { plural, sentences } from '../../../model/words.ts';
import type { Verdict } from '../../../shell/widgets/result-card.tsx';
import { placeOfDaily } from '../../daily/view/album-place.ts';
import { dueWords, solvedWords, streakFeat, timingWords } from '../../daily/words.ts';
import { slipIn } from '../hints.ts';
import { difficultyOf, TOP_LEVEL } from '../making/difficulty.ts';
import { IDEAS } from '../making/ideas.ts';
import type { EndlessStanding, RiddleSnapshot } from '../referee.ts';
import { SETS } from '../riddle.ts';
import { ENDLESS_IDEA, RIDDLES_SHOW_WANTED } from '../settings.ts';

/** What the bar above the riddle says of it. */
export function placeOf({ details, title, scramble, settings }: RiddleSnapshot): AlbumPlace {
  const { riddle, daily, endless, awards } = details;
  if (daily) return placeOfDaily(title, daily);
  if (riddle.number) {
    const set = setOf(riddle.number);
    const award = awards[riddle.number - 1];
    const note = `Set ${set + 1}: ${SETS[set].name}`;
    return { heading: title, note, isWon: award !== undefined, isOnBlack: isBlack(award) };
  }
  const square = { isWon: scramble.best !== undefined, isOnBlack: scramble.best?.hinted === false };
  if (!endless) return { ...square, heading: title };
  const idea = chosen(settings, ENDLESS_IDEA);
  const kind = idea === 'any' ? 'Endless' : IDEAS[idea].name;
  return { ...square, heading: `Level ${endless.level}`, note: `${kind} · best ${endless.best}` };
}

/** The status line during play. It goes by the count of moves alone. */
export function playWords(snapshot: RiddleSnapshot): string {
  const { details, moveCount, scramble, challenge, settings } = snapshot;
  const { riddle, daily, endless } = details;
  const fewest = riddle.solution.length;
  if (moveCount >= fewest) return `Play on, or Start over to solve it in ${fewest}.`;
  if (moveCount > 0) return `${plural(fewest - moveCount, 'move')} left.`;
  const reply = replyWords(snapshot);
  if (reply)
    return sentences(
      reply,
      scramble.best && canWinStar(snapshot) && 'Watch theirs puts the star off until tomorrow.',
    );
  const news = dueWords(daily) ?? timingWords(daily);
  if (news) return news;
  if (scramble.wouldCountAsHinted && !hasStar(snapshot) && !endless) return STAR_WAITS;
  const solved = !challenge && solvedWords(daily);
  if (solved) return solved;
  if (riddle.number === 1 && chosen(settings, RIDDLES_SHOW_WANTED))
    return 'Match the goal in one move. A spot in a corner shows which colour belongs there.';
  const isIdeaKnown = riddle.number || riddle.idea === chosen(settings, ENDLESS_IDEA);
  if (riddle.message) return 'Match the goal, and a message from your friend appears.';
  if (riddle.idea && isIdeaKnown) return IDEAS[riddle.idea].lesson;
  return `Match the goal in ${plural(fewest, 'move')}. Undo is free.`;
}

/** Where the player's own game went wrong, while they watch a replay. */
export function slipOf({ waitingMoves, details }: RiddleSnapshot): ReturnType<typeof slipIn> {
  return waitingMoves && slipIn(details.riddle, waitingMoves);
}

/** What the player should know about the cost of a hint, for as long as there is one. */
export function costOfHelp(snapshot: RiddleSnapshot): string | undefined {
  const { isWatching, details, scramble } = snapshot;
  if (isWatching) return undefined;
  // In Endless only the first win can go down.
  if (details.endless && !scramble.best)
    return canWinStar(snapshot)
      ? 'That wins a star, and you go up. Hint or Skip takes you down.'
      : 'After a hint, this riddle takes you down.';
  if (!canWinStar(snapshot)) return undefined;
  return details.endless ? 'That wins a star. A hint rules it out.' : starTerms(snapshot);
}

/** What a win was worth. It is undefined until the game is over. */
export function verdictOf(snapshot: RiddleSnapshot): Verdict | undefined {
  const { isOver, record, details } = snapshot;
  if (!isOver || !record.result) return undefined;
  const { riddle, award, awards, finishesSet, daily, endless } = details;
  return {
    // The bar above has the title, and a message needs the room.
    headline: (!riddle.message && riddle.name) || 'Solved!',
    hasStar: award === 'star',
    feat:
      finishesSet && riddle.number
        ? setFeat(awards, `Set ${setOf(riddle.number) + 1}`)
        : (streakFeat(daily, record.result) ?? levelFeat(endless)),
    aim: aimOf(snapshot),
    message: riddle.message,
  };
}

/** Says whether the star can still be won, and how. In Endless, the level matters more. */
function aimOf(snapshot: RiddleSnapshot): string {
  const { riddle, award, endless } = snapshot.details;
  const fewest = riddle.solution.length;
  if (canWinStar(snapshot))
    return endless ? `Solve it in ${fewest} to go up. Watching rules that out.` : starAim(fewest);
  if (endless) return changeOf(endless);
  if (award === 'star') return 'There is no shorter way.';
  return hasStar(snapshot) ? HAS_STAR : STAR_WAITS;
}

function changeOf({ rise, level }: EndlessStanding): string {
  if (rise > 0) return `You go up ${plural(rise, 'level')}.`;
  if (rise < 0) return `You go down ${plural(-rise, 'level')}, as you had help.`;
  return level === TOP_LEVEL ? 'You stay at the top.' : 'Your level stays as it is.';
}

function canWinStar(snapshot: RiddleSnapshot): boolean {
  return !hasStar(snapshot) && !snapshot.scramble.wouldCountAsHinted;
}

/** Whether any try of this riddle has won its star. */
function hasStar({ details, scramble: { best } }: RiddleSnapshot): boolean {
  const { riddle, awards, daily } = details;
  if (daily) return daily.day?.hasStar === true;
  if (riddle.number) return awards[riddle.number - 1] === 'star';
  return best?.hinted === false && best.moves === riddle.solution.length;
}

/** Praise for reaching the top, or longer riddles. */
function levelFeat(endless: EndlessStanding | undefined): string | undefined {
  if (!endless || endless.rise <= 0 || endless.level < endless.best) return undefined;
  if (endless.level === TOP_LEVEL) return 'The top level!';
  const { length } = difficultyOf(endless.level);
  return length > difficultyOf(endless.level - endless.rise).length ? `On to ${length} moves!` : undefined;
}
