import { z } from 'zod';
import { checked, type Context, newId } from '../campaign/commands/command';
import { type Character, characterSchema, hitPoints } from '../campaign/creature';
import { name, prose } from '../campaign/fields';
import { InputError } from '../errors';
import { give } from '../items/carrying';
import { cashOf, pay, receive } from '../items/coins';
import type { Thing } from '../items/schema';
import { priceOf } from '../items/store';
import type { Ruleset } from '../rules/ruleset';
import { pick, pickSome, rolled } from './chance';
import { classesFor, classOf, findRace, objectionsTo } from './classes';
import { recordMilestone } from './milestones';
import { pickName } from './names';
import { moneyText } from './paying';
import type { ClassRule, HirelingRole, PartyRules } from './rules';
import { fitSpells } from './spellbook';

const names = z.array(name).max(100);

export const draftSchema = z
  .object({
    name,
    player: z.string().max(200),
    race: name,
    classId: name,
    level: characterSchema.shape.level,
    alignment: z.string().max(40),
    abilities: characterSchema.shape.abilities,
    hitPoints: hitPoints.min(1),
    weapon: name,
    /** The spells in its book. */
    known: names,
    skills: names,
    /** Beyond those of its race. */
    languages: names,
    notes: prose,
    /** False leaves the starting money for the player to spend. */
    shops: z.boolean(),
    /** For the log: the dice that were rolled to fill in the draft. */
    working: z.array(z.string().max(200)).max(20),
  })
  .partial();

type Draft = z.infer<typeof draftSchema>;

/** The class, of those open to the race, whose chief abilities are the highest. */
export function bestClassFor(party: PartyRules, abilities: Character['abilities'], race?: string): string {
  const fit = ({ primes }: ClassRule): number => Math.min(...primes.map((ability) => abilities[ability] ?? 0));
  return classesFor(party, race).reduce((best, rule) => (fit(rule) > fit(best) ? rule : best)).id;
}

function rollAbilities({ rules, hand }: Context, given: Draft['abilities'], working: string[]): Character['abilities'] {
  const { abilityOrder, abilityDice } = rules.party.creation;
  const abilities = { ...given };
  for (const ability of abilityOrder.filter((each) => abilities[each] === undefined)) {
    const { total, why } = rolled(hand, abilityDice);
    abilities[ability] = total;
    working.push(`${ability.toUpperCase()} ${why}`);
  }
  return abilities;
}

/** Humans are as common as all the others together. */
function pickRace({ rules, dice }: Context, classId?: string): string {
  const open = rules.party.races.filter(({ limits }) => classId === undefined || classId in limits).map(({ id }) => id);
  return open.includes('human') && dice.roll(2) === 1 ? 'human' : pick(dice, open);
}

function educate({ rules, dice }: Context, character: Character, rule: ClassRule, draft: Draft): string[] {
  const { skills, languages } = rules.party.creation;
  const working: string[] = [];
  character.skills = draft.skills ?? [];
  if (skills && !draft.skills) {
    const { total, why } = rolled(dice, skills.count);
    character.skills = pickSome(dice, skills.examples, total);
    working.push(`skills ${why}`);
  }
  const native = findRace(rules.party, character.race)?.languages ?? [];
  const foreign = languages?.examples.filter((language) => !native.includes(language)) ?? [];
  const learnt = draft.languages ?? pickSome(dice, foreign, languages?.extra(character.abilities.int ?? 0) ?? 0);
  const { literacy } = rule;
  const tried = [...new Set([...native, ...learnt])].map((name) => ({ name, face: literacy ? dice.roll(100) : 0 }));
  character.languages = tried.map(({ name, face }) => ({ name, literate: face <= (literacy ?? 100) }));
  if (literacy)
    working.push(`reads on ${literacy} or less: ${tried.map(({ name, face }) => `${name} ${face}`).join(', ')}`);
  return working;
}

/** Arms and armour are of the make that a beginner gets. */
function made({ items, party }: Ruleset, name: string): Thing {
  const plain = items.make(name);
  const humble = `${party.creation.make ?? ''} ${name}`;
  return items.makesOf(plain).includes(humble) ? items.make(humble) : plain;
}

