import { describe, expect, test } from 'vitest';
import { readLink } from './links/address.ts';
import { gameAt, openSaves, scrambled, win } from './play.support.ts';
import { SAVED_AWARDS } from './rotation/award.ts';
import { averageOf, resultsId, SAVED_RESULTS } from './rotation/results.ts';
import { changeSettings } from './settings.ts';
import { LessonTable } from './traffic-jam/lesson.ts';
import { TrafficJamGame } from './traffic-jam-game.ts';

const RAINBOW = { kind: 'pattern', id: 'rainbow' };
const solvesOf = (saves, hinted) =>
  saves.read(SAVED_RESULTS, resultsId('BOB/OOO/BOB', hinted))?.solves.length;

describe('awards and results', () => {
  test('a black square stays black, and hinted solves are kept apart', async () => {
    const { saves } = openSaves();
    const awards = [];
    for (const hinted of [true, false, true]) {
      const game = scrambled(saves);
      if (hinted) await game.advise();
      win(game);
      game.session.undo();
      game.session.redo();
      awards.push(saves.read(SAVED_AWARDS, 'plus'));
    }
    expect(awards).toEqual(['hinted', 'solved', 'solved']);
    expect([solvesOf(saves, false), solvesOf(saves, true)]).toEqual([1, 2]);
  });

  test('a par that arrives after the win still brings the star', async () => {
    const { saves } = openSaves();
    const game = scrambled(saves);
    win(game);
    await new Promise((resolve) => Object.assign(game, { onPar: resolve }).prepare());
    expect(saves.read(SAVED_AWARDS, 'plus')).toBe('star');
  });

  test('neither a link, scrambled or not, nor a gentle scramble blackens a square', () => {
    const { saves } = openSaves();
    const link = readLink('#start=OBB/OOO/BOB&goal=BOB/OOO/BOB');
    win(gameAt(saves, link));
    changeSettings(saves, { depth: 'gentle' });
    win(scrambled(saves));
    expect(solvesOf(saves, false)).toBeUndefined();
    changeSettings(saves, { depth: 'full' });
    win(scrambled(saves, link));
    expect(saves.list(SAVED_AWARDS)).toEqual([]);
  });

  test('the best solve is the one with the fewest moves', () => {
    const best = (count) => ({
      solves: [{ at: count, moves: count, ms: 0 }],
      best: { moves: Array(count).fill('L0') },
    });
    expect([best(5), best(3), best(4)].reduce(SAVED_RESULTS.merge).best.moves).toHaveLength(3);
  });

  test('the next pattern is the first one after this that is not black', () => {
    const { saves } = openSaves();
    for (const [id, award] of [
      ['plus', 'star'],
      ['meadow', 'solved'],
      ['lantern', 'hinted'],
    ])
      saves.write(SAVED_AWARDS, id, award);
    expect(gameAt(saves, RAINBOW).nextUnsolved.id).toBe('lantern');
    expect(gameAt(saves, { kind: 'pattern', id: 'lantern' }).nextUnsolved.id).toBe('picnic');
  });

  test('an average drops the best and the worst of the latest solves', () => {
    expect(averageOf(5, [1, 100, 9, 20, 10, 30])).toBe(20);
    expect(averageOf(5, [1, 2, 3, 4])).toBeUndefined();
  });
});

