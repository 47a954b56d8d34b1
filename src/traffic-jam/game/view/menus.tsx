import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { Checkbox, Drawing } from '../../../shell/frames/controls.tsx';
import { COMMON_KEYS, type KeyHelp, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Catalogue, LinkChoiceProps, Menus } from '../../../shell/frames/page.ts';
import { linkFor, type Revealed } from '../../river/address.ts';
import { fillOf } from '../../river/view/arrows.ts';
import { HopPicture } from '../../river/view/hop-picture.tsx';
import { isLessonOn, type JamSnapshot } from '../level.ts';

const SHAPES = { '>': 'l4 4l-4 4z', '<': 'm4 0l-4 4l4 4z' };

export const TRAFFIC_JAM_MENUS: Menus<JamSnapshot> = {
  Help({ snapshot }) {
    const hint: KeyHelp[] = snapshot.details.aids ? [['H', 'Hint']] : [];
    const common = COMMON_KEYS.filter(([key]) => key !== 'S' || !isLessonOn(snapshot));
    return (
      <>
        <p>
          Two groups of people, shown as arrows, meet on a row of rocks. Get them past each other, so that
          they end with the empty rock between them again.
        </p>
        <HopPicture />
        <p>
          Press an arrow to move it the way it points. It can step onto the empty rock just ahead, or jump to
          it over one arrow that faces it. Nobody goes backward.
        </p>
        <p>
          <strong>The game can jam,</strong> so that nobody can move. Undo or start over, and try another way.
          Scramble deals another position that can be won. A game that you end with Start over or Scramble
          goes to Recent games, under More.
        </p>
        {snapshot.details.pupil ? (
          <p>
            Start with small groups. Type a prediction into your table, and then play: a win fills in its
            total. When you think that you see a pattern, try it in My rule.
          </p>
        ) : (
          <p>
            Set up changes the size of the groups, and has two switches. Aids marks who can move and gives
            hints, and Lesson panel adds a table of results for a class. The junctions are 32 more puzzles
            with the same rule, in which lanes cross.
          </p>
        )}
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
  const box = (label: string, isOn: boolean, ifTicked: Revealed, ifCleared?: Revealed): VNode => {
    const change = (isTicked: boolean): void => {
      const revealed = isTicked ? ifTicked : ifCleared;
      setPupil(revealed);
      offer(linkFor(start, { aids: details.aids, pupil: revealed }));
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
        {rocks.map(
          (occupant, index) =>
            occupant !== '.' && (
              <path key={index} d={`M${index * 5} 0${SHAPES[occupant]}`} fill={fillOf(occupant)} />
            ),
        )}
      </Drawing>
    );
  },
};
