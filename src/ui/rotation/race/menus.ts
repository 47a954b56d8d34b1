import type { RaceDetails } from '../../../play/rotation/race/place.ts';
import { commonEntries } from '../../frames/common-entries.ts';
import type { Menus } from '../../page.ts';
import type { BoardSnapshot } from '../board-applet.ts';
import { howToMove } from '../frames/help.ts';

export const RACE_MENUS: Menus<BoardSnapshot<RaceDetails>> = {
  help: () => howToMove(),
  more: (snapshot, page) => commonEntries(page, () => snapshot.link),
};
