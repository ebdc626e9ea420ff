import type { Monster } from '../model/content/monster';
import { bestiaries } from './bundled';
import { bundledFile } from './bundled/files';

/** The icons of the game-icons set that a name can suggest. A bundled monster may name any other icon of the set. */
export const CREATURE_ICONS = [
  'ant',
  'bad-gnome',
  'bat',
  'bear-head',
  'boar',
  'brute',
  'camel-head',
  'carnivorous-plant',
  'centaur',
  'centipede',
  'crab',
  'croc-jaws',
  'crowned-skull',
  'cultist',
  'cyclops',
  'daemon-skull',
  'death-skull',
  'deer-head',
  'dinosaur-rex',
  'direwolf',
  'djinn',
  'dragon-head',
  'dread-skull',
  'dwarf-face',
  'eagle-head',
  'eel',
  'elephant-head',
  'elf-helmet',
  'evil-tree',
  'eyestalk',
  'fairy',
  'fly',
  'frog',
  'gargoyle',
  'gecko',
  'ghost',
  'giant',
  'gluttonous-smile',
  'goblin',
  'goblin-head',
  'gorilla',
  'greek-sphinx',
  'griffin-symbol',
  'harpy',
  'hood',
  'horned-helm',
  'horse-head',
  'hound',
  'hydra',
  'hyena-head',
  'ice-cube',
  'leeching-worm',
  'lion',
  'lizardman',
  'maggot',
  'medusa-head',
  'mermaid',
  'mimic-chest',
  'minotaur',
  'monster-grasp',
  'mummy-head',
  'mushroom-gills',
  'octopus',
  'ogre',
  'orc-head',
  'paw-print',
  'person',
  'pirate-captain',
  'ram-profile',
  'rat',
  'raven',
  'rhinoceros-horn',
  'rock-golem',
  'salmon',
  'scarab-beetle',
  'scorpion',
  'shadow-grasp',
  'shambling-zombie',
  'shark-jaws',
  'skeleton',
  'slime',
  'snake',
  'spark-spirit',
  'spider-alt',
  'spiked-dragon-head',
  'stalactites',
  'tiger-head',
  'troll',
  'turtle',
  'unicorn',
  'vampire-dracula',
  'viking-head',
  'visored-helm',
  'wasp-sting',
  'werewolf',
  'wizard-face',
  'wolf-head',
  'wyvern',
] as const;

type CreatureIcon = (typeof CREATURE_ICONS)[number];

type Vocabulary = ReadonlyMap<string, CreatureIcon>;

const USUAL: ReadonlySet<string> = new Set(CREATURE_ICONS);
const GENERIC: CreatureIcon = 'monster-grasp';

/** Takes each icon's words, singular and separated by spaces. A two-word name is written as one: "lizardman". */
function vocabulary(wordsByIcon: Partial<Record<CreatureIcon, string>>): Vocabulary {
  return new Map(
    CREATURE_ICONS.flatMap((icon) => wordsByIcon[icon]?.split(' ').map((word) => [word, icon] as const) ?? []),
  );
}

const CREATURES = vocabulary({
  ant: 'ant termite',
  'bad-gnome': 'gnome halfling leprechaun',
  bat: 'bat stirge',
  'bear-head': 'bear werebear owlbear',
  boar: 'boar pig hog warthog wereboar',
  brute: 'bugbear',
  'camel-head': 'camel',
  'carnivorous-plant': 'plant vine weed',
  centaur: 'centaur',
  centipede: 'centipede millipede',
  crab: 'crab crayfish lobster',
  'croc-jaws': 'crocodile alligator',
  'crowned-skull': 'lich',
  cyclops: 'cyclops cyclopes',
  'daemon-skull': 'demon devil imp fiend succubus',
  'deer-head': 'deer stag elk antelope',
  'dinosaur-rex': 'dinosaur tyrannosaurus triceratops stegosaurus',
  direwolf: 'worg warg direwolf',
  djinn: 'genie djinn djinni efreet efreeti',
  'dragon-head': 'dragon drake wyrm',
  'dread-skull': 'wight',
  'dwarf-face': 'dwarf duergar',
  'eagle-head': 'eagle hawk falcon roc',
  eel: 'eel lamprey neogi',
  'elephant-head': 'elephant mammoth mastodon',
  'elf-helmet': 'elf drow',
  'evil-tree': 'tree treant',
  eyestalk: 'eye',
  fairy: 'sprite pixie fairy faerie dryad nymph sylph',
  fly: 'fly insect locust mosquito',
  frog: 'frog toad',
  gargoyle: 'gargoyle',
  gecko: 'lizard gecko chameleon basilisk salamander newt',
  ghost: 'ghost spectre specter wraith banshee phantom spirit',
  giant: 'giant ettin titan',
  'gluttonous-smile': 'ghoul ghast',
  goblin: 'kobold gremlin',
  'goblin-head': 'goblin',
  gorilla: 'ape gorilla baboon monkey yeti',
  'greek-sphinx': 'sphinx lammasu shedu',
  'griffin-symbol': 'griffon griffin gryphon hippogriff',
  harpy: 'harpy',
  'horned-helm': 'hobgoblin',
  'horse-head': 'horse warhorse pony mule donkey pegasus nightmare',
  hound: 'dog hound hellhound jackal mastiff',
  hydra: 'hydra',
  'hyena-head': 'gnoll hyena',
  'ice-cube': 'cube',
  'leeching-worm': 'worm leech slug',
  lion: 'lion manticore chimera',
  lizardman: 'lizardman lizardfolk troglodyte',
  maggot: 'crawler maggot grub larva caterpillar',
  'medusa-head': 'medusa medusae',
  mermaid: 'mermaid merman merfolk nixie triton sahuagin',
  'mimic-chest': 'mimic',
  minotaur: 'minotaur bull ox oxen gorgon',
  'mummy-head': 'mummy',
  'mushroom-gills': 'fungus fungi mushroom shrieker mould mold',
  octopus: 'octopus squid kraken',
  ogre: 'ogre',
  'orc-head': 'orc',
  'ram-profile': 'goat ram sheep satyr',
  rat: 'rat wererat mouse mice shrew weasel ferret badger',
  raven: 'bird raven crow owl vulture cockatrice',
  'rhinoceros-horn': 'rhinoceros rhino hippopotamus giff',
  'rock-golem': 'golem statue construct earthelemental',
  salmon: 'fish piranha catfish bass sturgeon barracuda dolphin whale',
  'scarab-beetle': 'beetle scarab tick',
  scorpion: 'scorpion',
  'shadow-grasp': 'shadow shade',
  'shambling-zombie': 'zombie',
  'shark-jaws': 'shark',
  skeleton: 'skeleton',
  slime: 'ooze slime jelly pudding',
  snake: 'snake serpent viper cobra python adder rattler naga',
  'spark-spirit': 'elemental wisp',
  'spider-alt': 'spider tarantula widow',
  stalactites: 'piercer roper',
  'tiger-head': 'cat tiger weretiger panther leopard jaguar lynx',
  troll: 'troll',
  turtle: 'turtle tortoise',
  unicorn: 'unicorn',
  'vampire-dracula': 'vampire',
  'wasp-sting': 'wasp bee hornet',
  werewolf: 'werewolf lycanthrope wolfman',
  'wolf-head': 'wolf',
  wyvern: 'wyvern pterodactyl pteranodon',
});

