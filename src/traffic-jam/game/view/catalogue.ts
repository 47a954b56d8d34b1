import { TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import type { Catalogue } from '../../../shell/frames/page.ts';
import { picture, svg } from '../../../shell/frames/svg.ts';

const SHAPES = { '>': 'l4 4l-4 4z', '<': 'm4 0l-4 4l4 4z', '.': '' };

export const TRAFFIC_JAM_CATALOGUE: Catalogue = {
  miniature({ start, moves, undone }) {
    const { rocks } = new TrafficJam(start).after(moves.slice(0, moves.length - undone).map(Number));
    const made = picture(rocks.length * 5, 8, 'thumbnail');
    rocks.forEach((occupant, index) => {
      const fill = occupant === '>' ? 'var(--rightward)' : 'var(--leftward)';
      made.append(svg('path', { d: `M${index * 5} 0${SHAPES[occupant]}`, fill }));
    });
    return made;
  },
};