describe('a game that Scramble ends', () => {
  test.each([RAINBOW, readLink('#daily=2027-01-31')])(
    'comes back whole, even after a second press, at %j',
    (place) => {
      const { saves } = openSaves();
      let game = scrambled(saves, place);
      game.session.commit('L0');
      game.session.note({ hinted: true });
      const { record } = game.session;
      for (let press = 0; press < 2; press++) game = gameAt(saves, game.scramble());
      expect(game.session.record.hinted).toBe(false);
      game = gameAt(saves, game.bringBack());
      expect([game.session.record, game.ended]).toEqual([record, undefined]);
    },
  );

  test('gives way only to a longer one', () => {
    const { saves } = openSaves();
    let game = scrambled(saves, RAINBOW);
    const kept = [3, 1, 4].map((length) => {
      for (let move = 0; move < length; move++) game.session.commit('L0');
      game = gameAt(saves, game.scramble());
      return game.ended.moves.length;
    });
    expect(kept).toEqual([3, 3, 4]);
  });

  test("is today's daily again, with whatever was played there since", () => {
    const { saves } = openSaves();
    const daily = readLink('#daily');
    gameAt(saves, daily).session.commit('L0');
    const next = gameAt(saves, daily).scramble();
    gameAt(saves, daily).session.note({ hinted: true });
    expect(gameAt(saves, next).bringBack()).toEqual(daily);
    expect(gameAt(saves, daily).session.record).toMatchObject({ moves: ['L0'], hinted: true });
  });

  test('leaves nothing behind if it was a link that nobody played', () => {
    const { saves, stored } = openSaves();
    let game = gameAt(saves, readLink('#daily=2027-01-31'));
    for (let press = 0; press < 5; press++) game = gameAt(saves, game.scramble());
    expect(stored.size).toBe(1);
  });

  test('is kept if it was won, then tried again', () => {
    const { saves } = openSaves();
    const game = scrambled(saves);
    win(game);
    game.session.seek(0);
    game.session.commit('L0');
    expect(scrambled(saves).ended).toEqual(game.session.record);
  });

  test('is on offer only if it was in progress, and only for the first moves', () => {
    const { saves } = openSaves();
    win(scrambled(saves));
    expect(scrambled(saves).ended).toBeUndefined();
    scrambled(saves, RAINBOW).session.commit('L0');
    const game = scrambled(saves, RAINBOW);
    const offers = [1, 2, 3, 4, 5].map(() => game.session.commit('U0') && game.ended !== undefined);
    expect(offers).toEqual([true, true, true, true, false]);
  });
});

describe('Traffic Jam', () => {
  const jamAt = (saves, link, rocks = []) => {
    const game = new TrafficJamGame(saves, typeof link === 'string' ? readLink(link) : link);
    for (const rock of rocks) game.session.commit(rock);
    return game;
  };

  test('from a lost position the hint says how far to undo', async () => {
    const game = jamAt(openSaves().saves, '#traffic-jam&aids', [5, 7, 6, 4]);
    expect(await game.advise()).toEqual({ kind: 'undo', count: 2, remaining: 33 });
  });

  test('wins from the line-up fill the table once each, with the prediction and the hint', async () => {
    const { saves } = openSaves();
    const table = new LessonTable(saves);
    table.predict({ left: 1, right: 2 }, 6);
    const game = jamAt(saves, '#traffic-jam=1,2', [1, 3, 2, 4, 3]);
    game.session.undo();
    game.session.redo();
    const again = jamAt(saves, game.startOver());
    await again.advise();
    jamAt(saves, '#traffic-jam=1,2&aids', [1, 3, 2, 4, 3]);
    expect(jamAt(saves, '#traffic-jam=1,1&start=ERL', [3, 2]).session.isWon).toBe(true);
    expect(table.toCsv()).toBe(
      'Left,Right,Prediction,Steps,Jumps,Total,Hinted\r\n1,2,6,3,2,5,no\r\n1,2,,3,2,5,yes\r\n',
    );
  });

  test('Start over from a link keeps the game that it displaces', () => {
    const { saves } = openSaves();
    const link = '#traffic-jam=2,2&start=RLREL';
    jamAt(saves, jamAt(saves, link).startOver(), [2, 4, 5]);
    expect(jamAt(saves, jamAt(saves, link).startOver()).ended.moves).toEqual([2, 4, 5]);
  });

  test('a link to the line-up opens there, whatever the pupil played before', () => {
    const { saves } = openSaves();
    jamAt(saves, '#traffic-jam=3,3').scramble();
    expect(`${jamAt(saves, jamAt(openSaves().saves, '#traffic-jam=3,3').link).session.board}`).toBe(
      '>>>.<<<',
    );
  });

  test('a linked position leaves the game with the same groups alone', () => {
    const { saves } = openSaves();
    jamAt(saves, '#traffic-jam=2,2', [2]);
    jamAt(saves, '#traffic-jam=2,2&start=RLREL', [5]).startOver();
    expect(jamAt(saves, '#traffic-jam=2,2').session.played).toEqual([2]);
    expect(jamAt(saves, '#traffic-jam=2,2&start=RLREL').session.played).toEqual([5]);
  });
});
