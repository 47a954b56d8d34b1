import type { VNode } from 'preact';
import type { WidgetSource } from '../canvas/lazy-widget.ts';
import { classes, type Parent } from './elements.tsx';
import { useWidget } from './use-widget.ts';

const TOOLBAR: WidgetSource = { load: async () => (await import('./toolbar-widget.ts')).ToolbarWidget };

/** A row of `Button`s. Once the canvas shows them, they are transparent themselves. */
export function Toolbar({ class: className, children }: Parent & { readonly class?: string }): VNode {
  return (
    <div class={classes('toolbar', className)} ref={useWidget<HTMLDivElement>(TOOLBAR)}>
      {children}
    </div>
  );
}
