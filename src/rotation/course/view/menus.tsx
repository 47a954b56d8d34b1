import { Frame } from '../../../shell/frames/frame.tsx';
import { COMMON_KEYS, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus, Page } from '../../../shell/frames/page.ts';
import { BOARD_KEYS, HowToMove } from '../../board/view/frame-parts.tsx';
import { Recipes } from '../../teach/view/recipes.tsx';
import type { Chapter } from '../chapter.ts';
import type { CourseSnapshot } from '../referee.ts';

export function showRecipe(page: Page, { recipes }: Chapter): void {
  new Frame(page, 'Recipe', () => <Recipes names={recipes} />).show();
}

export const COURSE_MENUS: Menus<CourseSnapshot> = {
  Help: () => (
    <>
      <p>A lesson is done once you solve its last board without Teach me. Its Recipe is no hint.</p>
      <Recipes />
      <h3>Moving</h3>
      <HowToMove />
      <KeyList keys={[...BOARD_KEYS, ['H', 'Teach me'], ...COMMON_KEYS]} />
    </>
  ),
};
