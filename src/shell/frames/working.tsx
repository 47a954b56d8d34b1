import type { VNode } from 'preact';

/** Says what long work is going on, with a bar for how much of it is `done`, from 0 to 1. */
export function Working({ words, done }: { readonly words: string; readonly done: number }): VNode {
  return (
    <p>
      <label>
        {words} <progress value={done} />
      </label>
    </p>
  );
}
