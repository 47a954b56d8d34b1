import type { Tab } from '../../core/tabs.ts';

/** It leads back to the river or to a junction, whichever was played last. */
export const TRAFFIC_JAM_TAB: Tab = { id: 'traffic-jam', name: 'Traffic Jam', firstAddress: 'traffic-jam' };
