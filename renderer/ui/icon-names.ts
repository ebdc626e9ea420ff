import { CHARACTER_ICONS } from '../../shared/model/content/feature';

/** The game icons that the interface uses besides those of creatures. The build bundles only those listed. */
export const INTERFACE_ICONS = [
  'crossed-swords',
  'scales',
  'treasure-map',
  'spiked-dragon-head',
  'three-friends',
  'open-book',
  'scroll-unfurled',
  'spell-book',
  'open-treasure-chest',
  'old-lantern',
  'torch',
  ...CHARACTER_ICONS,
] as const;
