/** The game icons that the interface uses besides those of creatures. The build bundles only those listed. */
export const INTERFACE_ICONS = [
  'crossed-swords',
  'scales',
  'treasure-map',
  'spiked-dragon-head',
  'three-friends',
  'open-book',
  'old-lantern',
  'torch',
  'visored-helm',
  'dwarf-face',
  'hood',
  'wizard-face',
  'pope-crown',
  'woman-elf-face',
] as const;
