import type { VNode } from 'preact';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { partItems } from '../../teach/view/teach-card.tsx';
import type { CourseDetails, CourseSnapshot } from '../referee.ts';
import { addressOf, numberOf, SYLLABUS } from '../syllabus.ts';

/** The course's chapters, with a tick on those that are done. */
export function ChapterBar({ page, snapshot }: ViewProps<CourseSnapshot>): VNode {
  const { chapter, passes } = snapshot.details;
  const ref = useFocusGroup(SYLLABUS, { restAt: numberOf(chapter) - 1 });
  return (
    <nav class="chapter-bar" aria-label="Course">
      <div class="chapters" role="toolbar" aria-label="Lessons" ref={ref}>
        {SYLLABUS.map((each, index) => (
          <Button
            key={each.id}
            class={passes[index] ? 'passed' : undefined}
            aria-label={`Lesson ${index + 1} ${each.title}${passes[index] ? ', done' : ''}`}
            aria-current={each === chapter || undefined}
            onPress={() => page.go(addressOf(each))}
          >
            {index + 1}
            <span class="name"> {each.name}</span>
          </Button>
        ))}
      </div>
    </nav>
  );
}

/** What the chapter says just now, and the trick's parts in the few words to remember them by. */
export function CourseCard(details: CourseDetails): VNode {
  const { chapter, narration, parts } = details;
  return (
    <section class="course-card" aria-label="This lesson">
      <hgroup>
        <h2>{chapter.title}</h2>
        <p class="phase">{phaseName(details)}</p>
      </hgroup>
      <p class="narration" aria-live="polite">
        {narration}
      </p>
      {parts.length > 0 && <ol aria-label="Parts of the trick">{partItems(parts, 'label')}</ol>}
    </section>
  );
}

function phaseName({ chapter: { guided }, phase, example, teaching }: CourseDetails): string {
  if (!example) return teaching ? 'With help' : 'On your own';
  if (phase === 'watch') return 'Watch';
  return guided.length > 1 ? `Guided ${guided.indexOf(example) + 1} of ${guided.length}` : 'Guided';
}
