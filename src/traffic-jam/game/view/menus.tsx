import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { Checkbox, Drawing } from '../../../shell/frames/controls.tsx';
import { COMMON_KEYS, type KeyHelp, KeyList, NO_GAME_IS_LOST } from '../../../shell/frames/help-frame.tsx';
import type { Catalogue, LinkChoiceProps, Menus } from '../../../shell/frames/page.ts';
import { linkFor, type Revealed } from '../../river/address.ts';
import { isLessonOn, type JamSnapshot } from '../level.ts';

const SHAPES = { '>': 'l4 4l-4 4z', '<': 'm4 0l-4 4l4 4z', '.': '' };

export const TRAFFIC_JAM_MENUS: Menus<JamSnapshot> = {
  Help({ snapshot }) {
    const hint: KeyHelp[] = snapshot.details.aids ? [['H', 'Hint']] : [];
    const common = COMMON_KEYS.filter(([key]) => key !== 'S' || !isLessonOn(snapshot));
    return (
      <>
        <p>Two groups meet on a row of rocks. Get them past each other, with the empty rock between them.</p>
        <HopPicture />
        <p>
          Press an arrow to move it the way it points. It can step onto the empty rock just ahead, or jump to
          it over one arrow that faces it. Nobody goes backward.
        </p>
        <p>
          <strong>The game can jam,</strong> so that nobody can move. Undo or start over, and try another way.
          Scramble deals another position that can be won.
        </p>
        {snapshot.details.pupil ? (
          <p>
            Start with small groups. Type a prediction into your table, and then play: a win fills in its
            total. When you think that you see a pattern, try it in My rule.
          </p>
        ) : (
          <p>
            Set up changes the number of people. There, Aids marks who can move and gives hints, and Lesson
            panel adds a record and a table for a class.
          </p>
        )}
        <p>{NO_GAME_IS_LOST}</p>
        <KeyList keys={[['Arrows', 'Choose a rock'], ['Enter', 'Move its arrow'], ...hint, ...common]} />
      </>
    );
  },

  link: ({ start, details }) => linkFor(start, details),
  LinkChoices: PupilChoices,
};

/** What a teacher's link gives a class. A pupil can only pass on what they were given. */
function PupilChoices({
  snapshot: { start, details },
  offer,
}: LinkChoiceProps<JamSnapshot>): VNode | undefined {
  const [pupil, setPupil] = useState<Revealed>();
  if (details.pupil) return undefined;
  const box = (label: string, isOn: boolean, on: Revealed, off?: Revealed): VNode => {
    const change = (value: boolean): void => {
      setPupil(value ? on : off);
      offer(linkFor(start, { aids: details.aids, pupil: value ? on : off }));
    };
    return <Checkbox label={label} value={isOn} change={change} />;
  };
  return (
    <div>
      {box("Pupil's view, with a table of their own", pupil !== undefined, 'totals')}
      {pupil && box('Send steps and jumps too', pupil !== 'totals', 'steps', 'totals')}
      {pupil && box('Send the formula too', pupil === 'formula', 'formula', 'steps')}
    </div>
  );
}

export const TRAFFIC_JAM_CATALOGUE: Catalogue = {
  miniature({ start, moves, undone }) {
    const { rocks } = new TrafficJam(start).after(moves.slice(0, moves.length - undone).map(Number));
    return (
      <Drawing width={rocks.length * 5} height={8} class="thumbnail">
        {rocks.map((occupant, index) => (
          <path key={index} d={`M${index * 5} 0${SHAPES[occupant]}`} fill={colourOf(occupant === '>')} />
        ))}
      </Drawing>
    );
  },
};

function HopPicture(): VNode {
  const person = (x: number, facing: number): VNode => (
    <path
      d="M-18-6h19v-9l18 15l-18 15v-9h-19z"
      transform={`translate(${x} 54) scale(${facing} 1)`}
      fill={colourOf(facing > 0)}
    />
  );
  return (
    <Drawing
      width={320}
      height={110}
      class="example"
      description="A step onto the next rock, and a jump over one arrow that faces it."
    >
      {[40, 92, 180, 232, 284].map((cx) => (
        <ellipse key={cx} cx={cx} cy={72} rx={20} ry={8} class="rock" />
      ))}
      {[person(40, 1), person(180, 1), person(232, -1)]}
      <path d="M48 33Q80 14 92 56m-9-7l9 7l4-11M188 33Q262-14 284 56m-10-6l10 6l3-11" class="trail" />
      <text x={66} y={101}>
        Step
      </text>
      <text x={232} y={101}>
        Jump
      </text>
    </Drawing>
  );
}

function colourOf(facesRight: boolean): string {
  return facesRight ? 'var(--rightward)' : 'var(--leftward)';
}
