import type { VNode } from 'preact';
import { chosen } from '../../../core/settings.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button, classes } from '../../../shell/widgets/elements.tsx';
import { SHOWS_FINISHED } from '../../board/settings.ts';
import { PartStrip } from '../../teach/view/teach-card.tsx';
import type { CourseSnapshot } from '../referee.ts';
import { addressOf, numberOf, SYLLABUS } from '../syllabus.ts';

/** The course's chapters, with a tick on those that are done. */
export function ChapterBar({ page, snapshot }: ViewProps<CourseSnapshot>): VNode {
  const { chapter, passes, endsCourse } = snapshot.details;
  const ref = useFocusGroup(SYLLABUS, { restAt: numberOf(chapter) - 1 });
  return (
    <nav class={classes('chapter-bar', endsCourse && 'cheering')} aria-label="Course">
      <div class="chapters" role="toolbar" aria-label="Lessons" ref={ref}>
        {SYLLABUS.map((each, index) => (
          <Button
            key={each.id}
            class={passes[index] ? 'passed' : undefined}
            aria-label={`Lesson ${index + 1} ${each.title}${passes[index] ? ', done' : ''}`}
            style={{ '--along': index }}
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
export function CourseCard({ page, snapshot }: ViewProps<CourseSnapshot>): VNode {
  const { details, isOver, settings } = snapshot;
  const { chapter, narration, parts, teaching, endsCourse } = details;
  const openRecipe = (): void =>
    page.whenLoaded(import('./menus.tsx'), ({ showRecipe }) => showRecipe(page, chapter));
  if (endsCourse)
    return (
      <section class="course-card well step-well graduation" aria-label="This lesson">
        <h2>You have finished the course!</h2>
        <p class="narration" aria-live="polite">
          Your tricks solve every pattern, though seldom in as few moves as par. Your own games can show
          finished dots as squares too.
        </p>
        <Button
          aria-pressed={chosen(settings, SHOWS_FINISHED)}
          onPress={() => page.controller.changeSetting(SHOWS_FINISHED, !chosen(settings, SHOWS_FINISHED))}
        >
          Keep squares
        </Button>
      </section>
    );
  return (
    <section class="course-card well step-well" aria-label="This lesson">
      <hgroup>
        <h2>{chapter.title}</h2>
        <p class="phase">{phaseName(snapshot)}</p>
      </hgroup>
      <p class="narration" aria-live="polite">
        {narration}
      </p>
      {!teaching && !isOver && <Button onPress={openRecipe}>Recipe</Button>}
      {parts.length > 0 && <PartStrip parts={parts} />}
    </section>
  );
}

function phaseName({ details, record }: CourseSnapshot): string {
  const { chapter, phase, example } = details;
  const { guided } = chapter;
  if (phase === 'alone') return record.hinted ? 'With help' : 'On your own';
  if (phase === 'watch') return 'Watch';
  return guided.length > 1 ? `Guided ${guided.indexOf(example) + 1} of ${guided.length}` : 'Guided';
}
