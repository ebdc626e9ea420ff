import { counted } from '../../base/words';
import { newId } from '../../model/campaign/campaign';
import type { Character } from '../../model/campaign/creature';
import type { ItemTemplate } from '../../model/content/item';
import type { ClassRule } from '../../rules/api/classes';
import type { CommandContext } from '../../rules/api/context';
import type { HirelingRole } from '../../rules/api/party';
import type { Ruleset } from '../../rules/api/ruleset';
import { give, wornOf } from '../items/carrying';
import { cashOf, pay, receive } from '../items/coins';
import { priceOf } from '../items/store';
import { careersOf, changeCareer } from './careers';
import { pickSome, rolled } from './chance';
import { raceAndClassText, classesIn, findRace, hasProcedure, objectionsTo } from './classes';
import { type CharacterDraft, characterFromDraft } from './draft';
import { MONTH } from './estate';
import { rollNewLevel } from './levels';
import { recordMilestone } from './milestones';
import { moneyText } from './paying';
import { pointObjections } from './scores';
import { chooseCantrips, fitSpells, studySpells } from './spellbook';

function rollSkillsAndLanguages(
  { rules, dice }: CommandContext,
  character: Character,
  literacy: number | undefined,
  draft: CharacterDraft,
): string[] {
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
  const learnt = draft.languages ?? pickSome(dice, foreign, languages?.extra(character) ?? 0);
  const tried = [...new Set([...native, ...learnt])].map((name) => ({ name, face: literacy ? dice.roll(100) : 0 }));
  character.languages = tried.map(({ name, face }) => ({ name, literate: face <= (literacy ?? 100) }));
  if (literacy)
    working.push(`reads on ${literacy} or less: ${tried.map(({ name, face }) => `${name} ${face}`).join(', ')}`);
  return working;
}

/** Makes a starting item, in the quality that the game gives to beginners if the item comes in it. */
function makeStartingItem({ items, party }: Ruleset, name: string): ItemTemplate {
  const plain = items.make(name);
  const beginnersName = `${party.creation.make ?? ''} ${name}`;
  return items.makesOf(plain).includes(beginnersName) ? items.make(beginnersName) : plain;
}

function giveKit({ rules }: CommandContext, character: Character, names: readonly string[]): void {
  const kits = classesIn(rules.party, character.classId).flatMap(({ kit }) => kit);
  for (const name of [...names, ...new Set(kits), ...rules.party.creation.kit]) {
    give(character, makeStartingItem(rules, name), { worn: true });
  }
}

/** The items that a new character's classes would buy. Armour is included only if all of the classes can wear it. */
function shoppingOf(rules: Ruleset, classes: readonly ClassRule[]): ItemTemplate[] {
  const wanted = classes.flatMap(({ shopping = [] }, index) =>
    shopping.filter((name) => !classes.slice(0, index).some((earlier) => earlier.shopping?.includes(name))),
  );
  return wanted.flatMap((name) => {
    const item = makeStartingItem(rules, name);
    const isArmor = item.kind === 'armor' || item.kind === 'shield';
    return isArmor && !classes.every((rule) => hasProcedure(rule, 'borrows-armour') || rule.shopping?.includes(name))
      ? []
      : item;
  });
}

function rollMoneyAndShop(
  { rules, dice }: CommandContext,
  character: Character,
  arms: readonly string[],
  shops = true,
): string[] {
  const { items, party } = rules;
  const { creation } = party;
  const classes = classesIn(party, character.classId);
  const purse = creation.rollPurse?.(dice, classes) ?? (creation.money === null ? null : rolled(dice, creation.money));
  if (!purse) return [];
  receive(character, purse.total, items);
  if (creation.rollPurse) for (const name of arms) pay(character, priceOf(makeStartingItem(rules, name), items), items);
  let armored = false;
  for (const item of shops ? shoppingOf(rules, classes) : []) {
    const price = priceOf(item, items);
    if (price > cashOf(character, items) || (armored && item.kind === 'armor')) continue;
    pay(character, price, items);
    give(character, item, { worn: item.kind !== 'weapon' || !creation.rollPurse || !wornOf(character, 'weapon') });
    armored ||= item.kind === 'armor';
  }
  const spent = purse.total - cashOf(character, items);
  return [`money ${purse.why}${spent > 0 ? `, of which ${moneyText(rules, spent)} on gear` : ''}`];
}

