import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Stage } from '../canvas/stage.ts';
import type { Widget } from '../canvas/widget.ts';

export const StageContext = createContext<Stage | undefined>(undefined);

const ANY_CHANGE = { subtree: true, childList: true, characterData: true, attributes: true };

/**
 * Puts a widget under the element that is given the returned ref, for as long as that element lasts.
 * The widget is redrawn whenever the element changes. `pass` hands it what the element does not say.
 */
export function useWidget<Target extends HTMLElement, Kind extends Widget = Widget>(
  kind: new (stage: Stage, element: HTMLElement) => Kind,
  pass?: (widget: Kind) => void,
): RefObject<Target | null> {
  const stage = useContext(StageContext);
  const ref = useRef<Target>(null);
  const current = useRef<Kind>(null);
  useLayoutEffect(() => {
    if (!stage || !ref.current) return;
    const widget = new kind(stage, ref.current);
    const changes = new MutationObserver(() => widget.redraw());
    changes.observe(ref.current, ANY_CHANGE);
    current.current = widget;
    return () => {
      changes.disconnect();
      widget.destroy();
    };
  }, [stage, kind]);
  useLayoutEffect(() => {
    if (current.current) pass?.(current.current);
  });
  return ref;
}
