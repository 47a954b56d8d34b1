import type { Maker, Services } from '../../core/services.ts';
import { chosen, readSettings } from '../../core/settings.ts';
import { pick, randomBelow } from '../../model/random.ts';
import { difficultyOf, levelWithIdea } from './making/difficulty.ts';
import type { MadeRiddle, RiddleOrder } from './making/generator.ts';
import type { IdeaId } from './making/ideas.ts';
import { currentEndless } from './saved.ts';
import { ENDLESS_IDEA } from './settings.ts';

// Endless riddles are made ahead of time, and wait in memory. A page keeps at most one for each level.

interface Stocked {
  readonly idea: IdeaId;
  readonly riddle: Promise<MadeRiddle>;
}

const stocks = new WeakMap<Maker, Map<number, Stocked>>();

/** Has a riddle made that can follow the present one at a level, unless there is one in stock. */
export function stockUp(level: number, services: Services): Promise<MadeRiddle> {
  const { maker, random } = services;
  const stock = stockOf(maker);
  const ideas = nextIdeas(level, services);
  const stocked = stock.get(level);
  if (stocked && ideas.includes(stocked.idea)) return stocked.riddle;
  const idea = pick(ideas, random);
  const order: RiddleOrder = { level: levelWithIdea(idea, level), idea, seed: randomBelow(2 ** 32, random) };
  const riddle = maker.make(order) as Promise<MadeRiddle>;
  stock.set(level, { idea, riddle });
  riddle.catch(() => stock.delete(level));
  return riddle;
}

export function takeFromStock(level: number, services: Services): Promise<MadeRiddle> {
  const riddle = stockUp(level, services);
  stockOf(services.maker).delete(level);
  return riddle;
}

/** The idea that the player is practising, or else any but the present riddle's. */
function nextIdeas(level: number, { saves }: Services): readonly IdeaId[] {
  const practised = chosen(readSettings(saves), ENDLESS_IDEA);
  if (practised !== 'any') return [practised];
  const present = currentEndless(saves)?.idea;
  const { ideas, length } = difficultyOf(level);
  // Most longer riddles take some dot round the edge, so it would be a poor clue there.
  return ideas.filter((idea) => idea !== present && (idea !== 'edge' || length === 2));
}

function stockOf(maker: Maker): Map<number, Stocked> {
  const stock = stocks.get(maker) ?? new Map();
  stocks.set(maker, stock);
  return stock;
}
