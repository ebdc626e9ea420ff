import { capitalised, grouped } from '../../base/words';
import { specimenOf } from '../../model/campaign/encounter';
import { explainArmorClass } from '../../model/content/armor-class';
import type { Attack, Monster, VariantChoice } from '../../model/content/monster';
import type { TimeRules } from '../../rules/api/ruleset';
import { describeMorale } from '../combat/morale';
import { describeEffect, describePower, describeTraits } from '../effects/describe';
import { describeAppearing } from '../parsing/lairs';
import { describeLeaders } from './leaders';
import { describeChanges } from './variants';

const FIELD_NAMES: Readonly<Record<string, string>> = {
  armorClass: 'armour class',
  hitDice: 'hit dice',
  thac0: 'THAC0',
  xp: 'experience',
  tags: 'counts as',
  saveClasses: 'saving class',
  saves: 'five saves',
  routines: 'attacks',
  hitPointsPerDie: 'hit points a die',
  lairChance: 'chance in lair',
  weaponUse: 'weapon bonus',
  specialDefenses: 'special defences',
};

export function fieldName(field: string): string {
  return FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

type Flight = NonNullable<Monster['flees']>;

export const FLIGHT_CUES: Record<Flight['when'], string> = {
  losing: 'When its side is losing',
  'not outnumbering': 'Unless it outnumbers the party',
  'leader slain': 'When its leader is slain',
  scarred: 'When it is burnt',
};

function describeFlight({ when, chance = 100 }: Flight): string {
  return FLIGHT_CUES[when] + (chance < 100 ? `, ${chance}% of the time` : '');
}

function describeHeads(monster: Monster, heads: number): string {
  return `${heads}, and one is lost for every ${Math.round(specimenOf(monster).hp / heads)} points of damage`;
}

/** Three or more choices in a row with the same numbers are given as a span. */
function describeChoices(choices: readonly VariantChoice[]): string {
  const runs: { names: string[]; text: string }[] = [];
  for (const { name, changes = {} } of choices) {
    const [text, last] = [describeChanges(changes), runs.at(-1)];
    if (text !== '' && last?.text === text) last.names.push(name);
    else runs.push({ names: [name], text });
  }
  return runs
    .map(({ names, text }) => {
      const span = names.length > 2 ? [names[0], names.at(-1)].join(' to ') : names.join(' or ');
      return text ? `${span} (${text})` : span;
    })
    .join(', ');
}

/** The facts that are of no use once its creatures have been rolled. */
export const FACTS_OF_KIND: readonly string[] = ['Terrain', 'Met in lair', 'Leaders'];

/** The secondary lines of a stat block, as label and text. Lines with no value are left out. */
export function factsOf(monster: Monster): [label: string, text: string][] {
  const facts = {
    Armour: [explainArmorClass(monster), monster.armorClass?.note].filter(Boolean).join('; '),
    Move: monster.movement,
    Morale: monster.morale && describeMorale(monster.morale),
    Flees: monster.flees && describeFlight(monster.flees),
    Opening: monster.liesInWait && 'Lies in wait',
    'Saves as': monster.saveAs,
    'Attacks as': monster.attacksAs && `a monster of ${monster.attacksAs} hit dice`,
    Heads: monster.heads && describeHeads(monster, monster.heads),
    Intelligence: monster.intelligence,
    Terrain: [monster.terrain?.join(', '), monster.frequency].filter(Boolean).join('; '),
    Appearing: describeAppearing(monster.numberAppearing),
    'Met in lair': monster.lairChance && `${monster.lairChance}% of the time`,
    Leaders: describeLeaders(monster),
    Treasure: monster.treasure,
    'Lair treasure': monster.lairTreasure,
    ...Object.fromEntries(
      (monster.variants ?? []).map(({ name, choices }) => [`By ${name.toLowerCase()}`, describeChoices(choices)]),
    ),
    Converted: monster.convertedFrom && `from ${monster.convertedFrom}`,
    'Filled in': monster.filledIn?.map(fieldName).join(', '),
  };
  return Object.entries(facts).flatMap(([label, text]) => (text ? [[label, text]] : []));
}

/** Separate remarks as one line. Those that are not sentences get a semicolon between them. */
export function joinRemarks(remarks: readonly (string | undefined)[]): string {
  return remarks.reduce<string>((line, remark) => {
    if (!line || !remark) return line || (remark ?? '');
    return `${line}${/[.;!?]$/.test(line) ? '' : ';'} ${remark}`;
  }, '');
}

/** The names of a monster's numbers that do not come from its source. `xp` is what the game makes it worth. */
export function workedOut(
  figures: readonly { label: string; origin?: string }[],
  xp: number,
  monster: Monster,
): string[] {
  const stated =
    monster.xp !== undefined && (xp === monster.xp || monster.xpPerHp) && !monster.filledIn?.includes('xp');
  return [...figures.flatMap(({ label, origin }) => (origin ? label : [])), ...(xp > 0 && !stated ? ['XP'] : [])];
}

export function describeExperience(xp: number, monster: Monster, unit = ''): string | undefined {
  if (monster.xpPerHp && monster.xp !== undefined && xp > monster.xp)
    return `${grouped(xp)}${unit} (${grouped(monster.xp)} + ${monster.xpPerHp}/hp)`;
  return xp > 0 ? `${grouped(xp)}${unit}` : undefined;
}

export function describeOnHit({ onHit = [] }: Attack, { hitDice }: Monster, time?: TimeRules): string {
  return onHit.map((effect) => describeEffect(effect, Math.ceil(hitDice.count), time)).join('; ');
}

export function describeNature({ traits = {} }: Monster): string {
  return describeTraits(traits).join('; ');
}

/** A spell may be given by its id: "wizard/magic-missile". */
function spellName(spell: string): string {
  return spell.includes('/')
    ? spell
        .replace(/^.*\//, '')
        .replaceAll('-', ' ')
        .replace(/ [ivx]+$/, (numeral) => numeral.toUpperCase())
    : spell;
}

/** A monster's powers and spells, as label and text. */
export function actionsOf(
  { powers = [], spells, hitDice }: Monster,
  time?: TimeRules,
): [label: string, text: string][] {
  const cast = [
    ...[...new Set(spells?.once)].map((spell) => {
      const times = spells?.once.filter((each) => each === spell).length ?? 1;
      return times > 1 ? `${spellName(spell)} ×${times}` : spellName(spell);
    }),
    ...(spells?.atWill ?? []).map((spell) => `${spellName(spell)} (at will)`),
  ].join(', ');
  return [
    ...powers.map((power): [string, string] => [
      capitalised(power.name),
      describePower(power, Math.ceil(hitDice.count), time) || (power.summary ?? ''),
    ]),
    ...(cast ? [['Spells', `${cast}; as level ${spells?.level ?? 1}`] satisfies [string, string]] : []),
  ];
}

/** The powers that the app applies, as label and text. */
export function powersOf(monster: Monster, time?: TimeRules): [label: string, text: string][] {
  const struck = new Map<string, Set<string>>();
  for (const attack of monster.routines.flat()) {
    const text = describeOnHit(attack, monster, time);
    struck.set(text, (struck.get(text) ?? new Set<string>()).add(attack.name));
  }
  const lines: [string, string][] = [
    ...[...struck].map(([text, names]): [string, string] => [capitalised([...names].join(', ')), text]),
    ...actionsOf(monster, time),
    ['Nature', describeNature(monster)],
  ];
  return lines.filter(([, text]) => text !== '');
}

/** A warning for a monster whose text counts in longer or shorter rounds than this game's. */
export function describeOtherRounds(
  { routines, powers = [] }: Monster,
  { roundSeconds }: TimeRules,
): string | undefined {
  const effects = [...routines.flat().flatMap(({ onHit = [] }) => onHit), ...powers.flatMap((power) => power.effects)];
  const own = effects.find(({ condition }) => condition?.roundSeconds)?.condition?.roundSeconds ?? roundSeconds;
  if (own === roundSeconds) return undefined;
  return `Its durations count rounds of ${own === 60 ? 'a minute' : `${own} seconds`}, and last as long here.`;
}
