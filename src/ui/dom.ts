export type Content = Node | string;

/** Makes an element. Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function block(className: string, ...children: Content[]): HTMLDivElement {
  return element('div', { className }, ...children);
}

/** Leaves unchanged text alone, which spares the browser a layout and a screen reader a repeat. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Makes one element of a group its only tab stop. */
export function setTabStop(group: readonly HTMLElement[], index: number): void {
  group.forEach((member, position) => {
    const tabIndex = position === index ? 0 : -1;
    if (member.getAttribute('tabindex') !== String(tabIndex)) member.tabIndex = tabIndex;
  });
}
