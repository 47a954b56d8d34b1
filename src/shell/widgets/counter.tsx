import type { VNode } from 'preact';
import type { WidgetSource } from '../canvas/lazy-widget.ts';
import { useWidget } from './use-widget.ts';

const COUNTER: WidgetSource = { load: async () => (await import('./counter-widget.ts')).CounterWidget };

/** The move counter. Once the canvas shows its words, the element's own are transparent. */
export function Counter({ moves }: { readonly moves: number }): VNode {
  return <div class="counter" ref={useWidget<HTMLDivElement>(COUNTER)}>{`Moves: ${moves}`}</div>;
}
