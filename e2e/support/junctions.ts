import { searchAll, shortestWay } from '../../src/traffic-jam/junctions/plain-junction.support.ts';

const SIGNS = {
  'facing right': '>',
  'facing left': '<',
  'facing down': 'v',
  'facing up': '^',
  'facing down and right': 'a',
  'facing up and left': 'b',
  empty: '.',
};

/** The position and the goal of the junction on show, from the names and descriptions of its buttons alone. */
export async function readJunction(player) {
  const buttons = player.button(/^Row \d, column \d:/);
  await buttons.first().waitFor();
  const rocks = (
    await buttons.evaluateAll((all) => all.map((rock) => [rock.ariaLabel, rock.ariaDescription]))
  ).map(([name, description]) => {
    const [, row, column, words] = /^Row (\d), column (\d): (.*)$/.exec(name);
    const wanted = description === 'in place' ? words : /^should be (.*)$/.exec(description)[1];
    return { row, column, position: SIGNS[words], goal: SIGNS[wanted] };
  });
  const upToLast = (line) =>
    Array.from({ length: Math.max(...rocks.map((rock) => rock[line])) }, (_, index) => `${index + 1}`);
  const textOf = (side) =>
    upToLast('row')
      .map((row) =>
        upToLast('column')
          .map((column) => rocks.find((rock) => rock.row === row && rock.column === column)?.[side] ?? '#')
          .join(''),
      )
      .join('/');
  return { position: textOf('position'), goal: textOf('goal') };
}

/** The start of a rock's name. Rocks count from 1, row by row. */
export function nameOfRock(position, rock) {
  const width = position.indexOf('/');
  return `Row ${Math.ceil(rock / width)}, column ${((rock - 1) % width) + 1}`;
}

/** The rocks to press to win from the position on show, by a plain search. */
export async function wayThrough(player) {
  const { position, goal } = await readJunction(player);
  return shortestWay(position, searchAll(position, goal)).map((rock) => nameOfRock(position, rock));
}

export async function winJunction(player) {
  await player.press(...(await wayThrough(player)));
}
