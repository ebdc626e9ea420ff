import { perRecord } from '../base/memo';
import { didYouMean } from '../base/unknown-keys';
import { quote } from '../base/words';
import type { ClassEntry } from '../model/content/class';
import type { Content, KindedEntry } from '../model/content/content';
import { inheritClasses } from '../model/content/inherit';

export function listsCastBy({ id, casting, alsoCasting }: ClassEntry): string[] {
  return [casting, alsoCasting].flatMap((each) => (each ? (each.list ?? id) : []));
}

/** The lists that spells are on, and those that classes cast from. */
export const spellListsIn = perRecord(({ spells, classes }: Content) => ({
  written: new Set(spells.map(({ list }) => list)),
  cast: new Set(inheritClasses(classes).flatMap(listsCastBy)),
}));

/** A spell that nobody casts, or a class with no spells, can be played. It is usually a slip in the list's name. */
export function doubtAboutList({ kind, entry }: KindedEntry, content: Content): string | undefined {
  const { written, cast } = spellListsIn(content);
  const spell = kind === 'spells' ? content.spells.find(({ id }) => id === entry.id) : undefined;
  if (spell && !cast.has(spell.list))
    return `No class casts from the spell list ${quote(spell.list)}.${didYouMean(spell.list, cast)}`;
  const caster = kind === 'classes' ? inheritClasses(content.classes).find(({ id }) => id === entry.id) : undefined;
  const empty = caster && listsCastBy(caster).find((list) => !written.has(list));
  return empty && `No spell is on its list ${quote(empty)}.${didYouMean(empty, written)}`;
}