function giveKit({ rules }: Context, character: Character, weapon?: string): void {
  const { weapons, kit } = classOf(rules.party.classes, character.classId);
  for (const name of [weapon ?? weapons[0] ?? [], kit, rules.party.creation.kit].flat()) {
    give(character, made(rules, name), { worn: true });
  }
}

function fillPurse({ rules, dice }: Context, character: Character, shops = true): string[] {
  const { items, party } = rules;
  if (party.creation.money === null) return [];
  const { total, why } = rolled(dice, party.creation.money);
  const { shopping = [] } = classOf(party.classes, character.classId);
  receive(character, total, items);
  for (const thing of shops ? shopping.map((name) => made(rules, name)) : []) {
    const price = priceOf(thing, items);
    if (price > cashOf(character, items)) continue;
    pay(character, price, items);
    give(character, thing, { worn: true });
  }
  const spent = total - cashOf(character, items);
  return [`money ${why}${spent > 0 ? `, of which ${moneyText(rules, spent)} on gear` : ''}`];
}

function rollLevels({ rules, dice }: Context, character: Character, level: number): string {
  const working = Array.from({ length: level }, (_, index) => {
    character.level = index + 1;
    const { total, why } = rules.party.rollHitPoints(dice, character);
    character.maxHp = total;
    return why;
  });
  return `hit points ${working.join('; ')}`;
}

function rollCharacter(context: Context, draft: Draft): { character: Character; working: string[] } {
  const { campaign, rules, dice } = context;
  const { party } = rules;
  if (draft.classId !== undefined) classOf(party.classes, draft.classId);
  if (draft.race !== undefined && !findRace(party, draft.race))
    throw new InputError(`This game has no race called ${draft.race}.`);
  const working = [...(draft.working ?? [])];
  const abilities = rollAbilities(context, draft.abilities, working);
  const race = draft.race ?? pickRace(context, draft.classId);
  const classId = draft.classId ?? bestClassFor(party, abilities, race);
  const rule = classOf(party.classes, classId);
  const level = draft.level ?? 1;
  const allowed = party.alignments.filter((alignment) => !party.alignmentObjection({ classId, alignment }));
  const character = checked(characterSchema, {
    id: newId(campaign),
    name:
      draft.name ??
      pickName(
        dice,
        race,
        Object.values(campaign.characters).map(({ name }) => name),
      ),
    ...{ race, classId, level, abilities, player: draft.player, notes: draft.notes },
    xp: rule.experience[level - 1] ?? rule.experience.at(-1),
    alignment: draft.alignment ?? pick(dice, allowed),
    hp: 1,
    maxHp: draft.hitPoints ?? 1,
    conditions: [],
    stats: {},
    weapon: { name: 'fists', ranged: false },
    spells: { known: draft.known ?? [], prepared: [], cast: [] },
  });
  if (draft.hitPoints === undefined) working.push(rollLevels(context, character, level));
  character.hp = character.maxHp;
  working.push(...educate(context, character, rule, draft));
  fitSpells(rules.spells, rule, character);
  campaign.characters[character.id] = character;
  return { character, working };
}

export function createCharacter(context: Context, draft: Draft): Character {
  const { character, working } = rollCharacter(context, draft);
  giveKit(context, character, draft.weapon);
  working.push(...fillPurse(context, character, draft.shops));
  context.log({
    who: character.name,
    did: 'joins',
    what: `the party: ${character.race} ${character.classId}, ${character.maxHp} hit points`,
    why: working.join(' · ') || undefined,
    warning: objectionsTo(context.rules.party, character).join(' ') || undefined,
  });
  recordMilestone(context, 'New characters', true);
  return character;
}

const COMMONER_HIT_POINTS = '1d4';

/** One who fights is a fighter of level 1. The others are plain folk. None brings any money. */
export function hire(context: Context, { role, dailyWage, share, fights }: HirelingRole): Character {
  const { dice, log } = context;
  const hitPoints = fights ? undefined : rolled(dice, COMMONER_HIT_POINTS).total;
  const draft = { race: 'human', classId: 'fighter', alignment: 'neutral', languages: [], hitPoints };
  const { character, working } = rollCharacter(context, draft);
  character.hireling = { role, dailyWage, share, fights, owed: dailyWage };
  if (fights) giveKit(context, character, 'spear');
  log({ who: character.name, did: 'is hired', what: `as a ${role}`, why: working.join(' · ') });
  return character;
}
