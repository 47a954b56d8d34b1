import type { VNode } from 'preact';
import { drawDot, PALETTE } from '../../../drawing/dots.ts';
import type { Shape } from '../../../model/grid.ts';
import { LONGEST_SIDE, SHORTEST_SIDE } from '../../../model/rotation/pattern.ts';
import { times } from '../../../platform/dom.ts';
import { inSvg } from '../../../shell/canvas/svg-pen.tsx';
import { bindSetting, Choice, Drawing, Select } from '../../../shell/frames/controls.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button, Embedded, ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { LONGEST_NAME } from '../../board/addresses.ts';
import type { GoalView } from '../../board/view/goal-view.tsx';
import { LONGEST_MESSAGE } from '../../riddles/address.ts';
import { edit } from '../commands.ts';
import type { MakeSnapshot } from '../level.ts';
import type { Tool } from '../painting.ts';
import { faultOfText } from '../sending.ts';
import { MIRRORS, MIX_LENGTH } from '../settings.ts';

const SIDES = Object.fromEntries(times(LONGEST_SIDE + 1, (side) => [side, `${side}`]).slice(SHORTEST_SIDE));
const LENGTHS = Object.fromEntries(MIX_LENGTH.values.map((length) => [length, `${length} moves`]));
/** A field takes text well past its limit, so that the player can choose what to cut. */
const LONGEST_TYPED = 1000;

const SWATCHES = Object.fromEntries(
  Object.entries(PALETTE).map(([letter, dot]) => [
    letter,
    <span key={letter} title={dot.name}>
      <Drawing width={24} height={24} class="swatch">
        {inSvg((pen) => drawDot(pen, dot, 12, 12, 12))}
      </Drawing>
      <ForScreenReader>{dot.name}</ForScreenReader>
    </span>,
  ]),
);

interface PaintPanelProps extends ViewProps<MakeSnapshot> {
  readonly tool: Tool;
  pick(change: Partial<Tool>): void;
  resize(shape: Shape): void;
}

export function PaintPanel({ page, snapshot, tool, pick, resize }: PaintPanelProps): VNode {
  const { rows, columns } = snapshot.goal;
  const mirror = bindSetting({ page, snapshot }, MIRRORS);
  // Most pictures are square, so a square one stays so until its rows are chosen.
  const setColumns = (side: number): void => resize({ rows: rows === columns ? side : rows, columns: side });
  return (
    <div class="panel">
      <div class="paint-tools">
        <Choice<string>
          class="palette"
          label="Colour"
          options={SWATCHES}
          value={tool.colour}
          change={(colour) => pick({ colour })}
        />
        <Button aria-pressed={mirror.value} onPress={() => mirror.change(!mirror.value)}>
          Mirror
        </Button>
        <Button aria-pressed={tool.recolours} onPress={() => pick({ recolours: !tool.recolours })}>
          Recolour
        </Button>
        <div class="make-choice">
          <Select
            label="Columns"
            options={SIDES}
            value={`${columns}`}
            change={(side) => setColumns(Number(side))}
          />
          <span aria-hidden="true">×</span>
          <Select
            label="Rows"
            options={SIDES}
            value={`${rows}`}
            change={(side) => resize({ rows: Number(side), columns })}
          />
        </div>
      </div>
    </div>
  );
}

export function MixPanel({
  page,
  snapshot,
  goal,
}: ViewProps<MakeSnapshot> & { readonly goal: GoalView }): VNode {
  const { shortest = '…' } = snapshot.details;
  return (
    <div class="panel">
      <div class="summary">
        <div class="standing">
          <h2>{`Shortest way: ${shortest === 'too long' || shortest === 'failed' ? '?' : shortest}`}</h2>
          <div class="make-choice">
            <span aria-hidden="true">Mix for me:</span>
            <Select
              label="Length to aim for"
              options={LENGTHS}
              {...bindSetting({ page, snapshot }, MIX_LENGTH)}
            />
          </div>
        </div>
        <Embedded part={goal.room} />
      </div>
    </div>
  );
}

export function WordFields({ page, snapshot }: ViewProps<MakeSnapshot>): VNode {
  const { title, message } = snapshot.details.creation;
  return (
    <div class="field make-words">
      <input
        aria-label="Title"
        aria-invalid={faultOfText('title', title, LONGEST_NAME) !== undefined}
        placeholder="Title"
        autocomplete="off"
        dir="auto"
        maxLength={LONGEST_TYPED}
        value={title}
        onInput={({ currentTarget }) => edit(page.controller, { title: currentTarget.value })}
      />
      <textarea
        aria-label="Message"
        aria-description={`Shown after the win. Up to ${LONGEST_MESSAGE} characters.`}
        aria-invalid={faultOfText('message', message, LONGEST_MESSAGE) !== undefined}
        placeholder="Message after the win"
        dir="auto"
        maxLength={LONGEST_TYPED}
        value={message}
        onInput={({ currentTarget }) => edit(page.controller, { message: currentTarget.value })}
      />
    </div>
  );
}
