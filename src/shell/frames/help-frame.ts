import { block, type Content, element } from '../../platform/dom.ts';
import { heading } from './controls.ts';
import { Frame } from './frame.ts';

/** How to play the game that is showing. */
export class HelpFrame extends Frame {
  constructor(content: Content[]) {
    super('Help', ...content);
  }
}

export type KeyHelp = readonly [key: string, effect: string];

export const COMMON_KEYS: readonly KeyHelp[] = [
  ['S', 'Scramble'],
  ['Ctrl/Cmd+Z', 'Undo'],
  ['Shift+Ctrl/Cmd+Z or Ctrl+Y', 'Redo'],
  ['?', 'Help'],
];

/** Leaves out, on a touch screen, what needs a mouse or keys. */
export function unlessTouch(...content: Content[]): Content[] {
  return matchMedia('(pointer: coarse)').matches ? [] : content;
}

export function keyList(keys: readonly KeyHelp[]): Content[] {
  const entries = keys.flatMap(([key, effect]) => [element('dt', {}, key), element('dd', {}, effect)]);
  return unlessTouch(block('keys', heading('Keys'), element('dl', {}, ...entries)));
}
