import { sharesTag, tagsOf } from '../../../engine/effects/traits';
import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { SpecialAction } from '../../api/combat';
import type { GameParts } from '../../api/game';
import { backstab, type BackstabRule } from '../../kit/backstab';
import { turnUndead } from './turning';
import { webFeats } from './webs';

const BACKSTAB: BackstabRule = {
  name: 'Backstab',
  summary: 'By surprise and from behind: +4 to hit, and twice the damage.',
  bonus: 4,
  times: 2,
  tags: ['flanking'],
  objections: ({ rules }, attack, target) => [
    !/dagger|short sword|weapon/i.test(attack.name) && 'It takes a dagger or a short sword.',
    !sharesTag(['person', 'humanoid', 'undead'], tagsOf(rules.traitsOf(target), target)) &&
      `${target.name} is not shaped like a person.`,
  ],
};

export function createActions(parts: GameParts): (creature: Creature) => SpecialAction[] {
  return (creature) => {
    const feats: Record<string, SpecialAction> = {
      cleric: turnUndead(parts, creature),
      thief: backstab(BACKSTAB, creature),
    };
    const classIds = isFoe(creature) ? (creature.monster.tags ?? []) : creature.classId.split('/');
    return [...webFeats(parts, creature), ...classIds.flatMap((classId) => feats[classId] ?? [])];
  };
}
