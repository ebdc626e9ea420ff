import { makes, unlessResisted } from '../../../kit/spell-book';
import { does, kept, onSelf, reversible, state, told, type Working, type Workings } from './working';

function detecting(what: string, summary: string): Working {
  return onSelf(summary, `detecting ${what}`);
}

function gives(summary: string, name: string): Working {
  return does(summary, state(name));
}

const CANTRIPS = {
  Bluelight: 'A bead of blue light shows what lies within 5 ft.',
  Chill: 'A small thing turns cold.',
  Clean: 'Dirt leaves a few square yards.',
  Colour: 'A thing takes a new hue for a month.',
  Dry: 'Damp leaves clothes, herbs or tinder.',
  Exterminate: 'A pest no bigger than a mouse dies.',
  Firefinger: 'A fingertip flame lights what burns easily.',
  Flavour: 'Food tastes of something else.',
  Gather: 'Spilt things roll into a heap.',
  Knot: 'A cord ties itself fast.',
  Sneeze: 'Somebody sneezes.',
  Stitch: 'A seam sews itself.',
  Unlock: 'A simple catch springs open.',
  Warm: 'A small thing turns warm.',
  Yawn: 'Somebody yawns.',
  'Coloured lights': 'A few soft globes drift about the caster.',
  Dim: 'Nearby lights sink to half for a round.',
  Haze: 'The air close by turns smoky for a round.',
  Mask: 'The caster wears another face for a few minutes.',
  Mirage: 'A still scene hangs over level ground.',
  Noise: 'A vague sound comes from nowhere.',
  Rainbow: 'A ribbon of colours hangs in the air.',
  'Flat image': 'A picture stands in the air, and vanishes when seen from the side.',
};

