import { Frame } from '../../../shell/frames/frame.tsx';
import { COMMON_KEYS, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus, Page } from '../../../shell/frames/page.ts';
import { BOARD_KEYS, HowToMove, StrongMarks } from '../../board/view/frame-parts.tsx';
import { Recipes } from '../../teach/view/recipes.tsx';
import type { Chapter } from '../chapter.ts';
import type { CourseSnapshot } from '../referee.ts';

export function showRecipe(page: Page, { recipes }: Chapter): void {
  new Frame(page, 'Recipe', () => <Recipes names={recipes} />).show();
}

export const COURSE_MENUS: Menus<CourseSnapshot> = {
  Help: () => (
    <>
      <p>
        Each lesson shows you what to do, guides you through it, and then gives you a board to do alone. Solve
        that board without Teach me, and the lesson is done. You may look at Recipe, or at this page, as often
        as you like.
      </p>
      <Recipes />
      <h3>Moving</h3>
      <HowToMove />
      <KeyList keys={[...BOARD_KEYS, ['H', 'Teach me'], ...COMMON_KEYS]} />
    </>
  ),

  Settings: StrongMarks,
};
