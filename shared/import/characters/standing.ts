import { grouped } from '../../base/words';
import { setCareers } from '../../engine/party/careers';
import { findClass } from '../../engine/party/classes';
import type { Character } from '../../model/campaign/creature';
import type { Hireling } from '../../model/campaign/party';
import type { Ruleset } from '../../rules/api/ruleset';
import type { Stated } from './numbers';
import { anyOf, type Remainder } from './remainder';
import type { WrittenClass } from './written-class';

const ALIGNMENT_LETTERS: Readonly<Record<string, string>> = {
  l: 'lawful',
  n: 'neutral',
  c: 'chaotic',
  g: 'good',
  e: 'evil',
};
const FOLLOWERS = ['retainer', 'henchman', 'henchwoman', 'hireling', 'companion'];

/** Without experience, a class has the least for its level. Without a level, it has the one that its experience earns. */
export function setLevels(
  { party }: Ruleset,
  character: Character,
  writtenClass: WrittenClass,
  { level, xp }: Stated,
): string[] {
  const { classIds, levels } = writtenClass;
  const doubts: string[] = [];
  const careers = classIds.map((classId, at) => {
    const needed = findClass(party.classes, classId)?.experience ?? [0];
    const [total] = xp;
    const earned = xp.length === classIds.length ? xp[at] : total && Math.floor(total / classIds.length);
    const stated =
      classIds.length === 1 && levels.length > 1 ? Math.max(...levels) : (levels[at] ?? levels[0] ?? level);
    const reached = stated ?? needed.findLastIndex((least) => least <= (earned ?? 0)) + 1;
    const least = needed[reached - 1] ?? needed.at(-1) ?? 0;
    if (earned !== undefined && earned < least)
      doubts.push(`${grouped(earned)} XP is short of the ${grouped(least)} that a level ${reached} ${classId} needs.`);
    return { classId, level: reached, xp: earned ?? least };
  });
  setCareers(character, careers);
  return doubts;
}

/** "lawful good", "AL CN", "Alignment: Law". */
export function takeAlignment({ party }: Ruleset, rest: Remainder, doubts: string[]): string {
  const whole = String.raw`(?:lawful|chaotic|neutral|true)[ /-](?:good|evil|neutral)|lawful|chaotic|neutral`;
  const [written] = rest.take(
    String.raw`(?:al|align(?:ment)?)\.?:? ?(${whole}|law|chaos|neutrality|[lnc][gne]?)|(?<=(?:^|[,;(\n]) ?)(${whole}|[lnc][gne]|n)(?= ?(?:[,;.)\n]|$))|(${whole})(?= ?(?:[,;.)\n]|$))`,
  );
  if (written === undefined) return '';
  const text = written.toLowerCase().replace(/^true./, '');
  const letters = text.length <= 2 ? text.split('') : text.split(/[ /-]/).map((word) => word.charAt(0));
  const words = [...new Set(letters.map((letter) => ALIGNMENT_LETTERS[letter] ?? letter))];
  const listed = [words.join(' '), words[0], `${words[0] ?? ''} neutral`].find((each) =>
    party.alignments.includes(each ?? ''),
  );
  if (listed && listed !== words.join(' ')) doubts.push(`"${written}" is taken as ${listed}.`);
  return listed ?? words.join(' ');
}

/** A follower that the game has no terms for gets those of whoever takes a share. */
export function takeHireling({ party: { hirelings } }: Ruleset, rest: Remainder, role?: string): Hireling | null {
  const [written = role] = rest.take(`(?:an? )?(${anyOf([...hirelings.map((each) => each.role), ...FOLLOWERS])})`);
  if (written === undefined) return null;
  const word = written.toLowerCase();
  const terms =
    hirelings.find((each) => each.role === word) ??
    hirelings.find(({ share, fights }) =>
      FOLLOWERS.includes(word) ? share > 0 : share === 0 && fights === /arms|mercenary/.test(word),
    );
  if (!terms) return null;
  const { dailyWage, monthlyWage, share, fights } = terms;
  return { role: word, dailyWage, ...(monthlyWage !== undefined && { monthlyWage }), share, fights, owed: 0 };
}
