import type { VNode } from 'preact';
import type { WidgetSource } from '../canvas/lazy-widget.ts';
import { useWidget } from './use-widget.ts';

const CONFETTI: WidgetSource = { load: async () => (await import('./confetti-widget.ts')).ConfettiWidget };

/** It bursts from the middle of the board when it appears, and is soon gone. */
export function Confetti(): VNode {
  return <div class="confetti" ref={useWidget<HTMLDivElement>(CONFETTI)} />;
}
