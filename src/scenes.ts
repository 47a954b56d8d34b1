import { welcomeBack } from './rotation/daily/commands.ts';
import { TodayButton } from './rotation/daily/view/today-button.tsx';
import { firstVisit } from './rotation/patterns/warm-up.ts';
import { ROTATION } from './rotation/puzzle.ts';
import { type Screens, scene } from './shell/scene-host.ts';
import { TRAFFIC_JAM } from './traffic-jam/puzzle.ts';

/** How the puzzles are shown. Each scene is fetched when it is first wanted. */
export const SCREENS: Screens = {
  scenes: [
    scene('play', {
      isPrefetched: true,
      applet: async () => (await import('./rotation/patterns/view/gradual-insanity.tsx')).GradualInsanity,
      menus: async () => (await import('./rotation/patterns/view/menus.tsx')).PLAY_MENUS,
    }),
    scene('riddle', {
      applet: async () => (await import('./rotation/riddles/view/riddle-applet.tsx')).RiddleApplet,
      menus: async () => (await import('./rotation/riddles/view/menus.tsx')).RIDDLE_MENUS,
    }),
    scene('make', {
      applet: async () => (await import('./rotation/make/view/make-applet.tsx')).MakeApplet,
      menus: async () => (await import('./rotation/make/view/menus.tsx')).MAKE_MENUS,
    }),
    scene('learn', {
      applet: async () => (await import('./rotation/course/view/course-applet.tsx')).CourseApplet,
      menus: async () => (await import('./rotation/course/view/menus.tsx')).COURSE_MENUS,
    }),
    scene('race', {
      applet: async () => (await import('./rotation/race/view/race-applet.tsx')).RaceApplet,
      menus: async () => (await import('./rotation/race/view/menus.tsx')).RACE_MENUS,
    }),
    scene('traffic-jam', {
      isPrefetched: true,
      applet: async () => (await import('./traffic-jam/game/view/traffic-jam-applet.tsx')).TrafficJamApplet,
      menus: async () => (await import('./traffic-jam/game/view/menus.tsx')).TRAFFIC_JAM_MENUS,
    }),
    scene('junction', {
      applet: async () => (await import('./traffic-jam/junctions/view/junction-applet.tsx')).JunctionApplet,
      menus: async () => (await import('./traffic-jam/junctions/view/menus.tsx')).JUNCTION_MENUS,
    }),
  ],
  catalogues: async () => ({
    [ROTATION.id]: (await import('./rotation/view/catalogue.tsx')).ROTATION_CATALOGUE,
    [TRAFFIC_JAM.id]: (await import('./traffic-jam/game/view/menus.tsx')).TRAFFIC_JAM_CATALOGUE,
  }),
  ways: async () => (await import('./ways.ts')).WAYS,
  album: async () => (await import('./album.ts')).ALBUM,
  transferParts: async () => (await import('./transfers.ts')).TRANSFER_PARTS,
  firstVisit,
  HeaderButtons: TodayButton,
  onReturn: welcomeBack,
};
