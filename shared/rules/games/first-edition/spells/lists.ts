/*
 * Each list from its cantrips up, a spell to a line: name, casting time, range and duration.
 * A casting time that is a bare number is in segments, and "/L" is "for each level".
 */

const cantrips = (names: string): string =>
  names
    .split(', ')
    .map((name) => `${name} | ½ segment | 10 ft | Instant`)
    .join('\n');

const CLERIC = [
  '',
  `Bless | 1 round | 60 ft | 6 rounds
  Command | 1 | 10 ft | 1 round
  Create water | 1 round | 10 ft | Instant
  Cure light wounds | 5 | Touch | Instant
  Detect evil | 1 round | Caster | 1 turn + 5 rounds/L
  Detect magic | 1 round | Caster | 1 turn
  Light | 4 | 120 ft | 6 turns + 1 turn/L
  Protection from evil | 4 | Touch | 3 rounds/L
  Purify food and drink | 1 round | 30 ft | Instant
  Remove fear | 4 | Touch | Special
  Resist cold | 1 round | Touch | 1 turn/L
  Sanctuary | 4 | Caster | 2 rounds + 1 round/L`,
  `Augury | 2 rounds | Caster | Instant
  Chant | 1 turn | 0 | While chanting
  Detect charm | 1 round | 30 ft | 1 turn
  Find traps | 5 | 30 ft | 3 turns
  Hold person | 5 | 60 ft | 4 rounds + 1 round/L
  Know alignment | 1 round | Touch | 1 turn
  Resist fire | 5 | Touch | 1 turn/L
  Silence, 15 ft radius | 5 | 120 ft | 2 rounds/L
  Slow poison | 1 | Touch | 6 turns/L
  Snake charm | 5 | 30 ft | Special
  Speak with animals | 5 | 0 | 2 rounds/L
  Spiritual weapon | 5 | 30 ft | 1 round/L`,
  `Animate dead | 1 round | 10 ft | Instant
  Continual light | 6 | 120 ft | Permanent
  Create food and water | 1 turn | 10 ft | Instant
  Cure blindness | 1 round | Touch | Instant
  Cure disease | 1 turn | Touch | Instant
  Dispel magic | 6 | 60 ft | Instant
  Feign death | 2 | Touch | 1 turn + 1 round/L
  Glyph of warding | Special | Touch | Until set off
  Locate object | 1 turn | 60 ft + 10 ft/L | 1 round/L
  Prayer | 6 | 0 | 1 round/L
  Remove curse | 6 | Touch | Instant
  Speak with dead | 1 turn | 10 ft | Special`,
];

const DRUID = [
  '',
  `Animal friendship | 6 turns | 10 ft | Permanent
  Detect magic | 3 | Caster | 4 rounds/L
  Detect pits and snares | 3 | Caster | 4 rounds/L
  Entangle | 3 | 80 ft | 1 turn
  Faerie fire | 3 | 80 ft | 4 rounds/L
  Invisibility to animals | 4 | Touch | 1 turn + 1 round/L
  Locate animals | 1 round | Caster | 1 round/L
  Pass without trace | 1 round | Touch | 1 turn/L
  Predict weather | 1 round | 0 | Instant
  Purify water | 1 round | 40 ft | Instant
  Shillelagh | 1 | Touch | 1 round/L
  Speak with animals | 3 | 0 | 2 rounds/L`,
  `Barkskin | 3 | Touch | 4 rounds + 1 round/L
  Charm person or mammal | 4 | 80 ft | Special
  Create water | 1 turn | 10 ft | Instant
  Cure light wounds | 4 | Touch | Instant
  Feign death | 3 | 10 ft | 4 rounds + 2 rounds/L
  Fire trap | 1 turn | Touch | Until set off
  Heat metal | 4 | 40 ft | 7 rounds
  Locate plants | 1 round | Caster | 1 turn/L
  Obscurement | 4 | 0 | 4 rounds/L
  Produce flame | 4 | 0 | 2 rounds/L
  Trip | 4 | Touch | 1 turn/L
  Warp wood | 4 | 10 ft/L | Instant`,
  `Call lightning | 1 turn | 0 | 1 turn/L
  Cure disease | 1 round | Touch | Instant
  Hold animal | 5 | 80 ft | 2 rounds/L
  Neutralise poison | 5 | Touch | Instant
  Plant growth | 1 round | 160 ft | Permanent
  Protection from fire | 5 | Touch | Special
  Pyrotechnics | 5 | 160 ft | Special
  Snare | 3 rounds | Touch | Until set off
  Stone shape | 1 round | Touch | Instant
  Summon insects | 1 round | 30 ft | 1 round/L
  Tree | 5 | Caster | 6 turns + 1 turn/L
  Water breathing | 5 | Touch | 6 turns/L`,
];

