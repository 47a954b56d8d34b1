import { dailyAt } from './rotation/daily/wins.ts';
import { ENDLESS_ADDRESS } from './rotation/riddles/address.ts';
import { Days } from './rotation/riddles/view/album-days.tsx';
import { Endless } from './rotation/riddles/view/album-endless.tsx';
import { FromFriends, RiddleSets } from './rotation/riddles/view/album-sets.tsx';
import type { AlbumPage } from './shell/frames/page.ts';
import { JunctionSets } from './traffic-jam/junctions/view/album-sets.tsx';

export const ALBUM: readonly AlbumPage[] = [
  { name: 'Sets', sections: [RiddleSets, FromFriends, JunctionSets] },
  { name: 'Days', sections: [Days], holds: (address) => dailyAt(address) !== undefined },
  { name: 'Endless', sections: [Endless], holds: (address) => address === ENDLESS_ADDRESS },
];
