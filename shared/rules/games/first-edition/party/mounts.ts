import { gearView, PRICE } from '../../../kit/gear-views';

export const MOUNTS = gearView(
  { id: 'mounts', name: 'Mounts and vehicles', usedBy: 'their prices in the store' },
  ({ shelf }) => shelf === 'Mounts',
  [PRICE],
);
