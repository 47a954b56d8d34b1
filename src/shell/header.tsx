import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Puzzle } from '../core/level.ts';
import type { ViewProps } from './frames/page.ts';
import { Button, type Parent } from './widgets/elements.tsx';

// What stands above every scene.

interface HeaderProps extends ViewProps, Parent {
  readonly puzzles: readonly Puzzle[];
  pick(tabId: string): void;
}

/** A tab for each puzzle and for each of its ways to play. Its children are the buttons that follow them. */
export function Header({ page, snapshot, puzzles, pick, children }: HeaderProps): VNode {
  const { tab } = snapshot;
  const [puzzle] = puzzles.filter(({ id }) => id === snapshot.puzzle);
  const tabs = puzzle.features.flatMap((feature) => feature.tab ?? []);
  const tabName = tabs.find(({ id }) => id === tab)?.name;
  const listTabs = (): void =>
    page.whenLoaded(import('./frames/menus.tsx'), ({ showTabs }) => showTabs(page, tabs, pick));
  useLayoutEffect(() => {
    document.title = puzzle.name;
  }, [puzzle]);
  return (
    <header class="header">
      <h1 class="for-screen-reader">{puzzle.name}</h1>
      <nav class="tabs" aria-label="Games">
        {puzzles.map(({ id, name }) => (
          <Button key={id} aria-current={id === puzzle.id || undefined} onPress={() => pick(id)}>
            {name}
          </Button>
        ))}
      </nav>
      {tabs.length > 0 && (
        <nav class="ways" aria-label="Ways to play">
          {tabs.map(({ id, name }) => (
            <button key={id} type="button" aria-current={id === tab || undefined} onClick={() => pick(id)}>
              {name}
            </button>
          ))}
          {/* It stands for them all on a screen that has no room for them. */}
          <Button
            aria-label={`Ways to play${tabName ? `: ${tabName}` : ''}`}
            aria-haspopup="dialog"
            onPress={listTabs}
          >
            {tabName ?? 'Play'}
          </Button>
        </nav>
      )}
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
    <div class={`message-bar ${kind}`} aria-live={kind === 'notice' ? 'polite' : undefined}>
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
