type Content = Node | string;

/**
 * Makes an element. Strings among the children become text, never markup.
 * `role` and the `aria…` properties are set as attributes, since older browsers do not know them.
 */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (/^(role$|aria)/.test(name))
      setAttribute(made, name.replace('aria', 'aria-').toLowerCase(), value as string);
    else Object.assign(made, { [name]: value });
  }
  made.append(...children);
  return made;
}

/** Sets an attribute, or without a value removes it. One that is unchanged is left alone. */
export function setAttribute(target: Element, name: string, value: string | null | undefined): void {
  if (target.getAttribute(name) === (value ?? null)) return;
  if (value === null || value === undefined) target.removeAttribute(name);
  else target.setAttribute(name, value);
}

export function block(className: string, ...children: Content[]): HTMLDivElement {
  return element('div', { className }, ...children);
}

/** Leaves unchanged text alone, which spares the browser a layout and a screen reader a repeat. */
export function setText(parent: Node, text: string): void {
  // Changing a text node costs less than replacing it.
  const node = parent.firstChild ?? parent;
  if (node.textContent !== text) node.textContent = text;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** As a ref, it scrolls to an element when that appears. */
export function bringIntoView(target: Element | null): void {
  // A ref is given its element before all the others of the same change are in place.
  queueMicrotask(() => target?.scrollIntoView({ block: 'nearest' }));
}

/** On a touch screen, what needs a mouse or keys is left out. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function fontSizeOf(target: Element): number {
  return Number.parseFloat(getComputedStyle(target).fontSize);
}
