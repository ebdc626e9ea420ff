import { isAmong } from '../../../../engine/party/allowed-gear';
import { ANY_WEAPON } from '../../../../model/content/item';
import { sharesTag, tagsOf } from '../../../../engine/effects/traits';
import type { Creature } from '../../../../model/campaign/creature';
import type { SpecialAction } from '../../../api/combat';
import { backstab, type BackstabRule } from '../../../kit/backstab';
import { featureActions } from '../../../kit/features';
import { turnUndead } from './turning';
import { webActions } from '../magic/webs';
import type { FirstQuestParts } from '../parts';

const BACKSTAB: BackstabRule = {
  name: 'Backstab',
  summary: 'By surprise and from behind: +4 to hit, and twice the damage.',
  bonus: 4,
  times: 2,
  tags: ['flanking'],
  objections: ({ rules }, attack, target) => [
    attack.base !== ANY_WEAPON && !isAmong(['dagger', 'short sword'], attack) && 'It takes a dagger or a short sword.',
    !sharesTag(['person', 'humanoid', 'undead'], tagsOf(rules.traitsOf(target), target)) &&
      `${target.name} is not shaped like a person.`,
  ],
};

export function createActions(parts: FirstQuestParts): (creature: Creature) => SpecialAction[] {
  const { index } = parts;
  return (creature) => {
    const turner = index.feature(creature, 'turn-undead');
    return [
      ...webActions(parts, creature),
      ...(turner ? [turnUndead(parts, creature, turner.level)] : []),
      ...(index.feature(creature, 'backstab') ? [backstab(BACKSTAB, creature)] : []),
      ...featureActions(index, creature),
    ];
  };
}
