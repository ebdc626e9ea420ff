import { explainRefusal } from '../../base/refusals';
import { quote } from '../../base/words';
import { type Monster, monsterSchema } from '../../model/content/monster';
import { withGuesses } from '../../packs/guess/monster';
import { guessKind } from '../../packs/guess/name';
import { accountForAttacks } from './account/attacks';
import { audit, type FileContext } from './account/audit';
import { EntryAccount } from './account/entry-account';
import type { Conventions } from './conventions';
import type { RawStatBlock } from './entry';
import { readArmorClass } from './fields/armor-class';
import { readAttacks } from './fields/attacks';
import { type ExperienceReading, readExperience } from './fields/experience';
import { readHabitat } from './fields/habitat';
import { hitDiceForPoints, type HitDiceReading, readHitDice } from './fields/hit-dice';
import { type HitPointsReading, readHitPoints } from './fields/hit-points';
import { readMorale, readMoraleModifier } from './fields/morale';
import type { FieldResult } from './fields/reading';
import { readSave } from './fields/save';
import { readAttackBonus, readThac0 } from './fields/to-hit';
import type { Field } from './labels';
import { powersWithDoubts } from './powers';
import type { Problem } from './result';
import { isNothing } from './tidy';

const WORDS = [
  'movement',
  'numberAppearing',
  'treasure',
  'alignment',
  'size',
  'intelligence',
  'specialAttacks',
  'specialDefenses',
] as const;
const LONGEST_PROSE = 100_000;
/** These leave the value to the game's own tables, as a silent source does. */
const BY_HIT_DICE = /^(?:(?:by|as|per) (?:hd|hit dice)|(?:varies|variable|depends on)\D*)\.?$/i;

function armorClassOf(account: EntryAccount, conventions: Conventions): Monster['armorClass'] {
  const { lone, descending: down, ascending: up, base, note } = account.read('armorClass', readArmorClass) ?? {};
  const ascending = account.read('ascendingArmorClass', readArmorClass)?.lone;
  const descending = account.read('descendingArmorClass', readArmorClass)?.lone;
  const armorClass: NonNullable<Monster['armorClass']> = withoutBlanks({
    descending: descending ?? down,
    ascending: ascending ?? up,
    base,
    note,
  });
  if (lone !== undefined && (ascending ?? descending) !== undefined) {
    armorClass[ascending === undefined ? 'ascending' : 'descending'] ??= lone;
  } else if (lone !== undefined && conventions.armorClass === 'from-zero') {
    Object.assign(armorClass, { descending: 9 - lone, ascending: 10 + lone });
  } else if (lone !== undefined && conventions.armorClass !== 'from-zero') {
    const plainly = lone >= 11 ? 'ascending' : lone <= 7 ? 'descending' : conventions.armorClass;
    const direction = conventions.armorClassChosen ? conventions.armorClass : plainly;
    armorClass[direction] = lone;
    if (direction !== conventions.armorClass) {
      account.doubt('armorClass', `Armour class ${lone} is read as ${direction}, unlike the rest of the file.`);
    }
  }
  const sum = (armorClass.ascending ?? NaN) + (armorClass.descending ?? NaN);
  if (sum === 19) armorClass.base = 19;
  if (sum < 19 || sum > 20) {
    account.doubt('armorClass', `The two armour classes add up to ${sum}, not 19 or 20, so one may be wrong.`);
  }
  return Object.keys(armorClass).length > 0 ? armorClass : undefined;
}

function withoutBlanks<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}

function hitDiceOf(account: EntryAccount, points: HitPointsReading | undefined): HitDiceReading | null {
  const written = account.entry.fields.hitDice ?? '';
  const dice = isNothing(written) ? hitDiceForPoints(points?.first ?? '') : readHitDice(written);
  if (dice) account.settle(isNothing(written) ? 'hitPoints' : 'hitDice', dice);
  if (dice?.guess) account.keep('hitDice');
  return dice;
}

/** Reads a field that the game can work out from the hit dice. */
function derivable<T extends FieldResult>(
  account: EntryAccount,
  field: Field,
  reader: (text: string) => T | null,
): T | undefined {
  if (!BY_HIT_DICE.test(account.entry.fields[field] ?? '')) return account.read(field, reader);
  account.keep(field);
  return undefined;
}

