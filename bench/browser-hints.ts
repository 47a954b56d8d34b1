import { setTimeout as sleep } from 'node:timers/promises';
import { daysAfter } from '../src/model/calendar.ts';
import { BUILT_IN_PATTERNS } from '../src/model/rotation/built-in-patterns.ts';
import { describeMove } from '../src/model/rotation/move.ts';
import { TOP_LEVEL } from '../src/rotation/riddles/making/difficulty.ts';
import { frameGaps, type Lab, medianAndWorst, press, report, type Tab } from './browser-lab.ts';

/** Milliseconds from a real click on a button to the status line's answer. */
async function timeAnswer(tab: Tab, button: string, answer: string): Promise<number> {
  const watch = await tab.page.evaluateHandle((pattern) => {
    // Each scene has a status line of its own.
    const status = (): string => document.querySelector('[role=status]')?.textContent ?? '';
    const ms = new Promise<number>((resolve) => {
      let pressedAt = 0;
      addEventListener(
        'click',
        () => {
          pressedAt = performance.now();
        },
        { once: true, capture: true },
      );
      const observer = new MutationObserver(() => {
        if (!pressedAt || !new RegExp(pattern).test(status())) return;
        observer.disconnect();
        resolve(performance.now() - pressedAt);
      });
      observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    });
    return { ms };
  }, answer);
  await press(tab, button);
  return watch.evaluate(({ ms }) => ms);
}

export async function benchRiddles(lab: Lab): Promise<void> {
  // Straight after the first board, the page is still fetching and starting the solver.
  for (const [when, restMs] of Object.entries({ 'straight after loading': 0, 'a second later': 1000 })) {
    const times: number[] = [];
    while (times.length < 9) {
      await lab.visit({}, async (tab) => {
        await sleep(restMs);
        times.push(await timeAnswer(tab, 'Today', '^Match the goal in'));
      });
    }
    report(`Press on Today to its riddle, ${when}`, medianAndWorst(times));
  }
  const days: number[] = [];
  await lab.visit({ hash: '#riddle=1' }, async ({ page }) => {
    for (let day = 0; day < 365; day++)
      days.push(await page.evaluate(timeRiddle, daysAfter('2027-01-01', day)));
  });
  report('Making and opening each riddle of a year', medianAndWorst(days));
}

/** The player looks at each riddle for a few seconds, which is when the next ones are made. */
export async function benchEndless(lab: Lab): Promise<void> {
  for (const level of [10, TOP_LEVEL]) {
    const rating = JSON.stringify({ version: 1, data: { level, best: level, steps: 20 } });
    const storage = { 'gradual-insanity:endless-level:current': rating };
    const nexts: number[] = [];
    const clues: number[] = [];
    await lab.visit({ hash: '#riddle=endless', cpuSlowdown: 4, storage }, async (tab) => {
      for (let round = 0; round < 10; round++) {
        await sleep(5000);
        // Two rounds in three go up, and the third is a skip.
        const wins = round % 3 > 0;
        const saved = await tab.page.evaluate(() => localStorage['gradual-insanity:endless-riddle:current']);
        if (wins) for (const move of JSON.parse(saved).data.solution) await press(tab, describeMove(move));
        else clues.push(await timeAnswer(tab, 'Hint', '^Clue'));
        await sleep(500);
        nexts.push(await timeAnswer(tab, wins ? 'Next riddle' : 'Skip', '^Match the goal'));
      }
    });
    report(
      `Endless from level ${level}, a quarter of the CPU: press to the next riddle`,
      medianAndWorst(nexts),
    );
    report('The same: press to the first clue', medianAndWorst(clues));
  }
}

/** No two days have the same picture, so a riddle has opened once the goal has changed. */
function timeRiddle(date: string): Promise<number> {
  const goal = (): unknown => document.querySelector('[aria-label=Goal]')?.textContent;
  return new Promise((resolve) => {
    const before = goal();
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (goal() === before) return;
      observer.disconnect();
      resolve(performance.now() - began);
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    location.hash = `riddle=${date}`;
  });
}

export async function benchHints(lab: Lab): Promise<void> {
  const first: number[] = [];
  const strayed: number[] = [];
  const following: number[] = [];
  for (const { id } of BUILT_IN_PATTERNS) {
    await lab.visit({ hash: `#pattern=${id}` }, async (tab) => {
      const status = (): Promise<string> => tab.page.getByRole('status').innerText();
      const hint = async (times: number[]): Promise<void> => {
        if (!(await status()).includes('Goal achieved')) times.push(await timeAnswer(tab, 'Hint', '^Hint'));
      };
      await press(tab, 'Scramble');
      await hint(first);
      for (let move = 0; move < 2; move++) {
        await press(tab, /Hint: ([^.,]+)/.exec(await status())?.[1] ?? '');
        await hint(following);
      }
      for (const name of ['Row 1 left', 'Column 2 up', 'Row 3 left']) await press(tab, name);
      await hint(strayed);
    });
  }
  report('Press to hint, straight after loading and scrambling', medianAndWorst(first));
  report('Press to hint, after leaving the plan', medianAndWorst(strayed));
  report('Press to hint, following the plan', medianAndWorst(following));

  await lab.visit({ hash: '#traffic-jam=20,20&aids' }, async (tab) => {
    const scrambles: number[] = [];
    const hints: number[] = [];
    for (let deal = 0; deal < 20; deal++) {
      scrambles.push(await timeAnswer(tab, 'Scramble', '.'));
      hints.push(await timeAnswer(tab, 'Hint', '^Hint'));
    }
    report('Traffic Jam, 20 a side: Scramble', medianAndWorst(scrambles));
    report('Traffic Jam, 20 a side: Hint', medianAndWorst(hints));
  });
}

/** The first hint on Fore and Aft looks at all of its positions, in slices between which the page goes on. */
export async function benchJunctions(lab: Lab): Promise<void> {
  for (const [cpu, cpuSlowdown] of Object.entries({ 'all of the CPU': 1, 'a quarter of the CPU': 4 })) {
    const first: number[] = [];
    const next: number[] = [];
    const gaps: number[] = [];
    while (first.length < 5) {
      await lab.visit({ hash: '#junction=32', cpuSlowdown }, async (tab) => {
        await sleep(2000);
        const hint = async (): Promise<unknown> => first.push(await timeAnswer(tab, 'Hint', '^Hint'));
        gaps.push(Math.max(...(await frameGaps(tab, hint))));
        await press(tab, 'Row 2, column 3: facing down and right');
        next.push(await timeAnswer(tab, 'Hint', '^Hint'));
      });
    }
    report(`Fore and Aft, ${cpu}: press to the first hint`, medianAndWorst(first));
    report('The same: longest time between two frames meanwhile', medianAndWorst(gaps));
    report('The same: press to the next hint', medianAndWorst(next));
  }
}
