import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Puzzle } from '../core/level.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { Button } from './widgets/elements.tsx';

// What stands above every scene.

interface HeaderProps {
  readonly snapshot: Snapshot;
  readonly puzzles: readonly Puzzle[];
  readonly children: ComponentChildren;
  pick(puzzleId: string): void;
  go(address: string): void;
}

/** A tab for each puzzle, Today, and the menus. */
export function Header({ snapshot: { puzzle, today }, puzzles, pick, go, children }: HeaderProps): VNode {
  const title = puzzles.find(({ id }) => id === puzzle)?.name ?? '';
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <header class="header">
      <h1 class="unseen">{title}</h1>
      <nav class="tabs" aria-label="Games">
        {puzzles.map(({ id, name }) => (
          <Button key={id} aria-current={id === puzzle || undefined} onPress={() => pick(id)}>
            {name}
          </Button>
        ))}
      </nav>
      {today && (
        <Button
          class={today.isSolved ? undefined : 'waiting'}
          aria-label={today.isSolved ? 'Today, solved' : 'Today'}
          onPress={() => go(today.address)}
        >
          Today
        </Button>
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
