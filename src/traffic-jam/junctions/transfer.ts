import { awardsPart } from '../../common/transfer.ts';
import { JUNCTION_SERIES } from './collection.ts';

export const JUNCTIONS_PART = awardsPart('Junctions', JUNCTION_SERIES.kind, JUNCTION_SERIES.ids);
