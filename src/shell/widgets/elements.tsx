import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useCallback } from 'preact/hooks';

export interface Parent {
  readonly children?: ComponentChildren;
}

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'class'> {
  readonly class?: string;
  readonly isEnabled?: boolean;
  readonly isPrimary?: boolean;
  onPress?(event: MouseEvent): unknown;
}

/** A raised button. It uses `aria-disabled`, because `disabled` would take the keyboard's focus away from it. */
export function Button({
  isEnabled = true,
  isPrimary,
  onPress,
  class: className,
  ...rest
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={classes('raised', isPrimary && 'primary', className)}
      aria-disabled={!isEnabled || undefined}
      onClick={(event) => isEnabled && onPress?.(event)}
      {...rest}
    />
  );
}

/** A flat button, for the header and for a frame's title bar. */
export function Tab({
  class: className,
  ...rest
}: Omit<ComponentProps<'button'>, 'class'> & { class?: string }): VNode {
  return <button type="button" class={classes('tab', className)} {...rest} />;
}

/** Words for screen readers alone. */
export function ForScreenReader({ children }: Parent): VNode {
  return <span class="for-screen-reader">{children}</span>;
}

/**
 * Puts an element that is not made by Preact, such as the board, among those that are. It adds no box to the
 * layout.
 */
export function Embedded({ part }: { readonly part: HTMLElement }): VNode {
  const hold = useCallback((holder: HTMLElement | null) => holder?.append(part), [part]);
  return <div class="embedded" ref={hold} />;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
