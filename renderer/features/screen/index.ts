import type { AppFeature } from '../feature';
import { toggleScreen } from './actions';
import { screenPaletteItems } from './palette-items';

export { ComingUp } from './ComingUp';
export { Exploring } from './Exploring';
export { Screen } from './Screen';
export { WanderersBar } from './WanderersBar';
export { WholeScreen } from './WholeScreen';
export { screenKey } from './actions';

export const screenFeature = {
  keys: { s: toggleScreen },
  paletteItems: screenPaletteItems,
} satisfies AppFeature;
