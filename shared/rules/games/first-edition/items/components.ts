import type { ItemTemplate } from '../../../../model/content/item';

interface Component {
  readonly name: string;
  readonly spells: readonly string[];
  /** A made thing, and not a pinch of something or a jewel with a price. */
  readonly substantial: boolean;
  readonly gold?: number;
}

const made = (name: string, ...spells: string[]): Component => ({ name, spells, substantial: true });
const pinch = (name: string, ...spells: string[]): Component => ({ name, spells, substantial: false });

const COMPONENTS: readonly Component[] = [
  made('clay ziggurat', 'Tongues'),
  made('copper wire', 'Message'),
  made('crystal bead', 'Tiny hut'),
  made('crystal prism', 'Read magic'),
  made('crystal rod', 'Hypnotic pattern'),
  made('glass rod and fur', 'Lightning bolt'),
  made('leather loop', 'Levitate'),
  made('lodestone', 'Locate object', 'Mending'),
  made('parchment cone', 'Ventriloquism'),
  made('silver horn', 'Clairaudience'),
  made('straight piece of iron', 'Hold person'),
  made('string and wood', 'Unseen servant'),
  pinch('bat guano and sulphur', 'Fireball'),
  pinch('bull’s hair', 'Strength'),
  pinch('chameleon skin', 'Stalk'),
  pinch('cobweb', 'Web'),
  pinch('coloured sand', 'Colour spray'),
  pinch('drop of mercury', 'Floating disk'),
  pinch('drop of treacle', 'Slow'),
  pinch('eyelash in gum', 'Invisibility', 'Invisibility, 10 ft radius'),
  pinch('feather', 'Feather fall', 'Fly'),
  pinch('fine sand', 'Sleep'),
  pinch('fleece', 'Phantasmal force', 'Improved phantasmal force'),
  pinch('liquorice root', 'Haste'),
  pinch('powdered iron', 'Enlarge'),
  pinch('powdered silver', 'Protection from evil', 'Protection from evil, 10 ft radius', 'Detect invisibility'),
  pinch('rotten egg', 'Stinking cloud'),
  pinch('soot and salt', 'Comprehend languages'),
  pinch('tortoise shell', 'Protection from normal missiles'),
  { ...pinch('pearl and owl’s feather', 'Identify'), gold: 100 },
];

const PINCHES_A_GOLD = 10;

export const COMPONENT_WARES = COMPONENTS.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(
  ({ name, spells, substantial, gold }): ItemTemplate => ({
    name,
    ...(substantial || gold ? { value: gold ?? 1 } : { value: 1 / PINCHES_A_GOLD, count: PINCHES_A_GOLD }),
    filledIn: true,
    notes: `Used up in casting ${spells.join(' or ').toLowerCase()}.`,
  }),
);

/** The listed component of a spell, and the one that a referee can give any spell by its name. */
export function componentsOf(spellName: string): Component[] {
  return [
    ...COMPONENTS.filter(({ spells }) => spells.includes(spellName)),
    made(`${spellName.toLowerCase()} component`, spellName),
  ];
}
