import { capitalised, withArticle } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { ClassRule } from '../../rules/api/classes';
import type { PartyRules } from '../../rules/api/party';
import { careersOf } from './careers';

/** The alignments that a class allows. A partial one, such as "good", stands for every alignment that contains it. */
function allowedTo(all: readonly string[], { alignments, features }: ClassRule): readonly string[] {
  const stated = features.findLast(({ procedure }) => procedure === 'other-alignments')?.tags ?? alignments ?? [];
  return all.filter((each) => stated.some((word) => (all.includes(word) ? word === each : each.includes(word))));
}

/** "must be good" or "cannot be lawful good", whichever is shorter. */
function describeDemand(all: readonly string[], allowed: readonly string[]): string {
  const words = [...new Set(all.flatMap((alignment) => alignment.split(' ')))];
  const describe = (some: readonly string[]): string[] => {
    const shared = words.find((word) => all.every((each) => each.includes(word) === some.includes(each)));
    return shared ? [shared] : [...some];
  };
  const [must, cannot] = [describe(allowed), describe(all.filter((each) => !allowed.includes(each)))];
  return must.length <= cannot.length ? `must be ${must.join(' or ')}` : `cannot be ${cannot.join(' or ')}`;
}

/** Why the rules forbid a character's alignment, or null. An alignment that the game does not list is allowed. */
export function alignmentObjection(
  party: PartyRules,
  { classId, alignment }: Pick<Character, 'classId' | 'alignment'>,
): string | null {
  if (party.barsEvil && alignment.endsWith('evil')) return 'The players’ characters cannot be evil.';
  if (!party.alignments.includes(alignment)) return null;
  for (const { rule } of careersOf(party.classes, { classId, level: 1 })) {
    const allowed = allowedTo(party.alignments, rule);
    if (allowed.length === 0 || allowed.includes(alignment)) continue;
    return `${capitalised(withArticle(rule.name.toLowerCase()))} ${describeDemand(party.alignments, allowed)}.`;
  }
  return null;
}

export function allowedAlignments(party: PartyRules, classId: string): string[] {
  return party.alignments.filter((alignment) => !alignmentObjection(party, { classId, alignment }));
}
