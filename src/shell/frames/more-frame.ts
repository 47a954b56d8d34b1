import { block } from '../../platform/dom.ts';
import { Frame } from './frame.ts';

/** A short list of all else that the scene on show can do. */
export class MoreFrame extends Frame {
  constructor(entries: HTMLElement[]) {
    super('More', block('more-list', ...entries));
    this.dialog.className = 'narrow';
  }
}
