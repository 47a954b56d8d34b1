import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { plural } from '../../../model/words.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { listAllSolves } from '../commands.ts';
import { type Race, raceAddress, raceName } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import { byRace } from '../solve.ts';

/** A button for each race that has solves. The frame stays open, and shows the results of the one that is picked. */
export function RaceList({ page, snapshot: { details } }: ViewProps<RaceSnapshot>): VNode | undefined {
  const [races, setRaces] = useState<{ name: string; race: Race; count: number }[]>([]);
  // The results are read again after any change to the solves, of whichever race.
  useLayoutEffect(() => {
    void listAllSolves(page.controller).then(({ solves }) =>
      setRaces(byRace(solves).map(([name, own]) => ({ name, race: own[0].race, count: own.length }))),
    );
  }, [page, details.results.solves]);
  if (races.every(({ name }) => name === raceName(details.race))) return undefined;
  return (
    <>
      <h3>Your races</h3>
      <div class="race-list" role="group" aria-label="Your races">
        {races.map(({ name, race, count }) => (
          <Button
            key={name}
            aria-current={name === raceName(details.race) || undefined}
            onPress={() => page.go(raceAddress(race))}
          >
            {`${name}: ${plural(count, 'solve')}`}
          </Button>
        ))}
      </div>
    </>
  );
}