const CLASS_WORDS = vocabulary({
  cultist: 'cleric priest priestess acolyte cultist druid shaman monk',
  hood: 'bandit brigand thief robber assassin outlaw',
  'pirate-captain': 'pirate buccaneer',
  'viking-head': 'berserker barbarian',
  'visored-helm': 'fighter warrior knight guard soldier veteran mercenary captain leader chief chieftain king',
  'wizard-face': 'wizard mage magicuser sorcerer illusionist necromancer witch',
});

const KINDS = vocabulary({
  'death-skull': 'undead',
  gargoyle: 'magical',
  'paw-print': 'animal beast',
  person: 'humanoid human man woman',
  'scarab-beetle': 'vermin',
});

const PLURALS = [
  [/s$/, ''],
  [/es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/men$/, 'man'],
] as const;

function lookUp(word: string, known: Vocabulary): CreatureIcon | undefined {
  const forms = [word, ...PLURALS.map(([plural, singular]) => word.replace(plural, singular))];
  return forms.map((form) => known.get(form)).find((icon) => icon !== undefined);
}

/** The words of a name with its head noun last: "Rat, Giant" and "Rat (giant)" both give giant, rat. */
function wordsOf(name: string): string[] {
  return name
    .toLowerCase()
    .split(/[,(]| of /)
    .reverse()
    .flatMap((phrase) => phrase.match(/\p{L}+/gu) ?? []);
}

function lastKnown(words: readonly string[], known: Vocabulary): CreatureIcon | undefined {
  return words
    .map((word, at) => lookUp((words[at - 1] ?? '') + word, known) ?? lookUp(word, known))
    .findLast((icon) => icon !== undefined);
}

/** What a creature is outranks what it does, so an orc shaman is an orc. */
function guess(name: string): CreatureIcon | undefined {
  const words = wordsOf(name);
  const nouns = words
    .filter((word) => !lookUp(word, CLASS_WORDS))
    // Before another noun, "giant" is only a size.
    .filter((word, at, all) => word !== 'giant' || at === all.length - 1);
  return lastKnown(nouns, CREATURES) ?? lastKnown(words, CLASS_WORDS) ?? lastKnown(words, KINDS);
}

/** The monster's own icon if it is bundled, or else a guess from its name, or else from its kind. */
export function iconFor({ name, icon, kind = '' }: Pick<Monster, 'name' | 'icon' | 'kind'>): string {
  if (icon !== undefined && (USUAL.has(icon) || everyIcon().has(icon))) return icon;
  return guess(name) ?? guess(kind) ?? GENERIC;
}

let every: ReadonlySet<string> | undefined;

/** Every icon that a monster can have. */
export function everyIcon(): ReadonlySet<string> {
  return (every ??= new Set([...CREATURE_ICONS, ...bestiaries().flatMap(({ icons }) => icons)]));
}

/** The SVG path of an icon that only bundled monsters name. */
export function bundledOutline(icon: string): string | undefined {
  const cover = bestiaries().find(({ icons }) => icons.includes(icon));
  return cover && (bundledFile(`${cover.id}-icons`) as Record<string, string>)[icon];
}
