import { quote } from '../../../base/words';
import type { Monster } from '../../../model/content/monster';
import type { RawStatBlock } from '../entry';
import type { FieldResult } from '../fields/reading';
import type { Field } from '../labels';
import type { Account, Doubt } from '../result';
import { MEANING_TITLES } from '../tables/meanings';
import { isNothing, trimMarks } from '../tidy';

/** A doubt with its place in the source. */
export interface PlacedDoubt extends Doubt {
  readonly where: string;
}

const MONSTER_FIELDS: Partial<Record<Field, keyof Monster>> = {
  ascendingArmorClass: 'armorClass',
  descendingArmorClass: 'armorClass',
  level: 'hitDice',
  attacks: 'routines',
  damage: 'routines',
  levelAndXp: 'xp',
  other: 'notes',
};

export const hasFigure = (text: string): boolean => /[\d½¼¾]/.test(text);

/** The running account of one entry: what goes to its notes, what no field took, and what is in doubt. */
export class EntryAccount {
  readonly kept = new Set<string>();
  readonly unread: Account['unread'][number][] = [];
  readonly doubts: PlacedDoubt[];

  constructor(readonly entry: RawStatBlock) {
    this.doubts = (entry.doubts ?? []).map((doubt) => ({ ...doubt, where: entry.where }));
  }

  doubt(field: Field | undefined, message: string): void {
    const where = (field && this.entry.places[field]) ?? this.entry.where;
    this.doubts.push({ where, message, ...(field && { field: MONSTER_FIELDS[field] ?? (field as keyof Monster) }) });
  }

  /** Puts a field's words in the notes. */
  keep(field: Field): void {
    const text = this.entry.fields[field];
    if (text) this.kept.add(`${MEANING_TITLES[field]}: ${text}`);
  }

  /** Records words of a field that its value does not hold. */
  leave(field: Field, words: string): void {
    const text = trimMarks(words, ' ,;:./').replace(/^\(([^()]*)\)$/, '$1');
    if (text !== '') this.keep(field);
    if (!hasFigure(text)) return;
    this.unread.push({ text, within: field });
    const whole = `${MEANING_TITLES[field]} ${quote(this.entry.fields[field] ?? '')}`;
    this.doubt(field, `${whole} is read without ${quote(text)}. The whole is kept in the notes.`);
  }

  /** Records whatever a field's reader left over or guessed. */
  settle(field: Field, { rest = '', guess }: FieldResult): void {
    this.leave(field, rest);
    if (guess) this.doubt(field, `${MEANING_TITLES[field]} ${quote(this.entry.fields[field] ?? '')} ${guess}.`);
  }

  /** Reads an optional field. A value that cannot be read is a problem, and its words are kept. */
  read<T extends FieldResult>(field: Field, reader: (text: string) => T | null): T | undefined {
    const text = this.entry.fields[field] ?? '';
    const reading = text === '' ? null : reader(text);
    if (reading) this.settle(field, reading);
    else if (!isNothing(text)) {
      this.keep(field);
      this.unread.push({ text, within: field });
      this.doubt(field, `${MEANING_TITLES[field]} ${quote(text)} could not be read. Its words are kept in the notes.`);
    }
    return reading ?? undefined;
  }
}
