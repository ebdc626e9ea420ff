import { z } from 'zod';
import { InputError } from '../base/errors';
import { formatDice } from '../dice/expression';
import { parseDice } from '../dice/parse';
import type { Dice } from '../dice/source';
import { findByTypedName, usualRaceOf } from '../engine/party/classes';
import { rollLevels } from '../engine/party/create';
import { castableSpellsOf } from '../engine/party/spellbook';
import { readHitDice } from '../import/monsters/fields/hit-dice';
import { ABILITIES, type Character, characterSchema, type Foe, type Stats } from '../model/campaign/creature';
import { foeOf, MOST_CREATURES, specimenOf } from '../model/campaign/encounter';
import { ownRulesSchema } from '../model/campaign/own-rules';
import { tacticsSchema } from '../model/campaign/tactics';
import type { Spell } from '../model/content/effect';
import { ANY_WEAPON } from '../model/content/item';
import { type Monster, monsterSchema } from '../model/content/monster';
import { RULESET_IDS, type RulesetId } from '../model/ruleset-ids';
import { bundledMonster, bundledMonsters } from '../packs/bundled';
import { withGuesses } from '../packs/guess/monster';
import type { ClassRule, RaceRule } from '../rules/api/classes';
import type { Ruleset } from '../rules/api/ruleset';
import { gameOf, rulesetOf } from '../rules/registry';
import { type FightSetup, setupAgainst } from './setup';

const MOST_CHARACTERS = 100;
const NOON = 12 * 3600;

/** A whole number, which may be in quotes. Null counts as left out. */
const whole = (least: number, most: number): z.ZodType<number | undefined> =>
  z
    .preprocess(
      (given) => (typeof given === 'string' && given.trim() ? Number(given) : (given ?? undefined)),
      z
        .int({ error: `give a whole number from ${least} to ${most}` })
        .min(least)
        .max(most)
        .optional(),
    )
    .optional();
const text = z
  .union([z.string().trim().max(200), z.number().transform(String)])
  .nullish()
  .transform((given) => given || undefined);

const NUMBERS = {
  hp: whole(1, 99_999),
  ac: whole(-99, 99),
  thac0: whole(-99, 99),
  attackBonus: whole(-99, 99),
  damage: text,
};

const scenarioSchema = z.object({
  ruleset: z.string({ error: `name one of ${RULESET_IDS.join(', ')}` }),
  houseRules: z.array(z.string()).nullish(),
  morale: z.boolean().default(true),
  surprise: z.boolean().default(true),
  tactics: tacticsSchema.partial().optional(),
  party: z
    .array(
      z.object({
        name: text,
        class: z.string({ error: 'each character needs a class' }),
        race: text,
        level: whole(1, 99),
        abilities: z.partialRecord(z.enum(ABILITIES), z.int().min(1).max(99)).nullish(),
        ...NUMBERS,
      }),
      { error: 'there is no party; list at least one character' },
    )
    .min(1, 'there is no party; list at least one character')
    .max(MOST_CHARACTERS),
  monsters: z
    .array(
      z.object({
        name: text,
        count: whole(1, MOST_CREATURES),
        hitDice: text,
        morale: whole(0, 200),
        tags: monsterSchema.shape.tags,
        ...NUMBERS,
      }),
      {
        error: 'there are no monsters; list at least one',
      },
    )
    .min(1, 'there are no monsters; list at least one'),
});

type Scenario = z.infer<typeof scenarioSchema>;
type Stated = Scenario['party'][number] | Scenario['monsters'][number];

const plain = (words: string): string => words.normalize('NFKC').trim().toLowerCase();

function statsOf({ ac, thac0, attackBonus, damage }: Stated): Stats {
  const stats = { armorClass: ac, thac0, attackBonus, damage: damage && formatDice(parseDice(damage)) };
  return Object.fromEntries(Object.entries(stats).filter(([, value]) => value !== undefined));
}

/** Dice that always show their mean, rounded up and down by turns. */
function averageDice(): Dice {
  let rolls = 0;
  return { nextIsTyped: false, roll: (sides) => (rolls++ % 2 === 0 ? Math.ceil : Math.floor)((sides + 1) / 2) };
}

/** A scenario's characters have no spells, even in a game where a caster needs to prepare none. */
function spendEverySlot({ spells, party }: Ruleset, character: Character): void {
  const castable = (): Spell | undefined =>
    castableSpellsOf(spells, party.classes, character).find(({ left }) => left > 0 && left < Infinity)?.spell;
  for (let spell = castable(); spell; spell = castable()) character.spells.cast.push(spell.id);
}

