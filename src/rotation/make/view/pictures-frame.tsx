import './pictures.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readBoard, writeBoard } from '../../../model/rotation/board-text.ts';
import { plural } from '../../../model/words.ts';
import { ButtonRow, Form } from '../../../shell/frames/controls.tsx';
import { askFirst, Frame, useFrame } from '../../../shell/frames/frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { albumPictures } from '../../riddles/album-pictures.ts';
import { deleteCreation, reopen, startFrom } from '../commands.ts';
import { type CreationEntry, listCreations, mixOf } from '../creations.ts';
import { readPicture } from '../pasted-picture.ts';
import { titleOf } from '../saved.ts';
import { checkColours } from '../sending.ts';
import { send } from './send.ts';

const BLANK = { name: 'Blank', goal: readBoard('SSSSS/SSSSS/SSSSS/SSSSS/SSSSS') };

interface PicturesProps {
  readonly page: Page;
  /** Called when another creation has been opened. */
  opened(): void;
}

/** What the player has made, and what they can begin something new from. */
export function showPictures(page: Page, opened: () => void): void {
  new Frame(page, 'Pictures', () => <Pictures page={page} opened={opened} />).show();
}

function Pictures({ page, opened }: PicturesProps): VNode {
  const frame = useFrame();
  const creations = page.controller.read(({ saves }) => listCreations(saves));
  const starts = useMemo(() => [BLANK, ...page.controller.read(({ saves }) => albumPictures(saves))], [page]);
  const ref = useFocusGroup(starts, {});
  const begin = (picture: string): void => {
    frame.close();
    startFrom(page.controller, picture);
    opened();
  };
  return (
    <>
      {creations.length > 0 && (
        <>
          <h3>Made by you</h3>
          <ul class="creations">
            {creations.map((entry) => (
              <Entry key={entry[0]} page={page} opened={opened} entry={entry} />
            ))}
          </ul>
        </>
      )}
      <h3>Start a new picture</h3>
      <Form submit={(typed) => begin(readPicture(typed('grid')))}>
        <ButtonRow>
          <div class="field">
            <textarea
              name="grid"
              rows={1}
              aria-label="Grid of emoji"
              placeholder="Paste a grid of emoji"
              spellcheck={false}
            />
          </div>
          <Button type="submit">Use grid</Button>
        </ButtonRow>
      </Form>
      <div class="starts" role="toolbar" aria-label="Pictures to start from" ref={ref}>
        {starts.map(({ name, goal }) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            title={name}
            onClick={() => begin(writeBoard(goal))}
          >
            <Mosaic picture={goal} />
            {goal === BLANK.goal && <span>Blank</span>}
          </button>
        ))}
      </div>
    </>
  );
}

function Entry({
  page,
  opened,
  entry: [id, creation],
}: PicturesProps & { readonly entry: CreationEntry }): VNode {
  const frame = useFrame();
  const title = titleOf(creation);
  const picture = readBoard(creation.picture);
  const facts = `${picture.columns} by ${picture.rows}, mixed by ${plural(mixOf(creation).length, 'move')}`;
  const actions = {
    Edit() {
      frame.close();
      reopen(page.controller, id);
      opened();
    },
    Send: () => send(page, creation),
    Play() {
      checkColours(picture);
      frame.close();
      page.go(`pattern=${id}`);
    },
    Delete: () =>
      askFirst(page, {
        title: 'Delete picture',
        warning: `Delete "${title}"? Links that you have sent go on working, and any game on it moves to Recent games.`,
        verb: 'Delete',
        confirm() {
          deleteCreation(page.controller, id);
          showPictures(page, opened);
        },
        cancel: () => showPictures(page, opened),
      }),
  };
  return (
    <li>
      <Mosaic picture={picture} />
      <bdi>{title}</bdi>
      <ButtonRow>
        {Object.entries(actions).map(([verb, action]) => (
          <Button
            key={verb}
            aria-label={`${verb} ${title}`}
            aria-description={facts}
            onPress={() => frame.run(action)}
          >
            {verb}
          </Button>
        ))}
      </ButtonRow>
    </li>
  );
}
