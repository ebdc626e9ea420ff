import { InputError } from '../../base/errors';
import { signed } from '../../base/words';
import { formatDice } from '../../dice/expression';
import { parseDice } from '../../dice/parse';
import { rollNeeded } from '../../engine/combat/matchup';
import { overrideStat } from '../../engine/combat/stat-overrides';
import { wornOf } from '../../engine/items/carrying';
import type { Character, Stats } from '../../model/campaign/creature';
import type { Item } from '../../model/content/item';
import type { Ruleset } from '../../rules/api/ruleset';
import { numbersIn, type Stated } from './numbers';

const ASCENDING_UNARMORED = 10;

/** A written number is stored only where the rules give another, so that the sheet follows new gear and levels. */
export function reconcile(
  rules: Ruleset,
  character: Character,
  stated: Stated,
  damage: ReadonlyMap<Item, string>,
): string[] {
  return [
    ...reconcileArmor(rules, character, stated.armor ?? wholeArmor(rules, character, stated.suitArmor)),
    ...reconcileDamage(rules, character, stated.damage, damage),
    ...reconcileAttack(rules, character, stated),
    ...checkDerived(rules, character, stated),
  ];
}

function shown({ sheet }: Ruleset, character: Character, stat: keyof Stats): number | undefined {
  const figure = sheet.figures(character).find((each) => each.stat === stat);
  return figure && Number(figure.value);
}

/** The number beside a suit is the wearer's, unless the suit alone gives it. */
function wholeArmor(rules: Ruleset, character: Character, beside: number | undefined): string | undefined {
  if (beside === undefined || character.gear.some(({ traits }) => traits?.armorClass?.atWorst === beside))
    return undefined;
  const suit = wornOf(character, 'armor');
  const isOwn = [suit, suit && { ...suit, bonus: undefined }].some((each) => {
    const alone = each && shown(rules, { ...character, abilities: {}, gear: [each] }, 'armorClass');
    return alone !== undefined && [alone, (rules.sheet.ascendingFrom ?? NaN) - alone].includes(beside);
  });
  return isOwn ? undefined : `AC ${beside}`;
}

/** A lone number on the far side of no armour at all is counted the other way, as "AC 15" is where 9 is unarmoured. */
function turnedOver(rules: Ruleset, character: Character, written: number): number | undefined {
  const from = rules.sheet.ascendingFrom;
  if (from !== undefined) return written < ASCENDING_UNARMORED - 1 ? from - written : undefined;
  const bare = { ...character, classId: rules.party.index.commonClass.id, careers: undefined, abilities: {}, gear: [] };
  const unarmored = shown(rules, bare, 'armorClass') ?? ASCENDING_UNARMORED;
  return written > ASCENDING_UNARMORED ? unarmored + ASCENDING_UNARMORED - written : undefined;
}

function reconcileArmor(rules: Ruleset, character: Character, written: string | undefined): string[] {
  if (written === undefined) return [];
  const { sheet } = rules;
  const derived = sheet.armorLabel(character);
  const isArmored = sheet.armorLabel({ ...character, gear: [] }) !== derived;
  if (sheet.armorIsDice) {
    try {
      const { armorDie, soak } = sheet.readArmor(written);
      Object.assign(character.stats, { armorDie, soak });
      if (!wornOf(character, 'armor')) return [];
    } catch (error) {
      if (error instanceof InputError) return [`"${written}" is not used. ${error.message}`];
      throw error;
    }
    if (sheet.armorLabel(character) === derived) overrideStat(character.stats, 'armorDie', '', sheet);
  } else {
    const [descending, ascending = descending] = numbersIn(written);
    const wanted = sheet.ascendingFrom === undefined ? descending : ascending;
    const own = shown(rules, character, 'armorClass');
    if (wanted === own) return [];
    const turned = wanted !== undefined && ascending === descending ? turnedOver(rules, character, wanted) : undefined;
    if (turned !== undefined) {
      if (turned !== own) overrideStat(character.stats, 'armorClass', String(turned), sheet, character);
      const taken = `${written} is counted the other way here, so it is taken as ${sheet.armorLabel(character)}.`;
      return [isArmored && turned !== own ? `${taken} The gear and scores give ${derived}.` : taken];
    }
    overrideStat(character.stats, 'armorClass', String(wanted), sheet, character);
  }
  const now = sheet.armorLabel(character);
  return isArmored && now !== derived ? [`${now} is kept as written, though the gear and scores give ${derived}.`] : [];
}

