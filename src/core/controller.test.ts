import { describe, expect, test } from 'vitest';
import { dailyPuzzle } from '../model/rotation/daily.ts';
import { addressOfBoards, openScrambled } from '../rotation/board/addresses.ts';
import { playOwnPattern } from '../rotation/make/make.support.ts';
import { resultsId, SAVED_RESULTS } from '../rotation/patterns/results.ts';
import { teach } from '../rotation/teach/commands.ts';
import { loadMethod } from '../rotation/teach/tutor.ts';
import { TableCommands } from '../traffic-jam/lesson/commands.ts';
import { changeGroups } from '../traffic-jam/river/address.ts';
import { bringBack } from './bring-back.ts';
import { settled, silentSolver } from './doubles.support.ts';
import { BACKUP } from './fixtures.support.ts';
import { ORDINARY, REPLAY } from './mode.ts';
import { openTab, TestBrowser } from './play.support.ts';
import { resetProgress } from './progress.ts';
import { replayOf } from './record.ts';
import { pause, playBack, showSolution, stopWatching, watch, watchPar } from './replay.ts';

const RAINBOW = 'pattern=rainbow';
/** `R0` wins. */
const NEARLY_WON = 'start=BCA/DEF/GHI&goal=ABC/DEF/GHI';
const movesOf = async (tab) => (await tab.recent()).map(({ record }) => record.moves.join(' ')).sort();

describe('Bring back', () => {
  test.each([
    [RAINBOW, 'scramble', 'L0 L1 L2 L3 L4 L5', 'U0 U1 U2 U3'],
    ['daily=2027-01-31', 'tryAgain', 'L0 L1 L2 L3 L4 L5', 'U0 U1 U2 U3'],
    [addressOfBoards(dailyPuzzle('2027-01-31')), 'scramble', 'L0 L1 L2 L3 L4 L5', 'U0 U1 U2 U3'],
    ['traffic-jam', 'startOver', '5 7 8 6 4 3', '7 5 4 6'],
  ])(
    'returns the latest game that had moves, at %s, and the one before is still there',
    async (address, deal, six, four) => {
      const tab = await openTab(address, silentSolver);
      for (const moves of [six, four]) {
        tab.controller[deal]();
        tab.play(moves);
      }
      tab.controller[deal]();
      tab.controller[deal]();
      bringBack(tab.controller);
      expect(tab.played.join(' ')).toBe(four);
      expect(await movesOf(tab)).toContain(six);
    },
  );

  test('returns the game whole, after a reload too', async () => {
    const browser = new TestBrowser();
    const tab = (await browser.open(RAINBOW)).scramble('L0 U1');
    await tab.hint();
    tab.controller.undo();
    const { record } = tab.shown;
    expect(tab.scramble().shown.record.hinted).toBe(false);
    const later = await browser.open();
    bringBack(later.controller);
    expect(later.shown.record).toEqual({ ...record, address: RAINBOW });
    expect(await later.recent()).toEqual([]);
  });

  test('outlasts a swipe of five cells, as does the entry in Recent games', async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('U0 U1').scramble('L0 L0 L0 L0 L0');
    expect([tab.shown.can.bringBack, await movesOf(tab)]).toEqual([true, ['U0 U1']]);
  });

  test.each([RAINBOW, NEARLY_WON])(
    'pressed again at %s returns to the game that it left',
    async (address) => {
      const tab = (await openTab(address, silentSolver)).scramble('L1').scramble('U0 U1').scramble('L0');
      const seen = [1, 2, 3].map(() => {
        bringBack(tab.controller);
        return tab.played.join(' ');
      });
      expect([seen, tab.shown.can.bringBack]).toEqual([['U0 U1', 'L0', 'U0 U1'], true]);
      expect(await movesOf(tab)).toEqual(address === RAINBOW ? ['L0', 'L1'] : ['L0', 'L1', 'U0 U1']);
    },
  );

  test.each([RAINBOW, NEARLY_WON])('at %s offers no way back to a game without moves', async (address) => {
    const tab = (await openTab(address, silentSolver)).scramble('L1').scramble('U0 U1').scramble();
    bringBack(tab.controller);
    expect([tab.played, tab.shown.can.bringBack]).toEqual([['U0', 'U1'], false]);
  });

  test('offers neither free play nor a won game, although Recent games has both', async () => {
    const tab = await openTab();
    tab.play('L0');
    expect(tab.scramble().shown.can.bringBack).toBe(false);
    expect(tab.win().scramble().shown.can.bringBack).toBe(false);
    expect(await tab.recent()).toHaveLength(2);
  });

  test('offers nothing once the new game is won', async () => {
    const tab = (await openTab()).scramble('L0').scramble();
    expect([tab.shown.can.bringBack, tab.win().shown.can.bringBack]).toEqual([true, false]);
  });
});

