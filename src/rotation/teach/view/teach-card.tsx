import './teach-card.css';
import type { VNode } from 'preact';
import { classes, Unseen } from '../../../shell/widgets/elements.tsx';
import type { BoardLook } from '../../board/view/dot-paint.ts';
import type { Teaching } from '../follow.ts';

/** The step that Teach me is on. */
export function TeachCard({ teaching }: { readonly teaching: Teaching }): VNode {
  const { heading, title, why, parts, isAstray } = teaching;
  const aside = isAstray ? 'That left the step. The marked arrow leads back.' : why;
  return (
    <section class={classes('teach-card', isAstray && 'astray')} aria-label="This step">
      <p class="eyebrow">{heading}</p>
      <h3>{title}</h3>
      <ol>{partItems(parts, 'say')}</ol>
      {aside && <p class="aside">{aside}</p>}
    </section>
  );
}

/** A trick's parts in their long or short words, ticked off as they are made. */
export function partItems(parts: Teaching['parts'], words: 'say' | 'label'): VNode[] {
  return parts.map((part, index) => (
    <li key={index} class={part.state} aria-current={part.state === 'now' ? 'step' : undefined}>
      {part[words]}
      {part.state === 'done' && <Unseen>, done</Unseen>}
    </li>
  ));
}

/** What Teach me adds to the board. A hint that is asked for meanwhile marks its own move. */
export function taughtBoard(teaching: Teaching | undefined, marksMove = true): Partial<BoardLook> {
  if (!teaching) return {};
  const { dot, home, settled, next } = teaching;
  return { ringed: dot, target: home, settled, ...(marksMove ? { marked: next } : {}) };
}

/** The card shows a new step's name to the eyes, so only a screen reader hears that part. */
export function teachingNews({ words }: Teaching): VNode {
  const end = words.indexOf('. ') + 1 || words.length;
  return (
    <>
      {words.slice(0, end)}
      <Unseen>{words.slice(end)}</Unseen>
    </>
  );
}
