import type { Content } from '../../platform/dom.ts';

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Content[]
): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Without a description the picture is mere decoration. */
export function picture(width: number, height: number, className: string, description?: string): SVGElement {
  const role: Record<string, string> = description
    ? { role: 'img', 'aria-label': description }
    : { 'aria-hidden': 'true' };
  return svg('svg', { viewBox: `0 0 ${width} ${height}`, class: className, ...role });
}