function reconcileDamage(
  { sheet }: Ruleset,
  character: Character,
  labelled: string | undefined,
  beside: ReadonlyMap<Item, string>,
): string[] {
  const held = wornOf(character, 'weapon');
  const usual = (weapon: Item): (string | undefined)[] => {
    const holding = { ...character, gear: [{ ...weapon, worn: true }], weapon: { name: weapon.name, ranged: false } };
    return [weapon.damage, sheet.attacksOf(holding)[0]?.damage];
  };
  const doubts = [...beside].flatMap(([item, dice]) =>
    item === held || usual(item).includes(dice)
      ? []
      : `The ${item.name} is written with ${dice}, and deals ${usual(item)[1] ?? 'nothing'} before any bonus for Strength.`,
  );
  const written = labelled ?? (held && beside.get(held));
  const dice = written && formatDice(parseDice(written));
  if (dice && !(held && usual(held).includes(dice))) character.stats.damage = dice;
  return doubts;
}

/** The face that hits armour class 0, judged from one in the middle of the table. */
function faceToHit(rules: Ruleset, character: Character): number {
  const [attack = { name: 'fists' }] = rules.sheet.attacksOf(character);
  return rollNeeded(rules, character, { ...character, gear: [], stats: { armorClass: 5 } }, attack).face + 5;
}

/** A sheet's bonus to hit may already hold the weapon's, and in a game that counts upward the level's too. */
function reconcileBonus(rules: Ruleset, character: Character, written: number): string[] {
  const table = shown(rules, character, 'thac0');
  if (table === undefined) {
    character.stats.attackBonus = written;
    return [];
  }
  const plain = { ...character, abilities: {}, gear: [], stats: { attackBonus: 0 } };
  const novice = { ...plain, level: 1, careers: undefined };
  const [own, byLevel] = [
    faceToHit(rules, plain) - faceToHit(rules, character),
    faceToHit(rules, novice) - faceToHit(rules, plain),
  ];
  if ([own, own + byLevel, byLevel || own].includes(written)) return [];
  character.stats.attackBonus = written;
  const total = faceToHit(rules, novice) - faceToHit(rules, character);
  return total === written
    ? []
    : [
        `${signed(written)} to hit is kept in place of Strength’s. With the level and the weapon, it comes to ${signed(total)}.`,
      ];
}

function reconcileSave(rules: Ruleset, character: Character, written: number): string[] {
  const own = shown(rules, character, 'save');
  if (written === own) return [];
  if (own === undefined && rules.sheet.armorIsDice) return [`A save of ${written} is not used in this game.`];
  character.stats.save = written;
  return own === undefined ? [`The one save of ${written} is kept as written, in place of all the table’s.`] : [];
}

/** A sheet's THAC0 is the table's, or the table's with Strength and the weapon's bonus taken off. */
function reconcileAttack(rules: Ruleset, character: Character, { thac0, attackBonus, save }: Stated): string[] {
  const doubts: string[] = [];
  if (attackBonus !== undefined) doubts.push(...reconcileBonus(rules, character, attackBonus));
  if (save !== undefined) doubts.push(...reconcileSave(rules, character, save));
  if (thac0 === undefined) return doubts;
  const derived = shown(rules, character, 'thac0');
  if (derived === undefined) return [`THAC0 ${thac0} is not used in this game.`];
  const from = rules.sheet.ascendingFrom;
  const table = from === undefined ? derived : from - derived;
  if (thac0 === table || thac0 === faceToHit(rules, character)) return doubts;
  character.stats.thac0 = thac0;
  return [`THAC0 ${thac0} is kept as written, though the table gives ${table}. Bonuses to hit count on top of it.`];
}

/** Saves and movement follow from class and load, so a sheet's own are only compared. */
function checkDerived({ sheet, movement }: Ruleset, character: Character, stated: Stated): string[] {
  const saves = sheet.figures(character).flatMap(({ check, value }) => (check ? parseInt(value, 10) : []));
  const feet = movement.feetPerRound(character);
  const sorted = (numbers: readonly number[]): string => numbers.toSorted((a, b) => a - b).join();
  return [
    stated.saves.length > 0 &&
      sorted(stated.saves) !== sorted(saves) &&
      `The saves are the table’s ${saves.join('/')}, not the written ${stated.saves.join('/')}.`,
    stated.movement !== undefined &&
      ![feet, feet * 3, feet / 10].includes(stated.movement) &&
      `Movement is ${feet} ft a round by the load, not the written ${stated.movement}.`,
  ].filter((doubt) => doubt !== false);
}
