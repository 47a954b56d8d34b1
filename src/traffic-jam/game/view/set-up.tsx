import type { VNode } from 'preact';
import { LARGEST_GROUP, readGroups } from '../../../model/traffic-jam/traffic-jam.ts';
import {
  ButtonRow,
  bindSetting,
  Checkbox,
  Form,
  NumberField,
  type Typed,
} from '../../../shell/frames/controls.tsx';
import { ClosingButton, Frame, useFrame } from '../../../shell/frames/frame.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { SHOWS_LESSON } from '../../lesson/saved.ts';
import { changeGroups, writeRiverAddress } from '../../river/address.ts';
import type { JamSnapshot } from '../level.ts';

/** The sizes of the groups, and the teacher's switches. */
export function showSetUp(page: Page): void {
  new Frame(page, 'Set up', SetUp).show();
}

function SetUp({ page, snapshot }: ViewProps<JamSnapshot>): VNode {
  const { details, start, isWatching } = snapshot;
  const frame = useFrame();
  const play = (typed: Typed): void => {
    changeGroups(page.controller, readGroups(typed('Left'), typed('Right')), details);
    frame.close();
  };
  return (
    <>
      <Form submit={play}>
        <p>{`How many people start on each side? From 1 to ${LARGEST_GROUP}.`}</p>
        <ButtonRow>
          <NumberField label="Left" defaultValue={start.left} />
          <NumberField label="Right" defaultValue={start.right} />
          <Button type="submit" isPrimary>
            Play
          </Button>
        </ButtonRow>
      </Form>
      {!details.pupil && !isWatching && (
        <Checkbox
          label="Aids: mark who can move, and give hints"
          value={details.aids}
          change={(aids) => page.go(writeRiverAddress({ ...details, aids }))}
        />
      )}
      {details.pupil ? (
        <ButtonRow>
          <ClosingButton onPress={() => page.go(writeRiverAddress({ ...details, pupil: undefined }))}>
            Teacher's view
          </ClosingButton>
        </ButtonRow>
      ) : (
        <Checkbox label="Lesson panel, for a class" {...bindSetting({ page, snapshot }, SHOWS_LESSON)} />
      )}
    </>
  );
}
