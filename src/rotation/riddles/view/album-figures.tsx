import './album-pages.css';
import type { VNode } from 'preact';

/** Some of the player's figures, each over its name. */
export function Figures({ figures }: { readonly figures: Readonly<Record<string, number>> }): VNode {
  return (
    <dl class="album-figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