function toHitOf(account: EntryAccount): Pick<Monster, 'thac0' | 'attackBonus'> {
  const thac0 = derivable(account, 'thac0', readThac0);
  const bonus = derivable(account, 'attackBonus', readAttackBonus);
  return { thac0: thac0?.thac0, attackBonus: bonus?.attackBonus ?? thac0?.attackBonus };
}

function experienceOf(account: EntryAccount): ExperienceReading | undefined {
  const plain = derivable(account, 'xp', readExperience);
  const withLevel = derivable(account, 'levelAndXp', (text) => readExperience(text, true));
  if (plain && withLevel && plain.xp !== withLevel.xp)
    account.leave('levelAndXp', account.entry.fields.levelAndXp ?? '');
  return plain ?? withLevel;
}

/** The monster that an entry describes and the account of its reading, or null, with the reason added to the problems. */
export function readEntry(
  entry: RawStatBlock,
  id: string,
  file: { readonly conventions: Conventions; readonly context: FileContext },
  problems: Problem[],
): { monster: Monster; account: EntryAccount } | null {
  const { name, where, fields } = entry;
  const account = new EntryAccount(entry);
  const points = account.read('hitPoints', readHitPoints);
  const dice = hitDiceOf(account, points);
  if (!dice) {
    const written = fields.hitDice ?? '';
    const message = isNothing(written)
      ? `${name} has no hit dice`
      : `${name} has no usable hit dice: ${quote(written)} is not like 3, 2+1, 1/2 or 1d4 hp`;
    problems.push({ where: entry.places.hitDice ?? where, message });
    return null;
  }
  account.keep('level');

  const { thac0, attackBonus } = toHitOf(account);
  const save = isNothing(fields.save ?? '') ? undefined : account.read('save', readSave);
  const usual = file.conventions.morale;
  const morale = account.read('morale', usual === 'modifier' ? readMoraleModifier : readMorale);
  const experience = experienceOf(account);
  const [attacks = '', damage = ''] = [fields.attacks, fields.damage].map((text = '') => (isNothing(text) ? '' : text));
  const { routines, weaponUse, doubtful } = readAttacks(attacks, damage);
  const read: Monster = {
    id,
    name,
    kind: fields.kind?.toLowerCase() || guessKind(name),
    armorClass: armorClassOf(account, file.conventions),
    hitDice: dice.hitDice,
    hitPoints: points?.hitPoints ?? dice.hitPoints,
    thac0,
    attackBonus: attackBonus ?? dice.attackBonus,
    save: save?.save,
    saveAs: save?.saveAs,
    routines,
    weaponUse,
    morale: morale && { score: morale.score, scale: morale.scale ?? (usual === '2d10' ? usual : '2d6') },
    xp: experience?.xp,
    xpPerHp: experience?.xpPerHp,
    convertedFrom: entry.convertedFrom,
    filledIn: dice.estimated || entry.hitDiceAssumed ? ['hitDice'] : undefined,
    notes: entry.notes.slice(0, LONGEST_PROSE),
    sourceText: entry.sourceText.slice(0, LONGEST_PROSE),
  };
  for (const field of WORDS) if (!isNothing(fields[field] ?? '')) read[field] = fields[field];

  const { monster, doubts } = powersWithDoubts(read, entry.ownNotes?.slice(0, LONGEST_PROSE));
  account.doubts.push(...doubts.map((doubt) => ({ ...doubt, where })));
  accountForAttacks(account, monster, doubtful);
  audit(account, monster, file.context);
  const notes = [[...account.kept].join('\n'), monster.notes].filter(Boolean).join('\n\n');
  const checked = monsterSchema.safeParse(
    withoutBlanks({
      ...withGuesses(monster),
      ...readHabitat(notes),
      notes: notes.slice(0, LONGEST_PROSE) || undefined,
    }),
  );
  if (checked.success) return { monster: checked.data, account };
  problems.push({ where, message: `${name} is left out. ${explainRefusal(checked.error)}` });
  return null;
}
