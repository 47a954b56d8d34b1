import type { TRAFFIC_JAM } from '../../play/traffic-jam/puzzle.ts';
import type { ScenesOf } from '../scene.ts';

export const TRAFFIC_JAM_SCENES: ScenesOf<typeof TRAFFIC_JAM> = {
  scenes: {
    play: {
      applet: async () => (await import('./traffic-jam-applet.ts')).TrafficJamApplet,
      menus: async () => (await import('./menus.ts')).TRAFFIC_JAM_MENUS,
    },
  },
  catalogue: async () => (await import('./catalogue.ts')).TRAFFIC_JAM_CATALOGUE,
};
