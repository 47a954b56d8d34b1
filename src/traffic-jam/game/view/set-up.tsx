import type { VNode } from 'preact';
import { LARGEST_GROUP, readGroups } from '../../../model/traffic-jam/traffic-jam.ts';
import { ButtonRow, bindSetting, Checkbox } from '../../../shell/frames/controls.tsx';
import { ClosingButton, Frame } from '../../../shell/frames/frame.tsx';
import { NumberForm } from '../../../shell/frames/number-frame.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { leaveRiver } from '../../junctions/way-back.ts';
import { SHOWS_LESSON } from '../../lesson/saved.ts';
import { changeGroups, writeRiverAddress } from '../../river/address.ts';
import { isLessonOn, type JamSnapshot } from '../level.ts';

/** The sizes of the groups, and the teacher's switches. A lesson fills its screen, so its way to the junctions is here. */
export function showSetUp(page: Page): void {
  new Frame(page, 'Set up', SetUp).show();
}

function SetUp({ page, snapshot }: ViewProps<JamSnapshot>): VNode {
  const { details, start, isWatching } = snapshot;
  return (
    <>
      <NumberForm
        question={`How many people start on each side? From 1 to ${LARGEST_GROUP}.`}
        fields={{ Left: start.left, Right: start.right }}
        verb="Play"
        accept={(left, right) => changeGroups(page.controller, readGroups(left, right), details)}
      />
      {!details.pupil && !isWatching && (
        <Checkbox
          label="Aids: mark who can move, and give hints"
          value={details.aids}
          change={(aids) => page.go(writeRiverAddress({ ...details, aids }))}
        />
      )}
      {!details.pupil && (
        <Checkbox label="Lesson panel, for a class" {...bindSetting({ page, snapshot }, SHOWS_LESSON)} />
      )}
      {isLessonOn(snapshot) && (
        <ButtonRow>
          <ClosingButton onPress={() => page.go(leaveRiver(page.controller, snapshot.address))}>
            Junctions
          </ClosingButton>
          {details.pupil && (
            <ClosingButton onPress={() => page.go(writeRiverAddress({ ...details, pupil: undefined }))}>
              Teacher's view
            </ClosingButton>
          )}
        </ButtonRow>
      )}
    </>
  );
}
