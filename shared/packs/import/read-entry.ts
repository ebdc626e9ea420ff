import type { Problem } from '../import-result';
import { type Monster, monsterSchema } from '../monster';
import type { Conventions } from './conventions';
import type { Entry } from './entry';
import { readArmorClass } from './fields/armor-class';
import { readAttacks } from './fields/attacks';
import { leadingDice } from './fields/dice';
import { readExperience } from './fields/experience';
import { hitDiceForPoints, readHitDice } from './fields/hit-dice';
import { guessKind } from './fields/kind';
import { readMorale } from './fields/morale';
import { readSave } from './fields/save';
import { readAttackBonus, readThac0 } from './fields/to-hit';
import type { Field } from './labels';
import { withPowers } from './powers';
import { isNothing, quote } from './tidy';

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

/** Reads an entry's optional fields, reporting those that fail and keeping every word that no number holds. */
class FieldReader {
  readonly kept: string[] = [];

  constructor(
    private readonly entry: Entry,
    private readonly problems: Problem[],
  ) {}

  report(field: Field, message: string): void {
    const { name, places, where } = this.entry;
    this.problems.push({ where: places[field] ?? where, message: `${name}: ${message}` });
  }

  keep(field: Field, title: string): void {
    const text = this.entry.fields[field];
    if (text) this.kept.push(`${title}: ${text}`);
  }

  read<T extends object>(field: Field, title: string, reader: (text: string) => T | null): T | undefined {
    const text = this.entry.fields[field] ?? '';
    const reading = text === '' ? null : reader(text);
    if (!reading && isNothing(text)) return undefined;
    if (!reading) this.report(field, `${title} ${quote(text)} could not be read. Its words are kept in the notes.`);
    if (!reading || ('saysMore' in reading && reading.saysMore)) this.keep(field, title);
    return reading ?? undefined;
  }
}

function armorClassOf(reader: FieldReader, conventions: Conventions): Monster['armorClass'] {
  const { lone, ...stated } = reader.read('armorClass', 'Armour class', readArmorClass) ?? {};
  const ascending = reader.read('ascendingArmorClass', 'Ascending armour class', readArmorClass)?.lone;
  const descending = reader.read('descendingArmorClass', 'Descending armour class', readArmorClass)?.lone;
  const armorClass: NonNullable<Monster['armorClass']> = {
    ...stated,
    ...(ascending !== undefined && { ascending }),
    ...(descending !== undefined && { descending }),
  };
  if (lone !== undefined && (ascending ?? descending) !== undefined) {
    armorClass[ascending === undefined ? 'ascending' : 'descending'] ??= lone;
  } else if (lone !== undefined) {
    const plainly = lone >= 11 ? 'ascending' : lone <= 7 ? 'descending' : conventions.armorClass;
    const direction = conventions.armorClassChosen ? conventions.armorClass : plainly;
    armorClass[direction] = lone;
    if (direction !== conventions.armorClass) {
      reader.report('armorClass', `Armour class ${lone} is read as ${direction}, unlike the rest of the file.`);
    }
  }
  const sum = (armorClass.ascending ?? NaN) + (armorClass.descending ?? NaN);
  if (sum === 19) armorClass.base = 19;
  if (sum < 19 || sum > 20) {
    reader.report('armorClass', `The two armour classes add up to ${sum}, not 19 or 20, so one may be wrong.`);
  }
  return Object.keys(armorClass).length > 0 ? armorClass : undefined;
}

function attacksOf(reader: FieldReader, { fields }: Entry): Pick<Monster, 'routines' | 'weaponUse'> {
  const [attacks = '', damage = ''] = [fields.attacks, fields.damage].map((text = '') => (isNothing(text) ? '' : text));
  const { routines, weaponUse, doubtful } = readAttacks(attacks, damage);
  if (doubtful) {
    const stated = [attacks && `attacks ${quote(attacks)}`, damage && `damage ${quote(damage)}`].filter(Boolean);
    const message = `Not every attack could be given its damage from ${stated.join(' and ')}. The words are kept in the notes.`;
    reader.report(attacks ? 'attacks' : 'damage', message);
    reader.keep('attacks', 'Attacks');
    reader.keep('damage', 'Damage');
  }
  return { routines, weaponUse };
}

function readHitPoints(text: string): { hitPoints: string; saysMore: boolean; several: boolean } | null {
  const found = leadingDice(text);
  return found && { hitPoints: found.dice, saysMore: found.rest !== '', several: /^[,/] ?\d/.test(found.rest) };
}

/** The monster that an entry describes, or null, with the reason added to the problems. */
export function readEntry(entry: Entry, id: string, conventions: Conventions, problems: Problem[]): Monster | null {
  const { name, where, fields } = entry;
  const reader = new FieldReader(entry, problems);
  const written = fields.hitDice ?? '';
  const points = reader.read('hitPoints', 'Hit points', readHitPoints);
  const dice = isNothing(written) ? hitDiceForPoints(points?.hitPoints ?? '') : readHitDice(written);
  if (!dice) {
    const message = isNothing(written)
      ? `${name} has no hit dice`
      : `${name} has no usable hit dice: ${quote(written)} is not like 3, 2+1, 1/2 or 1d4 hp`;
    problems.push({ where: entry.places.hitDice ?? where, message });
    return null;
  }
  if (dice.saysMore) reader.keep('hitDice', 'Hit dice');

  const thac0 = reader.read('thac0', 'THAC0', readThac0);
  const save = isNothing(fields.save ?? '') ? undefined : reader.read('save', 'Save', readSave);
  const morale = reader.read('morale', 'Morale', readMorale);
  const experience =
    reader.read('xp', 'Experience', readExperience) ??
    reader.read('levelAndXp', 'Level and experience', (text) => readExperience(text, true));
  const monster: Monster = {
    id,
    name,
    kind: fields.kind?.toLowerCase() || guessKind(name),
    armorClass: armorClassOf(reader, conventions),
    hitDice: dice.hitDice,
    // "hp 4, 3, 3" are those of one room's monsters, not of their kind.
    hitPoints: points && !points.several ? points.hitPoints : dice.hitPoints,
    thac0: thac0?.thac0,
    attackBonus:
      reader.read('attackBonus', 'Attack bonus', readAttackBonus)?.attackBonus ??
      thac0?.attackBonus ??
      dice.attackBonus,
    save: save?.save,
    saveAs: save?.saveAs,
    ...attacksOf(reader, entry),
    morale: morale && { score: morale.score, scale: morale.scale ?? conventions.morale },
    xp: experience?.xp,
    convertedFrom: entry.convertedFrom,
    filledIn: dice.estimated || entry.hitDiceAssumed ? ['hitDice'] : undefined,
    sourceText: entry.sourceText.slice(0, LONGEST_PROSE),
  };
  for (const field of WORDS) if (!isNothing(fields[field] ?? '')) monster[field] = fields[field];
  const notes = [reader.kept.join('\n'), entry.notes].filter(Boolean).join('\n\n');
  if (notes) monster.notes = notes.slice(0, LONGEST_PROSE);

  const checked = monsterSchema.safeParse(
    Object.fromEntries(Object.entries<unknown>(withPowers(monster)).filter(([, value]) => value !== undefined)),
  );
  const issue = checked.error?.issues[0];
  if (issue) problems.push({ where, message: `${name} is left out. ${issue.path.join('.')}: ${issue.message}` });
  return checked.data ?? null;
}
