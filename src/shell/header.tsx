import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Puzzle } from '../core/level.ts';
import { isWayOf } from '../core/tabs.ts';
import type { ViewProps } from './frames/page.ts';
import { Button, type Parent, Tab } from './widgets/elements.tsx';

// What stands above every scene.

interface HeaderProps extends ViewProps, Parent {
  readonly puzzles: readonly Puzzle[];
}

/** One row: the game's name and a tab for each way to play, and then its children. */
export function Header({ page, snapshot, puzzles, children }: HeaderProps): VNode {
  const [puzzle] = puzzles.filter(({ id }) => id === snapshot.puzzle);
  const [title, ...ways] = puzzles.flatMap((each) => [
    each,
    ...each.features.flatMap(({ tab }) => tab ?? []),
  ]);
  const [current] = ways.filter((way) => isWayOf(way, snapshot));
  const listWays = (): void =>
    page.whenLoaded(Promise.all([import('./frames/ways.tsx'), page.loadWays()]), ([{ showWays }, all]) =>
      showWays(page, title, all),
    );
  useLayoutEffect(() => {
    document.title = puzzle.name;
  }, [puzzle]);
  return (
    <header class="header">
      <h1 class="for-screen-reader">{puzzle.name}</h1>
      <nav class="tabs" aria-label="Games">
        <Tab class="title" onClick={() => page.pickTab(title.id)}>
          {title.name}
        </Tab>
        {ways.map((way) => (
          <Tab key={way.id} aria-current={way === current || undefined} onClick={() => page.pickTab(way.id)}>
            {way.name}
          </Tab>
        ))}
      </nav>
      {/* It stands for all the tabs where the header has no room for them. */}
      <Tab
        class="title ways"
        aria-label="Ways to play"
        aria-description={current.name}
        aria-haspopup="dialog"
        onClick={listWays}
      >
        {current.name}
      </Tab>
      {children}
    </header>
  );
}

/** Messages that stay until they are dismissed or withdrawn. */
export class Messages {
  all: readonly string[] = [];

  constructor(private readonly changed: () => void) {}

  show(message: string): void {
    this.all = [...new Set([...this.all, message])];
    this.changed();
  }

  withdraw(...messages: (string | undefined)[]): void {
    this.all = this.all.filter((message) => !messages.includes(message));
    this.changed();
  }
}

interface MessageBarProps {
  readonly kind: 'alert' | 'notice';
  readonly messages: Messages;
  readonly children?: ComponentChildren;
  /** Called when the bar takes the keyboard's focus away with it. */
  refocus(): void;
}

/** A line above the game: why something failed, or a quiet notice. */
export function MessageBar({ kind, messages, refocus, children }: MessageBarProps): VNode {
  const dismiss = (): void => {
    messages.withdraw(...messages.all);
    refocus();
  };
  return (
    <div class={`message-bar well ${kind}`} aria-live={kind === 'notice' ? 'polite' : undefined}>
      {messages.all.length > 0 && (
        <>
          <p role={kind === 'alert' ? 'alert' : undefined}>{messages.all.join(' ')}</p>
          {children}
          <Button onPress={dismiss}>Dismiss</Button>
        </>
      )}
    </div>
  );
}
