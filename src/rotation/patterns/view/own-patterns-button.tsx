import type { VNode } from 'preact';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';

/** It stands under More in every scene, so the editor's code is fetched only when it is pressed. */
export function OwnPatternsButton({ page }: ViewProps): VNode {
  const open = (): void =>
    page.whenLoaded(import('./own-patterns.tsx'), ({ showOwnPatterns }) => showOwnPatterns(page));
  return <Button onPress={open}>Your patterns</Button>;
}
