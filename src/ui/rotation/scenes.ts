import type { ROTATION } from '../../play/rotation/puzzle.ts';
import type { ScenesOf } from '../scene.ts';

export const ROTATION_SCENES: ScenesOf<typeof ROTATION> = {
  scenes: {
    play: {
      applet: async () => (await import('./gradual-insanity.ts')).GradualInsanity,
      menus: async () => (await import('./frames/menus.ts')).PLAY_MENUS,
    },
    course: {
      applet: async () => (await import('./course/course-applet.ts')).CourseApplet,
      menus: async () => (await import('./course/menus.ts')).COURSE_MENUS,
    },
    race: {
      applet: async () => (await import('./race/race-applet.ts')).RaceApplet,
      menus: async () => (await import('./race/menus.ts')).RACE_MENUS,
    },
  },
  catalogue: async () => (await import('./frames/catalogue.ts')).ROTATION_CATALOGUE,
};