describe('Recent games', () => {
  test('lists all of 150 games and the one in progress, with only the one on offer left among the saves', async () => {
    const tab = await openTab('numbered=4x4', silentSolver);
    for (let game = 0; game <= 150; game++) {
      tab.scramble('L0');
      await tab.clock.pass(1000);
    }
    await settled();
    const games = await tab.recent();
    expect([games.length, games[0].title]).toEqual([151, 'Numbered 4×4']);
    expect(games[0].record.playedAt - games[150].record.playedAt).toBe(150_000);
    expect([...tab.browser.stored.keys()].filter((key) => key.includes('recent'))).toHaveLength(1);
  });

  test('keeps one in the archive at once where the saves have no room', async () => {
    const browser = new TestBrowser({ room: 1500 });
    (await browser.open('pattern=plus', silentSolver)).scramble('L0 R0 '.repeat(60).trim()).scramble();
    await settled();
    expect(await (await browser.open()).recent()).toMatchObject([{ record: { moves: { length: 120 } } }]);
  });

  test('keeps them among the saves where there is no archive', async () => {
    const browser = new TestBrowser();
    browser.archive.update = () => Promise.reject(new Error('blocked'));
    (await browser.open(RAINBOW, silentSolver)).scramble('L0').scramble('L1').scramble('L2').scramble();
    await settled();
    expect(await movesOf(await browser.open(RAINBOW, silentSolver))).toEqual(['L0', 'L1', 'L2']);
  });

  test('an entry takes the place of the game there, which becomes an entry', async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0').scramble('L1');
    await tab.controller.open('traffic-jam');
    (await tab.recent())[0].open();
    expect([tab.shown.address, tab.played, await movesOf(tab)]).toEqual([RAINBOW, ['L0'], ['L1']]);
  });

  test("a new move inside a won game's record keeps the won game", async () => {
    const tab = await openTab(NEARLY_WON);
    tab.play('U2 D2 R0');
    tab.controller.seek(1);
    tab.play('L1');
    expect([tab.played, tab.shown.record.result]).toEqual([['U2', 'L1'], undefined]);
    (await tab.recent()).find(({ record }) => record.result).open();
    expect([tab.played.join(' '), tab.shown.isOver]).toEqual(['U2 D2 R0', true]);
  });

  test.each([NEARLY_WON, 'daily', 'traffic-jam=2,2&aids&start=RLREL'])(
    'the link %s stores nothing until it is played',
    async (address) => {
      const tab = await openTab(address);
      await tab.controller.open(address);
      await settled();
      expect([[...tab.browser.stored], await tab.browser.archive.list('')]).toEqual([[], []]);
      tab.play(address.includes('jam') ? '5' : 'U0');
      expect([(await tab.browser.open()).played.length, (await tab.recent()).length]).toEqual([1, 1]);
    },
  );

  test('scrambling a link again and again leaves one game behind', async () => {
    const tab = await openTab(addressOfBoards(dailyPuzzle('2027-01-31')), silentSolver);
    for (let press = 0; press < 6; press++) tab.scramble();
    expect([...tab.browser.stored.keys()].filter((key) => key.includes(':game:'))).toHaveLength(1);
  });
});

describe('a drag that comes to nothing', () => {
  const pullAndLetGo = ({ controller }, ...moves) => {
    for (const move of moves) controller.drag(move);
    for (const _ of moves) controller.retract();
    controller.endDrag();
  };

  test.each([[['R5']], [['U1', 'U1']], [['U1', 'R5']]])(
    '%j leaves Redo and the hint as they were',
    async (moves) => {
      const tab = (await openTab(RAINBOW)).scramble('L0 L1 L2 L3 L4 L5 L6 L7 U0 U1 U2 U3');
      tab.controller.seek(9);
      await tab.hint();
      const { record, board } = tab.shown;
      pullAndLetGo(tab, ...moves);
      await settled();
      expect([tab.shown.record.moves, tab.shown.record.undone, tab.shown.board]).toEqual([
        record.moves,
        3,
        board,
      ]);
      expect(tab.shown.hint.kind).toBe('move');
    },
  );

  test('starts no clock, saves no link and displaces no won game', async () => {
    const tab = await openTab(NEARLY_WON, silentSolver);
    tab.controller.drag('U1');
    await tab.clock.pass(500);
    tab.controller.retract();
    expect([tab.shown.record.playedMs, tab.shown.isTiming, await tab.recent()]).toEqual([0, false, []]);
    tab.play('R0');
    tab.controller.undo();
    const { record } = tab.shown;
    pullAndLetGo(tab, 'U1');
    expect([tab.shown.record, (await tab.recent()).length]).toEqual([record, 1]);
  });
});

