import type { VNode } from 'preact';
import type { Setting } from '../../../core/settings.ts';
import type { Shape } from '../../../model/grid.ts';
import { readWholeNumber } from '../../../model/input-error.ts';
import { readBoard } from '../../../model/rotation/board-text.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import { LONGEST_SIDE, type Pattern, SHORTEST_SIDE } from '../../../model/rotation/pattern.ts';
import { isTouchScreen } from '../../../platform/dom.ts';
import { inSvg } from '../../../shell/canvas/svg-pen.tsx';
import { bindSetting, Checkbox, Drawing, NumberField, type Typed } from '../../../shell/frames/controls.tsx';
import type { KeyHelp } from '../../../shell/frames/help-frame.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { STRONG_MARKS } from '../settings.ts';

// What the frames of every scene with a board have in common.

export const BOARD_KEYS: readonly KeyHelp[] = [
  ['Arrows, Home, End', 'Move the cursor'],
  ['Shift or Space + arrow', "Rotate the cursor's line"],
];

export function thumbnail(pattern: Pattern, goal: Pattern = pattern): VNode {
  return (
    <Drawing width={pattern.columns * 6} height={pattern.rows * 6} class="thumbnail">
      {inSvg((pen) => pattern.draw(pen, 5.6, 0.4, 0.2, 0.2, dotsOf(goal)))}
    </Drawing>
  );
}

export function HowToMove(): VNode {
  const before = readBoard('BBB/OGP/BBB');
  const boardAt = (board: Pattern, x: number): VNode => (
    <>
      <rect x={x - 3} y={38} width={102} height={34} rx={17} class="band" />
      {inSvg((pen) => board.draw(pen, 28, 6, x, 7))}
    </>
  );
  return (
    <>
      <Drawing
        width={320}
        height={110}
        class="example"
        description="The middle row moves one step right, and its last dot wraps round."
      >
        {boardAt(before, 30)}
        {boardAt(before.after(['R1']), 194)}
        <path d="M146 55h28m-9-9l9 9l-9 9" class="trail" />
      </Drawing>
      <p>
        Drag a row or column, or press an arrow beside it. The dot that leaves one end comes back at the
        other.
        {!isTouchScreen() && ' A right click on an arrow goes the other way.'}
      </p>
    </>
  );
}

export function StrongMarks(props: ViewProps): VNode {
  return <Checkbox label="Strong marks, to tell colours apart" {...bindSetting(props, STRONG_MARKS)} />;
}

/** `showsWanted` is the scene's own setting for the spots. */
export function MarkChoices({
  page,
  snapshot,
  showsWanted,
}: ViewProps & { showsWanted: Setting<boolean> }): VNode {
  return (
    <>
      <StrongMarks page={page} snapshot={snapshot} />
      <Checkbox
        label="Spots on wrong dots, to show which colour belongs there"
        {...bindSetting({ page, snapshot }, showsWanted)}
      />
    </>
  );
}

export function sizeFields({ rows, columns }: Shape): VNode[] {
  return Object.entries({ Columns: columns, Rows: rows }).map(([label, side]) => (
    <NumberField key={label} label={label} defaultValue={side} />
  ));
}

/** Reads those fields, and throws if either is out of range. */
export function readSize(typed: Typed): Shape {
  const [columns, rows] = ['Columns', 'Rows'].map((label) =>
    readWholeNumber(typed(label), label, SHORTEST_SIDE, LONGEST_SIDE),
  );
  return { rows, columns };
}