/** Rolls a character's hit points afresh, one level at a time, and returns the explanation. */
export function rollLevels(context: Pick<CommandContext, 'rules' | 'rollerDice'>, character: Character): string {
  const { party } = context.rules;
  const { level: top } = character;
  const goals = careersOf(party.classes, character);
  for (const { classId } of goals) changeCareer(character, classId, { level: 1 });
  const first = party.rollHitPoints(context.rollerDice, character, careersOf(party.classes, character), null);
  const working = [first.why];
  character.maxHp = first.total;
  for (let level = 2; level <= top; level++) {
    for (const { classId } of goals.filter((goal) => goal.level >= level)) {
      changeCareer(character, classId, { level });
      working.push(rollNewLevel(context, character, classId));
    }
  }
  return `hit points ${working.join('; ')}`;
}

function rollCharacter(
  context: CommandContext,
  draft: CharacterDraft,
): { character: Character; arms: string[]; working: string[] } {
  const { campaign, rules, dice } = context;
  const { classes } = rules.party;
  const taken = Object.values(campaign.characters).map(({ name }) => name);
  const { character, weapon, working } = characterFromDraft(rules.party, context, draft, taken);
  character.id = newId(campaign);
  if (draft.hitPoints === undefined) working.push(rollLevels(context, character));
  character.hp = character.maxHp;
  working.push(...rollSkillsAndLanguages(context, character, careersOf(classes, character)[0]?.rule.literacy, draft));
  working.push(...studySpells(dice, rules.spells, classes, character, draft.known));
  character.spells.known.push(...(draft.known ?? []));
  chooseCantrips(rules.spells, classes, character);
  fitSpells(rules.spells, classes, character);
  campaign.characters[character.id] = character;
  return { character, arms: weapon === undefined ? [] : [weapon], working };
}

export function createCharacter(context: CommandContext, draft: CharacterDraft): Character {
  const { character, arms, working } = rollCharacter(context, draft);
  const { points } = context.rules.party.creation;
  giveKit(context, character, arms);
  working.push(...rollMoneyAndShop(context, character, arms, draft.shops));
  const overspent = points && draft.abilities ? pointObjections(points, draft.abilities) : [];
  context.log({
    kind: 'arrival',
    who: character.name,
    did: 'joins',
    what: `the party: ${raceAndClassText(context.rules.party, character)}, ${counted(character.maxHp, 'hit point')}`,
    why: working.join(' · ') || undefined,
    warning: [...overspent, ...objectionsTo(context.rules.party, character)].join(' ') || undefined,
  });
  recordMilestone(context, 'New characters', true);
  return character;
}

const COMMONER_HIT_POINTS = '1d4';

/**
 * Creates a hireling with no money. One who fights is a level 1 member of the common class, and any other has 1d4 hit
 * points.
 */
export function hire(context: CommandContext, terms: HirelingRole): Character {
  const { campaign, dice, log } = context;
  const { role, dailyWage, monthlyWage, share, fights, kit = [] } = terms;
  const hitPoints = fights ? undefined : rolled(dice, COMMONER_HIT_POINTS).total;
  const { commonRace, commonClass } = context.rules.party.index;
  const draft = {
    race: commonRace.id,
    classId: commonClass.id,
    alignment: 'neutral',
    languages: [],
    hitPoints,
    weapon: 'spear',
  };
  const { character, arms, working } = rollCharacter(context, draft);
  const monthly = monthlyWage !== undefined && { monthlyWage, payday: campaign.clock + MONTH };
  character.hireling = { role, dailyWage, share, fights, owed: dailyWage + (monthlyWage ?? 0), ...monthly };
  if (fights) giveKit(context, character, [...arms, ...kit]);
  log({ kind: 'arrival', who: character.name, did: 'is hired', what: `as a ${role}`, why: working.join(' · ') });
  return character;
}