describe('playing back', () => {
  test.each([
    [NEARLY_WON, 'U2 D2 R0'],
    ['traffic-jam=1,1', '1 3 2'],
  ])('the recorded next move acts as Redo in a paused replay, at %s', async (address, moves) => {
    const tab = await openTab(address);
    tab.play(moves);
    playBack(tab.controller);
    await tab.clock.pass(300);
    pause(tab.controller);
    tab.play(moves.split(' ')[1]);
    expect([tab.shown.moveCount, tab.shown.can.redo, tab.shown.playback.isPlaying]).toEqual([2, true, false]);
    playBack(tab.controller);
    await tab.clock.pass(5000);
    expect([tab.shown.isOver, tab.shown.playback]).toEqual([true, undefined]);
  });

  test("a replay is a mode: it takes only its own moves, and leaves the player's game alone", async () => {
    const tab = await openTab(NEARLY_WON);
    tab.play('L1');
    await settled();
    const games = () => [...tab.browser.stored].filter(([key]) => !key.includes('scramble-log'));
    const stored = games();
    watch(tab.controller, replayOf({ start: 'CAB/DEF', goal: 'ABC/DEF' }, ['R0', 'R0']));
    expect([tab.shown.mode, tab.shown.link, tab.play('L0 R0')]).toEqual([
      REPLAY,
      'start=CAB/DEF&goal=ABC/DEF',
      [false, true],
    ]);
    expect(await tab.hint()).toBeUndefined();
    stopWatching(tab.controller);
    expect([tab.shown.mode, tab.played, games()]).toEqual([ORDINARY, ['L1'], stored]);
  });

  test('stamped moves come at their real pace', async () => {
    const tab = await openTab(NEARLY_WON);
    watch(tab.controller, {
      ...replayOf(tab.shown.record, ['U2', 'D2', 'R0']),
      stamps: [9000, 9100, 12_000],
    });
    const counts = [];
    for (const ms of [250, 99, 1, 2899, 1]) counts.push((await tab.clock.pass(ms)) ?? tab.shown.moveCount);
    expect(counts).toEqual([1, 1, 2, 2, 3]);
  });
});

describe('a result', () => {
  test('is a fixed fact, whatever is undone or hinted afterwards', async () => {
    const tab = (await openTab()).scramble().win();
    const { result } = tab.shown.record;
    tab.controller.undo();
    await tab.hint();
    tab.controller.redo();
    expect([tab.shown.record.result, result.hinted, tab.shown.details.awards[0]]).toEqual([
      result,
      false,
      'star',
    ]);
    expect(tab.saves.list(SAVED_RESULTS).map(([id]) => id)).toEqual([resultsId('BOB/OOO/BOB', false)]);
  });

  test('has a time that no jump of the system clock and no covered board adds to', async () => {
    const tab = await openTab(NEARLY_WON);
    tab.play('U2');
    await tab.clock.pass(1000);
    tab.clock.systemShift += 3_600_000;
    tab.controller.setInView(false);
    await tab.clock.pass(50_000);
    tab.controller.setInView(true);
    await tab.clock.pass(200);
    tab.play('D2 R0');
    expect(tab.shown.record.result.ms).toBe(1200);
  });
});

test('a level that does not exist is refused, and the game on show stays', async () => {
  const tab = await openTab(RAINBOW);
  await expect(tab.controller.open('pattern=own-abc')).rejects.toThrow(/^Its pattern was deleted/);
  await expect(tab.controller.open('nonsense')).rejects.toThrow('names no puzzle');
  expect(tab.shown.address).toBe(RAINBOW);
});

test('a level whose code arrives late does not overtake a newer one', async () => {
  const tab = await openTab();
  await Promise.all([tab.controller.open('race=3x3').catch(() => {}), tab.controller.open('traffic-jam')]);
  expect(tab.shown.address).toBe('traffic-jam');
});

