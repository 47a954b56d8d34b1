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
  const note = endless.best > endless.level ? `${kind} · best ${endless.best}` : kind;
  return { ...square, heading: `Level ${endless.level}`, note };
}

/** The status line during play. It only counts the moves, and never tells whether they were good ones. */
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
      scramble.best && canWinStar(snapshot) && 'Watching their moves counts as a hint.',
    );
  const news = dueWords(daily) ?? timingWords(daily);
  if (news) return news;
  if (scramble.wouldCountAsHinted && !hasStar(snapshot) && !endless) return STAR_WAITS;
  const solved = !challenge && solvedWords(daily);
  if (solved) return solved;
  if (riddle.number === 1 && chosen(settings, RIDDLES_SHOW_WANTED))
    return 'Match the goal in one move. A spot in a corner shows which colour belongs there.';
  if (riddle.message) return 'Match the goal, and a message from your friend appears.';
  const isIdeaKnown = riddle.number || riddle.idea === chosen(settings, ENDLESS_IDEA);
  if (riddle.idea && isIdeaKnown) return IDEAS[riddle.idea].tip;
  return `Match the goal in ${plural(fewest, 'move')}. Undo is free.`;
}

/** Where the player's own game went wrong, while they watch a replay. */
export function slipOf({ waitingMoves, details }: RiddleSnapshot): ReturnType<typeof slipIn> {
  return waitingMoves && slipIn(details.riddle, waitingMoves);
}

/** What stands under the number of moves: what can be won, and what a hint would cost. */
export function termsOf(snapshot: RiddleSnapshot): string | undefined {
  if (snapshot.isWatching) return undefined;
  if (!canWinStar(snapshot))
    return canGoDown(snapshot) ? 'After a hint, this riddle takes you down.' : undefined;
  const { riddle, endless } = snapshot.details;
  const fewest = riddle.solution.length;
  const offer = fewest === 1 ? 'One move wins a star' : `${fewest} moves win a star`;
  if (!endless) return starTerms(snapshot, `${offer}.`);
  return sentences(
    endless.level < TOP_LEVEL ? `${offer} and take you up.` : `${offer}.`,
    canGoDown(snapshot) ? 'Hint or Skip takes you down.' : 'A hint rules that out.',
  );
}

/** Describes the Hint button to a screen reader. It is undefined if a hint would cost nothing. */
export function costOfHelp(snapshot: RiddleSnapshot): string | undefined {
  if (!snapshot.can.hint || snapshot.record.hinted || !canWinStar(snapshot)) return undefined;
  if (!snapshot.details.endless) return 'It puts the star off until tomorrow.';
  return canGoDown(snapshot) ? 'It rules out the star, and takes you down.' : 'It rules out the star.';
}

/** What a win was worth. It is undefined until the game is over. */
export function verdictOf(snapshot: RiddleSnapshot): Verdict | undefined {
  const { isOver, record, details } = snapshot;
  if (!isOver || !record.result) return undefined;
  const { riddle, award, awards, finishesSet, daily, endless } = details;
  return {
    // A friend's message needs the room, and the bar above the card has the riddle's name already.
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
  if (canWinStar(snapshot)) {
    // This try had its hint on an earlier day.
    if (award === 'hinted') return `Solve it in ${fewest} without a hint for a star.`;
    const canGoUp = endless && endless.level < TOP_LEVEL;
    return canGoUp ? `Solve it in ${fewest} to go up. Watching counts as a hint.` : starAim(fewest);
  }
  if (endless) return changeOf(endless);
  if (award === 'star') return 'There is no shorter way.';
  return hasStar(snapshot) ? HAS_STAR : STAR_WAITS;
}

function changeOf({ rise, level }: EndlessStanding): string {
  if (rise > 0) return `You go up ${plural(rise, 'level')}.`;
  if (rise < 0) return `You go down ${plural(-rise, 'level')}, as you had help.`;
  return level === TOP_LEVEL ? 'You stay at the top.' : 'Your level stays as it is.';
}

/** Whether a try that began now could win a star that the player does not have yet. */
export function canWinStar(snapshot: RiddleSnapshot): boolean {
  return !hasStar(snapshot) && !snapshot.scramble.wouldCountAsHinted;
}

/** In Endless, a riddle can lower the level only until its first win. */
function canGoDown({ details: { endless }, scramble }: RiddleSnapshot): boolean {
  return endless !== undefined && endless.level > 1 && !scramble.best;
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
