import type { VNode } from 'preact';
import { Row, Table } from '../../shell/frames/controls.tsx';
import type { Page } from '../../shell/frames/page.ts';
import type { Series } from '../series.ts';

interface SetResultsProps {
  readonly page: Page;
  readonly name: string;
  readonly series: Series;
  readonly sets: readonly { readonly name: string }[];
}

/** How far the player has come in each set of a series. There is no table before the first win. */
export function SetResults({ page, name, series, sets }: SetResultsProps): VNode | undefined {
  const awards = page.controller.read(({ saves }) => series.readAwards(saves));
  if (!awards.some(Boolean)) return undefined;
  return (
    <Table name={name} heads={['Set', 'Solved', 'Stars']} hasRowHeads>
      {sets.map((set, index) => {
        const numbers = series.numbersOfSet(index);
        const won = numbers.flatMap((number) => awards[number - 1] ?? []);
        const stars = won.filter((award) => award === 'star');
        return (
          <Row key={set.name} head={set.name} cells={[`${won.length} of ${numbers.length}`, stars.length]} />
        );
      })}
    </Table>
  );
}