function characterOf(rules: Ruleset, stated: Scenario['party'][number], index: number): Character {
  const { classes, races } = rules.party;
  const choose = (what: string, typed: string, choices: readonly (ClassRule | RaceRule)[]): string => {
    const chosen = findByTypedName(choices, plain(typed));
    if (chosen) return chosen.id;
    throw new InputError(`${rules.name} has no ${what} "${typed}". Choose ${choices.map(({ id }) => id).join(', ')}.`);
  };
  const classId = choose('class', stated.class, classes);
  const race = stated.race === undefined ? usualRaceOf(rules.party, classId) : choose('race', stated.race, races);
  const character = characterSchema.parse({
    ...{
      id: String(index + 1),
      name: stated.name ?? `Character ${index + 1}`,
      classId,
      race,
      level: stated.level ?? 1,
      xp: 0,
    },
    ...{ hp: 1, maxHp: 1, conditions: [], abilities: stated.abilities ?? {}, stats: statsOf(stated) },
    weapon: { name: 'weapon', ranged: false, base: ANY_WEAPON },
  });
  if (stated.hp === undefined) rollLevels({ rules, rollerDice: averageDice() }, character);
  else character.maxHp = stated.hp;
  spendEverySlot(rules, character);
  return { ...character, hp: character.maxHp };
}

function monsterOf(rules: Ruleset, { name = 'Monster', hitDice, morale, tags }: Scenario['monsters'][number]): Monster {
  const listed = bundledMonsters(rules.packId).find(
    (monster) => plain(monster.name) === plain(name) || monster.id === plain(name),
  );
  const known = listed && bundledMonster(listed.id, rules.packId);
  const read = hitDice === undefined ? undefined : readHitDice(hitDice);
  if (read === null) throw new InputError(`${name}: "${hitDice}" is not hit dice. Write 2, 3+1 or 1/2.`);
  const dice = read?.hitDice ?? known?.hitDice;
  if (!dice)
    throw new InputError(`${rules.name} has no monster called "${name}". Check the name, or give its hitDice.`);
  // Other hit dice than the book's bring their own hit points, attack and saves.
  const resized = dice.count !== known?.hitDice.count || dice.bonus !== known.hitDice.bonus;
  const own = resized && {
    hitPoints: read?.hitPoints,
    thac0: undefined,
    attackBonus: undefined,
    save: undefined,
    saveAs: undefined,
    saveClasses: undefined,
    turnedAs: undefined,
  };
  const scale =
    known?.morale?.scale ?? (morale !== undefined && morale > 20 ? 'percent' : (morale ?? 0) > 12 ? '2d10' : '2d6');
  const monster = monsterSchema.parse({
    ...(known ?? { id: 'monster', name, routines: [[{ name: 'attack', damage: '1d6' }]] }),
    hitDice: dice,
    ...own,
    ...(morale === undefined ? {} : { morale: { score: morale, scale } }),
    ...(tags && { tags }),
  });
  return withGuesses(monster);
}

function houseRulesOf(rulesetId: RulesetId, wanted: readonly string[]): string[] {
  const { houseRules, presets } = gameOf(rulesetId);
  return wanted.flatMap((given) => {
    const ids = houseRules.some(({ id }) => id === plain(given))
      ? [plain(given)]
      : presets.find(({ id }) => id === plain(given))?.ruleIds;
    if (ids) return ids;
    const known = [...houseRules, ...presets].map(({ id }) => id).join(', ');
    throw new InputError(`${rulesetId} has no house rule "${given}". ${known ? `It has ${known}.` : 'It has none.'}`);
  });
}

/** The fight that a scenario file describes. */
export function readScenario(json: unknown): FightSetup {
  const result = scenarioSchema.safeParse(json);
  if (!result.success) {
    const [{ path, message } = { path: [], message: '' }] = result.error.issues;
    throw new InputError(`The scenario cannot be run. ${z.core.toDotPath(path) || 'The file'}: ${message}.`);
  }
  const { ruleset, houseRules, morale, surprise, tactics, party, monsters } = result.data;
  const rulesetId = RULESET_IDS.find((id) => id === plain(ruleset));
  if (!rulesetId) throw new InputError(`There is no ruleset "${ruleset}". Choose ${RULESET_IDS.join(', ')}.`);
  if (monsters.reduce((sum, { count = 1 }) => sum + count, 0) > MOST_CREATURES)
    throw new InputError(`A fight holds at most ${MOST_CREATURES} monsters.`);
  const options = houseRulesOf(rulesetId, houseRules ?? []);
  const rules = rulesetOf(rulesetId, options);
  const foes = monsters.flatMap((stated) => {
    const monster = monsterOf(rules, stated);
    const member = { id: '0', name: null, hp: stated.hp ?? specimenOf(monster).hp, stats: statsOf(stated) };
    const foe: Foe = foeOf(monster, { ...member, routine: monster.routines[0] ?? null }, monster.name);
    return Array.from({ length: stated.count ?? 1 }, () => ({ foe, rolled: stated.hp === undefined }));
  });
  const partySetup = {
    playedBy: { rulesetId, options, ownRules: ownRulesSchema.parse({}) },
    tactics: tacticsSchema.parse({ ...tactics, ground: 'melee', morale, surprise }),
    clock: NOON,
    party: party.map((stated, index) => characterOf(rules, stated, index)),
  };
  const setup = setupAgainst(
    partySetup,
    foes.map(({ foe }) => foe),
    { ambush: null, chances: {} },
  );
  return { ...setup, rolled: Object.keys(setup.fight.foes).filter((_, index) => foes[index]?.rolled) };
}
