import './teach-card.css';
import type { VNode } from 'preact';
import { ForScreenReader } from '../../../shell/widgets/elements.tsx';
import type { ShownPart, Teaching } from '../teaching.ts';

/** A longer trick is shown a page at a time. */
const MOST_PARTS = 9;

/** The step that Teach me is on. */
export function TeachCard({
  teaching,
  showsKey,
}: {
  readonly teaching: Teaching;
  readonly showsKey?: boolean;
}): VNode {
  const { heading, title, parts, reason, order, settled } = teaching;
  return (
    <section class="teach-card well step-well" aria-label="This step">
      <hgroup>
        <h3>{title}</h3>
        <p class="phase">{heading}</p>
      </hgroup>
      <p>
        {reason} <strong>{order}</strong>
      </p>
      {showsKey && (
        <p class="key">
          The ring marks the dot, and the dashed ring its home.
          {settled.length > 0 && ' Squares are finished dots.'}
        </p>
      )}
      <PartStrip parts={parts} />
    </section>
  );
}

/** A trick's parts in the few words to remember them by, filled in as they are made. */
export function PartStrip({ parts }: { readonly parts: readonly ShownPart[] }): VNode {
  const done = Math.min(parts.filter(({ state }) => state === 'done').length, parts.length - 1);
  const first = done - (done % MOST_PARTS);
  return (
    <ol class="part-strip" aria-label="Parts of the trick">
      {parts.slice(first, first + MOST_PARTS).map(({ label, state }, index) => (
        <li key={index} class={state} aria-current={state === 'now' ? 'step' : undefined}>
          {label}
          {state === 'done' && <ForScreenReader>, done</ForScreenReader>}
        </li>
      ))}
    </ol>
  );
}

/** The status line for a step. Screen readers also get the sentences that others see on the card. */
export function teachingNews({ news, reason = '', order }: Teaching): VNode {
  return (
    <>
      {news}
      <ForScreenReader>{` ${reason} ${order}`}</ForScreenReader>
    </>
  );
}