/** What Jason Vey adds to that list. */
export const DRUIDS_GIFTS = ['', '', 'Stalk | 2 | Touch | 5 rounds/L'];

const MAGIC_USER = [
  cantrips(
    'Bee, Bluelight, Chill, Clean, Colour, Dry, Exterminate, Firefinger, Flavour, Gather, Knot, Sneeze, Stitch, Unlock, Warm, Yawn',
  ),
  `Affect normal fires | 1 | 5 ft/L | 1 round/L
  Burning hands | 1 | 0 | 1 round
  Charm person | 1 | 120 ft | Special
  Comprehend languages | 1 round | Caster | 5 rounds/L
  Dancing lights | 1 | 40 ft + 10 ft/L | 2 rounds/L
  Detect magic | 1 | Caster | 2 rounds/L
  Enlarge | 1 | 5 ft/L | 1 turn/L
  Erase | 1 | 30 ft | Instant
  Feather fall | ½ segment | 10 ft/L | 1 segment/L
  Find familiar | 2d12 hours | 0 | Special
  Floating disk | 1 | 20 ft | 3 turns + 1 turn/L
  Friends | 1 | Caster | 1 round/L
  Hold portal | 1 | 20 ft/L | 1 round/L
  Identify | 1 turn | Touch | 1 segment/L
  Jump | 1 | Touch | Special
  Light | 1 | 60 ft | 1 turn/L
  Magic aura | 1 round | Touch | 1 day/L
  Magic missile | 1 | 60 ft + 10 ft/L | Instant
  Mending | 1 | 30 ft | Instant
  Message | 1 | 60 ft + 10 ft/L | 5 segments + 1 segment/L
  Protection from evil | 1 | Touch | 2 rounds/L
  Push | 1 | 10 ft + 3 ft/L | Instant
  Read magic | 1 round | Caster | 2 rounds/L
  Shield | 1 | Caster | 5 rounds/L
  Shocking grasp | 1 | Touch | 1 round
  Sleep | 1 | 30 ft + 10 ft/L | 5 rounds/L
  Spider climb | 1 | Touch | 1 round + 1 round/L
  Unseen servant | 1 | Caster | 6 turns + 1 turn/L
  Ventriloquism | 1 | 10 ft/L, up to 60 ft | 2 rounds + 1 round/L
  Write | 1 round | Caster | 1 hour/L`,
  `Audible glamour | 2 | 60 ft + 10 ft/L | 2 rounds/L
  Continual light | 2 | 60 ft | Permanent
  Darkness, 15 ft radius | 2 | 10 ft/L | 1 turn + 1 round/L
  Detect evil | 2 | Caster | 5 rounds/L
  Detect invisibility | 2 | Caster | 5 rounds/L
  ESP | 2 | Caster | 1 round/L
  False trap | 3 rounds | Touch | Permanent
  Fool’s gold | 1 round | 10 ft | 6 turns/L
  Forget | 2 | 30 ft | Instant
  Invisibility | 2 | Touch | Special
  Knock | 1 | 60 ft | Special
  Levitate | 2 | 20 ft/L | 1 turn/L
  Locate object | 2 | 20 ft/L | 1 round/L
  Magic mouth | 2 | Special | Until set off
  Mirror image | 2 | Caster | 2 rounds/L
  Pyrotechnics | 2 | 120 ft | Special
  Ray of enfeeblement | 2 | 10 ft + 3 ft/L | 1 round/L
  Rope trick | 2 | Touch | 2 turns/L
  Scare | 2 | 10 ft | 3d4 rounds
  Shatter | 2 | 60 ft | Instant
  Stinking cloud | 2 | 30 ft | 1 round/L
  Strength | 1 turn | Touch | 6 turns/L
  Web | 2 | 5 ft/L | 2 turns/L
  Wizard lock | 2 | Touch | Permanent`,
  `Blink | 1 | Caster | 1 round/L
  Clairaudience | 3 | Special | 1 round/L
  Clairvoyance | 3 | Special | 1 round/L
  Dispel magic | 3 | 120 ft | Permanent
  Explosive runes | 3 | Touch | Until set off
  Feign death | 1 | Touch | 6 rounds + 1 round/L
  Fireball | 3 | 100 ft + 10 ft/L | Instant
  Flame arrow | 3 | Touch | 1 segment/L
  Fly | 3 | Touch | 1 turn/L + 1d6 turns
  Gust of wind | 3 | 0 | 1 segment
  Haste | 3 | 60 ft | 3 rounds + 1 round/L
  Hold person | 3 | 120 ft | 2 rounds/L
  Infravision | 1 round | Touch | 12 turns + 6 turns/L
  Invisibility, 10 ft radius | 3 | Touch | Special
  Lightning bolt | 3 | 40 ft + 10 ft/L | Instant
  Monster summoning I | 3 | 30 ft | 2 rounds + 1 round/L
  Phantasmal force | 3 | 80 ft + 10 ft/L | Special
  Protection from evil, 10 ft radius | 3 | Touch | 2 rounds/L
  Protection from normal missiles | 3 | Touch | 1 turn/L
  Slow | 3 | 90 ft + 10 ft/L | 3 rounds + 1 round/L
  Suggestion | 3 | 30 ft | 6 turns + 6 turns/L
  Tiny hut | 3 | 0 | 6 turns/L
  Tongues | 3 | 0 | 1 round/L
  Water breathing | 3 | Touch | 3 turns/L`,
];