describe('each command publishes exactly once', () => {
  const COMMANDS = {
    scramble: ({ controller }) => controller.scramble(),
    startOver: ({ controller }) => controller.startOver(),
    tryAgain: ({ controller }) => controller.tryAgain(),
    bringBack: ({ controller }) => bringBack(controller),
    teach: ({ controller }) => teach(controller, true),
    showSolution: ({ controller }) => showSolution(controller),
    watchPar: ({ controller }) => watchPar(controller),
    watch: ({ controller, shown }) => watch(controller, replayOf(shown.record, [])),
    stopWatching: ({ controller }) => stopWatching(controller),
    undo: ({ controller }) => controller.undo(),
    open: ({ controller }) => controller.open('numbered=2x2'),
    openScrambled: ({ controller }) => openScrambled(controller, 'heart'),
    changeGroups: ({ controller }) => changeGroups(controller, { left: 2, right: 2 }, false),
    clearTable: ({ controller }) => new TableCommands(controller, 'table').clear(),
    playOwnPattern: (tab) => playOwnPattern(tab, 'Sea', 'BO/OB'),
    restore: (tab) => tab.restore(BACKUP),
    reset: ({ controller }) => resetProgress(controller),
  };
  const SITUATIONS = {
    'in free play': (tab) => tab,
    'in mid-game': (tab) => tab.scramble('L0 R0').scramble('U0 D0'),
    'in a replay of par': (tab) => watchPar(tab.scramble().win().controller),
  };

  test.each(Object.keys(SITUATIONS))('%s', async (situation) => {
    await loadMethod();
    const counts = {};
    for (const [name, command] of Object.entries(COMMANDS)) {
      const tab = await openTab('pattern=plus', silentSolver);
      SITUATIONS[situation](tab);
      tab.published = 0;
      await command(tab);
      counts[name] = tab.published;
    }
    expect(counts).toEqual(Object.fromEntries(Object.keys(COMMANDS).map((name) => [name, 1])));
  });
});

test.each([RAINBOW, 'daily', 'race=4x4', 'learn=3', 'traffic-jam=1,1'])(
  'a snapshot of %s is a value: it can be cloned, and never changes afterwards',
  async (address) => {
    const tab = await openTab(address, silentSolver);
    const { shown } = tab;
    const copy = structuredClone(shown);
    if (address.includes('jam')) tab.play('1 3 2');
    else tab.scramble('L0').win();
    await settled();
    expect([tab.shown.isOver, structuredClone(shown)]).toEqual([true, copy]);
  },
);

describe('the ways to play', () => {
  const LEFT_AT = {
    patterns: 'pattern=diamond',
    riddles: 'riddle=12',
    make: 'make',
    race: 'race=3x2',
    learn: 'learn=4',
  };
  const placesOf = async (tab) => {
    const { controller, context } = tab;
    const places = [];
    for (const { tab: way } of context.levels.features.filter((feature) => feature.tab)) {
      await controller.resume(way.id);
      places.push([tab.shown.tab, tab.shown.address]);
    }
    return Object.fromEntries(places);
  };

  test('each starts at its beginning', async () => {
    const tab = await openTab();
    expect(await placesOf(tab)).toEqual({
      patterns: 'pattern=plus',
      riddles: 'riddle=1',
      make: 'make',
      race: 'race=5x5',
      learn: 'learn=1',
    });
  });

  test('each returns to where it was left, after a reload too, and no daily gets in the way', async () => {
    const tab = await openTab(undefined, silentSolver);
    for (const address of [...Object.values(LEFT_AT), 'daily', 'riddle=today']) {
      await tab.controller.open(address);
      tab.play('L0');
    }
    expect(await placesOf(await tab.browser.open(undefined, silentSolver))).toEqual(LEFT_AT);
    expect(await placesOf(tab)).toEqual(LEFT_AT);
  });
});

test('only the snapshot of a Scramble says that there has just been one', async () => {
  const tab = await openTab(undefined, silentSolver);
  const seen = ['scramble', 'refresh', 'scramble', 'tryAgain', 'bringBack'].map((command) => {
    if (command === 'bringBack') bringBack(tab.controller);
    else tab.controller[command]();
    const { isJustScrambled } = tab.shown;
    tab.play('L0');
    return isJustScrambled;
  });
  expect(seen).toEqual([true, false, true, false, false]);
});