/** Spells whose outcome is mostly the referee's to tell. The clock counts down those that last. */
export const EVERYDAY: Workings = {
  ...Object.fromEntries(Object.entries(CANTRIPS).map(([name, summary]) => [name, told(`${summary} (Filled in.)`)])),
  'Create water': reversible(
    told('Clean water appears, some gallons for each level.'),
    'Destroy water',
    told('Some gallons of water for each level vanish.'),
  ),
  'Detect evil': reversible(
    detecting('evil', 'Strong evil shows along the path that the caster faces.'),
    'Detect good',
    detecting('good', 'Strong good shows along the path that the caster faces.'),
  ),
  'Detect magic': detecting('magic', 'Enchantment shows along the path that the caster faces, and how strong it is.'),
  'Purify food and drink': reversible(
    told('Spoilt or poisoned fare is made wholesome.'),
    'Putrefy food and drink',
    told('Good fare rots, and holy water is spoilt.'),
  ),
  Augury: {
    summary:
      'Will a deed of the next half hour bring weal or woe? The answer is true 70% of the time, and 1% more a level (filled in).',
    targets: 'none',
    effects: [{ name: 'Augury, true on 70 + level or less', rolls: 'd%' }],
  },
  'Detect charm': reversible(
    detecting('charms', 'Shows whether a creature is charmed, one each round.'),
    'Undetectable charm',
    { ...gives('Hides a charm on one creature.', 'charm hidden'), targets: 'one' },
  ),
  'Find traps': detecting('traps', 'Every trap in the caster’s path shows itself.'),
  'Know alignment': reversible(
    detecting('alignments', 'Reads one creature’s alignment each round.'),
    'Obscure alignment',
    { ...gives('Hides one creature’s alignment.', 'alignment hidden'), targets: 'one' },
  ),
  'Speak with animals': onSelf(
    'The caster can talk with one kind of beast, which holds off while it listens.',
    'speaking with animals',
  ),
  'Create food and water': told('A day’s meals appear, for three people a level (filled in).'),
  'Locate object': reversible(
    kept('The caster feels the way to a familiar thing within range.', 'locating an object'),
    'Obscure object',
    kept('One thing cannot be found by magic.', 'obscuring an object'),
  ),
  'Speak with dead': told('A corpse answers a few questions. A greater cleric reaches the longer dead.'),
  'Detect pits and snares': detecting('pits and snares', 'Pits and simple traps in the druid’s path show themselves.'),
  'Locate animals': detecting('animals', 'The druid feels the way to one kind of beast.'),
  'Pass without trace': gives('A creature leaves neither track nor scent.', 'trackless'),
  'Predict weather': told('The druid knows the weather here for two hours a level (filled in).'),
  'Purify water': reversible(
    told('Foul water is made fit to drink.'),
    'Contaminate water',
    told('Water is fouled, even holy water.'),
  ),
  'Locate plants': detecting('plants', 'The druid feels the way to one kind of plant.'),
  Obscurement: kept('Mist gathers round the druid, and nobody sees more than a few feet in it.', 'obscurement'),
  'Produce flame': onSelf(
    'A flame on the palm lights like a torch, and can be thrown to start a fire.',
    'holding a flame',
    { light: 40 },
  ),
  'Warp wood': told('Shafts, planks and doors bend out of true.'),
  'Plant growth': told('Undergrowth knots into a thicket that must be hacked through.'),
  Pyrotechnics: {
    summary: 'A fire is spent in thick smoke, or in fireworks that blind onlookers for 1d4+1 rounds (filled in).',
    targets: 'many',
    effects: [
      { option: 'Fireworks', ...makes('blind', '1d4+1') },
      { option: 'Smoke', on: 'self', ...makes('raising smoke', '{L}') },
    ],
  },
  'Stone shape': told('A few cubic feet of stone take any rough form.'),
  Tree: onSelf('The druid stands as a small tree, and still sees and hears.', 'a tree', { speed: 0 }),
  'Water breathing': reversible(
    gives('A creature breathes under water.', 'breathing water'),
    'Air breathing',
    gives('A creature of the water breathes air.', 'breathing air'),
  ),
  'Affect normal fires': kept('A small fire flares or dwindles, and is no hotter or cooler.', 'affecting a fire'),
  'Comprehend languages': reversible(
    onSelf('The caster understands the speech or writing of whatever is touched.', 'comprehending'),
    'Confuse languages',
    kept('A speaker or a text cannot be understood.', 'confusing a language'),
  ),
  'Dancing lights': kept('Up to four lights, or one glowing figure, move where the caster wills.', 'dancing lights'),
  Erase: told('A page or two of writing fades. Magical writing may hold.'),
  'Find familiar': told('A small creature may come to serve, lending its senses and its hit points.'),
  'Floating disk': kept('A dish of force follows the caster, bearing 100 lb a level (filled in).', 'floating disk'),
  Friends: onSelf(
    'Those nearby who fail a save think the better of the caster, and the rest think the worse.',
    'winning friends',
  ),
  'Hold portal': kept('A door stays shut as if barred.', 'holding a portal'),
  Identify: does(
    'The caster handles what the target carries, with a chance of 15% and 5% a level to learn each (filled in).',
    { identifies: 20 },
  ),
  Jump: does(
    'One leap of 30 ft, and another for every three levels, within a turn (filled in).',
    makes('springy', '10'),
  ),
  'Magic aura': kept('A plain thing seems magical to detection.', 'a false aura'),
  Mending: told('A small break or tear closes.'),
  Message: kept('A whisper carries to one listener in sight, who may answer.', 'whispering'),
  Push: told('A light thing is shoved away, or somebody is put off balance.'),
  'Read magic': reversible(
    {
      summary: 'The caster can read magical writing, and so use the scrolls carried.',
      targets: 'self',
      effects: [{ deciphers: true, ...state('reading magic') }],
    },
    'Unreadable magic',
    kept('Magical writing cannot be made out.', 'hiding a script'),
  ),
  'Spider climb': gives('Bare hands and feet cling to walls and ceilings.', 'clinging'),
  'Unseen servant': kept('An invisible helper fetches, carries and opens. It cannot fight.', 'unseen servant'),
  Ventriloquism: kept('The caster’s voice comes from somewhere else.', 'throwing a voice'),
  Write: {
    summary: 'The caster copies a spell without grasping it. A failed save deals 1d4 for each level of that spell.',
    targets: 'self',
    effects: [
      state('copying'),
      ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => ({
        option: `Level ${level}`,
        save: 'negates' as const,
        damage: `${level}d4`,
      })),
    ],
  },
  'Audible glamour': kept('Sounds come from a chosen spot, as loud as a few people for each level.', 'audible glamour'),
  'Detect invisibility': detecting('the invisible', 'The caster sees whatever is invisible or hidden ahead.'),
  ESP: detecting('thoughts', 'The caster hears the surface thoughts of one creature each round.'),
  'False trap': told('A small device seems trapped to anyone who looks.'),
  'Fool’s gold': kept('Copper or brass passes for gold. Cold iron may show the truth.', 'fool’s gold'),
  Knock: told('A stuck, barred or locked thing opens.'),
  Levitate: does('A creature rises and sinks at the caster’s will.', ...unlessResisted(state('levitating'))),
  'Magic mouth': told('A mouth waits on an object, to say a few words when something named happens.'),
  'Rope trick': kept('A rope rises to a hiding place outside the world, with room for about six.', 'rope trick'),
  Shatter: told('A thing of glass or pottery must save or burst.'),
  'Wizard lock': told('A door or lid opens only to its caster, to knock, or to a far greater mage.'),
  Clairaudience: onSelf('The caster hears what passes in a known place.', 'listening afar'),
  Clairvoyance: onSelf('The caster sees what passes in a known place.', 'watching afar'),
  Fly: gives('A creature flies at 120 ft a round. The referee keeps the duration secret.', 'flying'),
  'Gust of wind': told('A blast snuffs flames, and throws small fliers back.'),
  'Tiny hut': kept('A dome 10 ft across keeps out the weather, and prying eyes.', 'tiny hut'),
  Tongues: reversible(
    onSelf('The caster speaks and understands any language.', 'speaking in tongues'),
    'Babble',
    kept('Nobody close by can be understood.', 'babble'),
  ),
  'Change self': onSelf('The caster looks like any other person of about the same size.', 'disguised'),
  'Detect illusion': detecting(
    'illusions',
    'The caster sees illusions for what they are, and can show another by touch.',
  ),
  'Wall of fog': kept('A bank of mist hides all that is more than 2 ft into it.', 'wall of fog'),
  'Fog cloud': kept('A yellow fog, harmless but deadly to look at, rolls away from the caster.', 'fog cloud'),
  Misdirection: kept('A detecting spell gives the wrong answer, unless its caster saves.', 'misdirection'),
  'Hallucinatory terrain': told('Open country looks like other country, until a thinking creature touches it.'),
  'Illusory script': told('Only the chosen reader can make it out. Others are left confused.'),
  'Non-detection': onSelf('No scrying or detecting finds the caster.', 'undetectable'),
};
