import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { LazyWidget, type WidgetSource } from '../canvas/lazy-widget.ts';
import type { Stage } from '../canvas/stage.ts';

export const StageContext = createContext<Stage | undefined>(undefined);

const ANY_CHANGE = { subtree: true, childList: true, characterData: true, attributes: true };

/**
 * Puts a widget under the element that is given the returned ref, for as long as that element lasts.
 * The widget is redrawn whenever the element changes. `state` is what the element does not say.
 */
export function useWidget<Target extends HTMLElement, State = undefined>(
  source: WidgetSource<State>,
  state?: State,
): RefObject<Target | null> {
  const stage = useContext(StageContext);
  const ref = useRef<Target>(null);
  const current = useRef<LazyWidget<State>>(null);
  useLayoutEffect(() => {
    if (!stage || !ref.current) return;
    const lazy = new LazyWidget(stage, ref.current, source);
    const changes = new MutationObserver(() => lazy.widget?.redraw());
    changes.observe(ref.current, ANY_CHANGE);
    current.current = lazy;
    return () => {
      changes.disconnect();
      lazy.destroy();
    };
  }, [stage, source]);
  useLayoutEffect(() => {
    if (state) current.current?.show(state);
  });
  return ref;
}
