import type { HouseRule, Preset } from '../../api/game';

type Entry = readonly [label: string, effect: string, conflicts?: HouseRule['conflicts']];

const NOTES = {
  'grey-elves': [
    'Grey elves',
    'Grey elves can be played. They take +1 Intelligence and −1 Strength, and no other change.',
  ],
  'starting-languages': [
    'Starting languages',
    'Nobody starts with more than Common, an alignment tongue and the tongues of their race, except that an elf may add one for each point of Intelligence over 15, and a half-elf or halfling for each over 16.',
  ],
  'multi-class-armour': [
    'Multi-class arms and armour',
    'A character of several classes may use whatever any of them allows, but thieves only with a thief’s weapons and armour.',
    [{ id: 'open-multi-classing', over: 'multi-class armour' }],
  ],
  'multi-class-proficiencies': [
    'Multi-class proficiencies',
    'Weapon proficiencies come from the class that starts with the most, at that class’s rate. The classes’ numbers are not added up.',
  ],
  'multi-class-experience': [
    'Multi-class experience',
    'Racial level limits stand, and a class that has reached its limit still takes its share of all experience.',
    [{ id: 'no-level-limits', over: 'level limits' }],
  ],
  'multi-class-hit-points': [
    'Multi-class hit points',
    'Each hit die takes its own class’s Constitution bonus, and is then divided by the number of classes, counting any that has stopped.',
    [{ id: 'open-multi-classing', over: 'multi-class hit points' }],
  ],
  'least-hit-points': [
    'Least starting hit points',
    'The first roll counts as at least 9 for a ranger, 6 for a fighter or paladin, 5 for a cleric, druid or monk, 4 for a thief or assassin, and 3 for the rest. Constitution comes after.',
    [{ id: 'full-first-hit-die', over: 'starting hit points' }],
  ],
  'multi-class-age': [
    'Multi-class age',
    'A character of several classes starts at the greatest age that any of them could roll.',
  ],
  'thieves-in-armour': [
    'Thieves in armour',
    'A thief may wear any armour. Skills improve with none, and suffer more the heavier it is.',
    [{ id: 'thieves-in-studded-leather', over: 'thieves’ armour' }],
  ],
  'magic-users-in-armour': [
    'Magic-users in armour',
    'A magic-user or illusionist with no other class cannot cast spells in armour.',
  ],
  'clerics-with-blades': [
    'Clerics with blades',
    'A cleric who wields a blade is warned that the deity may punish it, whatever other class allows one.',
  ],
  'performance-ratings': [
    'Performance ratings',
    'Each award rates the play from 1 (excellent) to 4 (poor). Training takes the average in weeks, at 1,500 gp a week for each level held, and experience waits at the threshold until it is done.',
  ],
  'natural-twenties': [
    'Natural twenties',
    'Bonuses can reach the first 20 of an attack matrix. For each 20 after it, and anything higher, the die itself must show 20.',
  ],
} as const satisfies Record<string, Entry>;

