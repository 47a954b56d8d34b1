import './worksheet.css';
import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { lineUp, STANDARD_GROUPS } from '../../../model/traffic-jam/traffic-jam.ts';
import { block, times } from '../../../platform/dom.ts';
import { Row, Table } from '../../../shell/frames/controls.tsx';
import { Button } from '../../../shell/widgets/elements.tsx';
import { totalOf } from '../table.ts';
import { headsOf, type TableProps } from './results-table.tsx';

/** Empty rows fill the table up to the first number. More than the second would not fit on the page. */
const FEWEST_ROWS = 10;
const MOST_ROWS = 26;

/** It is in the page only while it has something to print, which then takes the place of the game. */
const paper = block('worksheet');

function putOnPaper(sheet: VNode): void {
  render(sheet, paper);
  document.body.prepend(paper);
}

/** Has the browser's own Print give the worksheet. */
export function usePrinting(props: TableProps): void {
  const { notes } = props.snapshot.details;
  useLayoutEffect(() => {
    const prepare = (): unknown =>
      paper.isConnected || putOnPaper(<Worksheet {...props} rule={notes.rule} />);
    addEventListener('beforeprint', prepare);
    return () => removeEventListener('beforeprint', prepare);
  });
  // A sheet goes once it is out of date, and no sooner, as a phone prints some time after it is asked to.
  useLayoutEffect(() => () => paper.remove(), [notes, props.showsSteps]);
}

/** Buttons for one page with the rules, rocks for counters and the table. */
export function PrintButtons(props: TableProps): VNode {
  const { notes } = props.snapshot.details;
  const print = (sheet: TableProps, rule?: string): void => {
    putOnPaper(<Worksheet {...sheet} rule={rule} />);
    window.print();
  };
  return (
    <>
      <Button onPress={() => print(props, notes.rule)}>Print</Button>
      <Button onPress={() => print({ ...props, rows: [] })}>Print blank</Button>
    </>
  );
}

function Worksheet({ rows, showsSteps, rule }: TableProps & { rule?: string }): VNode {
  const heads = headsOf(showsSteps);
  const lines = rows.slice(0, MOST_ROWS).map(({ left, right, prediction, win, typed, difference }) => {
    const totals = [
      ...(win ? [`${totalOf(win)}${win.hinted ? ' (hints)' : ''}`] : []),
      ...typed.map((each) => `${totalOf(each)} (typed)`),
    ];
    return [
      left,
      right,
      prediction,
      ...(showsSteps ? [win?.steps, win?.jumps] : []),
      totals.join(', '),
      difference,
    ];
  });
  const count = Math.max(FEWEST_ROWS, lines.length);
  return (
    <>
      <header>
        <h1>Traffic Jam</h1>
        <p class="blank">Name</p>
      </header>
      <p>Two groups meet on a row of rocks, with one empty rock between them. Get them past each other.</p>
      <ul>
        <li>Everybody moves only forward, the way that they face.</li>
        <li>A person can step onto the empty rock, if it is just ahead.</li>
        <li>A person can jump to the empty rock, over one person who faces them.</li>
      </ul>
      <p>
        Put counters of two colours on the rocks nearest the middle. Start small. Predict, play, and count the
        moves.
      </p>
      <div class="rocks">
        {[...lineUp(STANDARD_GROUPS)].map((occupant, index) => (
          <span key={index}>{{ '>': '→', '<': '←' }[occupant]}</span>
        ))}
      </div>
      <div style={{ '--rows': count }}>
        <Table name="Worksheet" heads={heads}>
          {times(count, (line) => (
            <Row key={line} cells={lines[line] ?? heads.map(() => '')} />
          ))}
        </Table>
      </div>
      {rows.length > MOST_ROWS && (
        <p>{`Only ${MOST_ROWS} of the ${rows.length} rows fit. Download CSV has them all.`}</p>
      )}
      <p class="blank">
        My rule <span>{rule}</span>
      </p>
    </>
  );
}
