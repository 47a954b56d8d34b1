import type { PUZZLES, PuzzleId } from './puzzles.ts';
import type { ROTATION } from './rotation/puzzle.ts';
import type { ScenesOf } from './shell/scene.ts';
import type { TRAFFIC_JAM } from './traffic-jam/puzzle.ts';

const ROTATION_SCENES: ScenesOf<typeof ROTATION> = {
  scenes: {
    play: {
      applet: async () => (await import('./rotation/patterns/view/gradual-insanity.ts')).GradualInsanity,
      menus: async () => (await import('./rotation/patterns/view/menus.ts')).PLAY_MENUS,
    },
    course: {
      applet: async () => (await import('./rotation/course/view/course-applet.ts')).CourseApplet,
      menus: async () => (await import('./rotation/course/view/menus.ts')).COURSE_MENUS,
    },
    race: {
      applet: async () => (await import('./rotation/race/view/race-applet.ts')).RaceApplet,
      menus: async () => (await import('./rotation/race/view/menus.ts')).RACE_MENUS,
    },
  },
  catalogue: async () => (await import('./rotation/board/view/catalogue.ts')).ROTATION_CATALOGUE,
};

const TRAFFIC_JAM_SCENES: ScenesOf<typeof TRAFFIC_JAM> = {
  scenes: {
    play: {
      applet: async () => (await import('./traffic-jam/game/view/traffic-jam-applet.ts')).TrafficJamApplet,
      menus: async () => (await import('./traffic-jam/game/view/menus.ts')).TRAFFIC_JAM_MENUS,
    },
  },
  catalogue: async () => (await import('./traffic-jam/game/view/catalogue.ts')).TRAFFIC_JAM_CATALOGUE,
};

/** How each puzzle is shown. */
export const SCENES: { readonly [Id in PuzzleId]: ScenesOf<(typeof PUZZLES)[Id]> } = {
  rotation: ROTATION_SCENES,
  'traffic-jam': TRAFFIC_JAM_SCENES,
};