const ILLUSIONIST = [
  cantrips('Coloured lights, Dim, Haze, Mask, Mirage, Noise, Rainbow, Flat image'),
  `Audible glamour | 5 | 60 ft + 10 ft/L | 3 rounds/L
  Change self | 1 | Caster | 2d6 rounds + 2 rounds/L
  Colour spray | 1 | 0 | 1 segment
  Dancing lights | 1 | 40 ft + 10 ft/L | 2 rounds/L
  Darkness | 1 | 40 ft + 10 ft/L | 2d4 rounds + 1 round/L
  Detect illusion | 1 | Caster | 3 rounds + 2 rounds/L
  Detect invisibility | 1 | 10 ft/L | 5 rounds/L
  Gaze reflection | 1 | 0 | 1 round
  Hypnotism | 1 | 30 ft | 1 round + 1 round/L
  Light | 1 | 60 ft | 1 turn/L
  Phantasmal force | 1 | 60 ft + 10 ft/L | Special
  Wall of fog | 1 | 30 ft | 2d4 rounds + 1 round/L`,
  `Blindness | 2 | 30 ft | Permanent
  Blur | 2 | Caster | 3 rounds + 1 round/L
  Deafness | 2 | 60 ft | Permanent
  Detect magic | 2 | Caster | 2 rounds/L
  Fog cloud | 2 | 10 ft | 4 rounds + 1 round/L
  Hypnotic pattern | 2 | 0 | Special
  Improved phantasmal force | 2 | 60 ft + 10 ft/L | Special
  Invisibility | 2 | Touch | Special
  Magic mouth | 2 | Special | Until set off
  Mirror image | 2 | Caster | 3 rounds/L
  Misdirection | 2 | 30 ft | 1 round/L
  Ventriloquism | 2 | 10 ft/L, up to 90 ft | 4 rounds + 1 round/L`,
  `Continual darkness | 3 | 60 ft | Permanent
  Continual light | 3 | 60 ft | Permanent
  Dispel illusion | 3 | 10 ft/L | Instant
  Fear | 3 | 0 | Special
  Hallucinatory terrain | 5 rounds | 20 ft + 20 ft/L | Special
  Illusory script | As long as the writing | 0 | Permanent
  Invisibility, 10 ft radius | 3 | Touch | Special
  Non-detection | 3 | Caster | 1 turn/L
  Paralysation | 3 | 10 ft/L | Permanent
  Rope trick | 3 | Touch | 2 turns/L
  Spectral force | 3 | 60 ft + 10 ft/L | Special
  Suggestion | 3 | 30 ft | 4 turns + 4 turns/L`,
];

export const LISTS = { cleric: CLERIC, druid: DRUID, 'magic-user': MAGIC_USER, illusionist: ILLUSIONIST };

/** Those that can be cast in reverse, on each list. */
export const REVERSIBLE: Readonly<Record<string, RegExp>> = {
  cleric: /./,
  druid: /^(?:Cure|Heat|Neutralise|Purify|Water)/,
  'magic-user': /^(?:Comprehend|Enlarge|Protection from evil|Read|Detect evil|Tongues|Water)/,
  illusionist: /^$/,
};
