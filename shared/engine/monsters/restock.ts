import { boundsOf } from '../../dice/expression';
import type { Campaign } from '../../model/campaign/campaign';
import type { Group } from '../../model/campaign/encounter';
import { hitPointDice } from '../../model/content/hit-dice';
import type { Monster } from '../../model/content/monster';
import { areAlike } from '../../packs/compare';

/** A roll keeps its place between the least and the most. A number that the old dice could not give is the referee's own. */
function hitPointsAs(before: Monster, after: Monster, hp: number): number {
  const [was, now] = [boundsOf(hitPointDice(before)), boundsOf(hitPointDice(after))];
  if (areAlike(was, now) || hp < was.min || hp > Math.max(1, was.max)) return hp;
  const place = was.max === was.min ? 0.5 : (hp - was.min) / (was.max - was.min);
  return Math.min(99_999, Math.max(1, Math.round(now.min + place * (now.max - now.min))));
}

/** Gives a group another stat block. Its creatures keep their names, their wounds and what the referee has typed over. */
export function restock({ wounded }: Pick<Campaign, 'wounded'>, group: Group, after: Monster): void {
  const before = group.monster;
  for (const member of group.members) {
    const hp = hitPointsAs(before, after, member.hp);
    const left = wounded[member.id];
    if (left !== undefined) wounded[member.id] = Math.max(1, left + hp - member.hp);
    member.hp = hp;
    const at = member.routine ? before.routines.findIndex((routine) => areAlike(routine, member.routine)) : 0;
    if (at < 0) continue;
    const namesake = after.routines.find(([first]) => first?.name === member.routine?.[0]?.name);
    member.routine = (at === 0 ? undefined : (namesake ?? after.routines[at])) ?? after.routines[0] ?? null;
  }
  group.monster = after;
}
