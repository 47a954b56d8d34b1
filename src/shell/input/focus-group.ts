import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wrap } from '../../model/grid.ts';
import { setAttribute } from '../../platform/dom.ts';
import { type Arrow, arrowOf } from './keys.ts';

/** Elements that are one tab stop together. Arrows move among them, round the edges, as do Home and End. */
export class FocusGroup {
  #members: readonly HTMLElement[] = [];
  #columns?: number;
  #index = 0;

  /** With `onKey`, the owner hears each key first, and calls `press` or `step` itself. */
  constructor(container: HTMLElement, onKey?: (event: KeyboardEvent) => boolean) {
    container.addEventListener('keydown', (event) => {
      if (onKey ? onKey(event) : this.press(event)) event.preventDefault();
    });
    container.addEventListener('focusin', ({ target }) => {
      const index = this.#members.indexOf(target as HTMLElement);
      if (index >= 0) this.rest(index);
    });
  }

  get index(): number {
    return this.#index;
  }

  /** With `columns` they are a grid, row by row. Without, they are a list that any arrow moves along. */
  setMembers(members: readonly HTMLElement[], columns?: number): void {
    this.#members = members;
    this.#columns = columns;
    for (const member of members) setAttribute(member, 'tabindex', '-1');
    this.#index = 0;
    this.rest(0);
  }

  /** Makes one member the tab stop, without taking the focus there. */
  rest(index: number): void {
    setAttribute(this.#members[this.#index], 'tabindex', '-1');
    this.#index = index;
    setAttribute(this.#members[index], 'tabindex', '0');
  }

  focus(index: number = this.#index): void {
    this.rest(index);
    this.#members[index].focus();
  }

  step({ axis, step }: Arrow): void {
    const count = this.#members.length;
    const columns = this.#columns ?? count;
    const rowStart = this.#index - (this.#index % columns);
    const isAlongRow = axis === 'row' || this.#columns === undefined;
    this.focus(
      isAlongRow ? rowStart + wrap(this.#index + step, columns) : wrap(this.#index + step * columns, count),
    );
  }

  /** Returns whether the key was one that moves the focus. */
  press(event: KeyboardEvent): boolean {
    const arrow = arrowOf(event);
    const span = (event.ctrlKey ? undefined : this.#columns) ?? this.#members.length;
    const first = this.#index - (this.#index % span);
    if (!this.#members.includes(event.target as HTMLElement)) return false;
    if (arrow) this.step(arrow);
    else if (event.key === 'Home' && !event.altKey) this.focus(first);
    else if (event.key === 'End') this.focus(first + span - 1);
    else return false;
    return true;
  }
}

interface GroupOptions {
  readonly columns?: number;
  /** The member that is the tab stop while the keyboard is elsewhere. */
  readonly restAt?: number;
  readonly selector?: string;
}

/**
 * Returns the ref for an element whose buttons are a focus group. They are looked up again when `members` changes,
 * and if the one with the keyboard has gone, its neighbour takes over.
 */
export function useFocusGroup(
  members: unknown,
  { columns, restAt, selector = 'button' }: GroupOptions,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const group = useRef<FocusGroup>(null);
  const hadFocus = ref.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!ref.current) return;
    group.current ??= new FocusGroup(ref.current);
    const buttons = [...ref.current.querySelectorAll<HTMLElement>(selector)];
    const hasLostFocus = hadFocus && !ref.current.contains(document.activeElement);
    if (buttons.length === 0) return hasLostFocus ? ref.current.focus() : undefined;
    const focused = buttons.indexOf(document.activeElement as HTMLElement);
    const index = focused >= 0 ? focused : Math.min(restAt ?? group.current.index, buttons.length - 1);
    group.current.setMembers(buttons, columns);
    group.current[hasLostFocus ? 'focus' : 'rest'](index);
  }, [members, restAt]);
  return ref;
}
