import { InputError } from '../../base/errors';
import { plural } from '../../base/words';
import { tryParseDice } from '../../dice/parse';
import type { ClassRule, RaceRule } from '../../rules/api/classes';
import type { NpcPartyRule, PartyRules } from '../../rules/api/party';
import { findByTypedName, namesOf } from '../party/classes';

/** What a row calls the party that suits the place. */
export const ANY_PARTY = 'NPC party';

const ANY_CLASS = /^adventurers?$/i;
const SOME_OF_A_CLASS = /^(\S+) (.+?) of level (\S+)$/i;

/** One of some parties, or a number of one class. With no `classId`, each has any class. */
export type WantedNpcs =
  | { readonly parties: readonly NpcPartyRule[] }
  | { readonly count: string; readonly level: string; readonly classId?: string };

/** Reads "NPC party", "Expert adventurers", "a cleric of level 1d6+5" or "1d4 fighters of level 2". */
export function readNpcs({ classes, npcs }: PartyRules, text: string): WantedNpcs | undefined {
  const words = text.trim().toLowerCase();
  const parties = (npcs.encounters?.parties ?? []).filter(({ name, fromLevel }) =>
    words === ANY_PARTY.toLowerCase() ? fromLevel !== undefined : name.toLowerCase() === words,
  );
  if (parties.length > 0) return { parties };
  const [, many = '', kind = '', level = ''] = SOME_OF_A_CLASS.exec(words) ?? [];
  const count = many === 'a' || many === 'an' ? '1' : many;
  if (!tryParseDice(count) || !tryParseDice(level)) return undefined;
  const rule = findByTypedName(classes, kind) ?? classes.find((each) => namesOf(each).map(plural).includes(kind));
  return rule || ANY_CLASS.test(kind) ? { count, level, classId: rule?.id } : undefined;
}

/** The class or race in a row of a table that the referee can edit. */
export function namedInRow<Rule extends ClassRule | RaceRule>(
  rules: readonly Rule[],
  text: string,
  title: string,
): Rule {
  const rule = findByTypedName(rules, text.trim());
  if (!rule) throw new InputError(`${title} has a row for ${text}, which is not in this game.`);
  return rule;
}