const VEY = {
  'point-buy': ['Point buy', 'Scores are bought with 82 points: one 18 at most, and nothing under 9 without leave.'],
  'racial-strength': [
    'Racial Strength past 18',
    'A racial bonus to a Strength of 18 gives any class exceptional Strength, and adds 10 to a warrior’s roll for it. Past 18/00 it makes 19.',
  ],
  '2d10-checks': [
    '2d10 ability checks',
    'A check is 2d10 under the score, less 1 for each slot in a fitting proficiency. A 20 adds 0 to 9, an 18 calls for a roll under exceptional Strength, and the wider margin wins a contest.',
  ],
  'favoured-abilities': [
    'Favoured abilities',
    'Checks of two abilities, a prime requisite among them, take 1 off the roll, and 1 more at every fourth level.',
  ],
  'intelligence-bonus-spells': [
    'Intelligence bonus spells',
    'Magic-users and illusionists get bonus spells for Intelligence, as clerics do for Wisdom.',
  ],
  'no-level-limits': ['No level limits', 'Any race can rise as high in its classes as a human can.'],
  'wider-classes': [
    'Wider classes',
    'Dwarves can be paladins; elves druids, rangers and paladins; half-orcs monks; and half-elves and halflings anything.',
  ],
  'driven-humans': [
    'Driven humans',
    'Humans have one more proficiency, in a weapon or in anything else, and earn 5% more experience.',
  ],
  'elven-weapons': [
    'Elven weapons',
    'Every elf is proficient with long and short swords and with bows, but has the racial +1 only where a class allows the weapon.',
  ],
  'halfling-throwers': [
    'Halfling throwers',
    'Halflings have +1 to hit with thrown weapons, and with slings in place of the usual +3. Both carry as far as a short bow.',
  ],
  'full-first-hit-die': ['Full first hit die', 'Hit dice at level 1 count as their highest.'],
  'assassin-skills': [
    'Assassins’ skills',
    'An assassin need only not be good, hides and moves silently at 15% from level 1, and at level 3 buys thief skills with 110 points, which then rise by 5% a level.',
  ],
  infiltration: [
    'Infiltration',
    'An assassin infiltrates at 50% (easy), 30% (difficult) or 10% (extraordinary), and 5% more each level. A thief must spend points on it. Each level of an opponent after the first takes off 5% (filled in).',
  ],
  deities: [
    'Deities and druids',
    'A cleric’s deity grants a weapon, powers and spells, sometimes for a part of all experience. Druids track and stalk at no cost, and an elven druid has no powers while wielding a sword that is not ironwood.',
  ],
  cantrips: [
    'Cantrips at will',
    'Magic-users and illusionists choose some cantrips, and cast those freely without preparing them.',
  ],
  'spell-books': [
    'Full spell books',
    'At each new spell level a book gets the least number for its owner’s Intelligence, freely chosen, and the chance to know is rolled for every other spell.',
  ],
  'thief-points': [
    'Thief points',
    'A thief shares 195 points among the skills, 80 at most in one. Each then rises by 5% a level, to 125% at most. Each level of an opponent after the first takes off 5% (filled in).',
  ],
  'thieves-in-studded-leather': [
    'Thieves in studded leather',
    'A thief’s skills suffer nothing in armour up to studded leather.',
  ],
  'open-multi-classing': [
    'Open multi-classing',
    'Any classes with different prime requisites combine: three for a human, two for others. First hit points round up, later dice are not divided, the strictest armour list holds, purses are averaged, and saves go by the highest level plus half the others.',
  ],
  'open-dual-classing': [
    'Open dual-classing',
    'After gaining a level, anybody can train for a month and add a class, up to three. One advances at a time, each level brings its hit die, the strictest armour list holds, and saves go by the sum of the levels.',
  ],
  'vey-specialisation': [
    'Weapon specialisation',
    'A specialist has +1 to hit, +2 damage and 3 attacks in 2 rounds; doubled, +3 and +3. At levels 7 and 13 the attacks quicken, or another weapon is begun.',
  ],
  'into-the-press': [
    'Into the Press',
    'In melee with creatures of half their level or fewer hit dice, fighters have one more attack from level 3, two from 10 and three from 16.',
  ],
  'vey-two-weapons': [
    'Two-weapon rangers',
    'A ranger can specialise in two weapons. The penalties of −2 and −4 become −1 and −3, then 0 and −2 at level 7, and none at 13.',
  ],
  'backstab-in-melee': [
    'Backstab in melee',
    'Once against each living foe within one size, a thief can get behind it in melee: by winning a contest of Dexterity, or with no roll if a friend is fighting it too.',
  ],
  'intelligence-spell-failure': [
    'Spell failure for low Intelligence',
    'Magic-users and illusionists risk failure by their Intelligence, as clerics do by their Wisdom.',
  ],
  'components-survive': [
    'Components that survive',
    'A component that is a made thing, and not a pinch of dust, survives the casting half the time.',
  ],
  'reading-auras': [
    'Reading auras',
    'With detect magic, a check of Intelligence (or a priest’s Wisdom) with the caster’s level as a bonus tells the kind of an aura. Magic of the other sort shows only its strength.',
  ],
} as const satisfies Record<string, Entry>;

const OPTIONAL = {
  encumbrance: [
    'Encumbrance',
    'Gear and coins are weighed, at ten coins to the pound. Over 35 lb and an allowance for Strength a character slows, and over 150 cannot move. Some weights are filled in.',
  ],
} as const satisfies Record<string, Entry>;

const ENTRIES = { ...NOTES, ...VEY, ...OPTIONAL };

function rulesFrom(source: string, entries: Readonly<Record<string, Entry>>): HouseRule[] {
  return Object.entries(entries).map(([id, [label, effect, conflicts]]) => ({
    ...{ id, label, source, effect },
    ...(conflicts && { conflicts }),
  }));
}

export const HOUSE_RULES = [
  ...rulesFrom('Campaign notes', NOTES),
  ...rulesFrom('Jason Vey', VEY),
  ...rulesFrom('First edition, optional rule', OPTIONAL),
];

export const PRESETS: readonly Preset[] = [
  { id: 'campaign-notes', label: 'The campaign notes', ruleIds: Object.keys(NOTES) },
  { id: 'vey', label: 'Jason Vey’s house rules', ruleIds: Object.keys(VEY) },
];

/** A rule's name, by which the log explains a number that the rule has changed. */
export function labelOf(id: keyof typeof ENTRIES): string {
  return ENTRIES[id][0];
}

export function effectOf(id: keyof typeof ENTRIES): string {
  return ENTRIES[id][1];
}
