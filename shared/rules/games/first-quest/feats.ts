import { strike } from '../../../engine/combat/strike';
import { tagsOf } from '../../../engine/effects/traits';
import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { SpecialAction } from '../../api/combat';
import type { RulesContext } from '../../api/context';
import type { GameParts } from '../../api/game';
import { turnUndead } from './turning';
import { webFeats } from './webs';

function backstab(context: RulesContext, thief: Creature, [target]: readonly Creature[]): void {
  const [attack] = context.rules.sheet.attacksOf(thief);
  if (!attack || !target) return;
  const tags = tagsOf(context.rules.traitsOf(target), target);
  if (!/dagger|short sword|weapon/i.test(attack.name))
    context.log?.({ did: 'Backstab', warning: 'It takes a dagger or a short sword.' });
  if (!['person', 'humanoid', 'undead'].some((tag) => tags.includes(tag)))
    context.log?.({ did: 'Backstab', warning: `${target.name} is not shaped like a person.` });
  strike(
    context,
    thief,
    target,
    { ...attack, tags: [...(attack.tags ?? []), 'flanking'] },
    { bonus: 4, stealthy: true },
  );
}

export function createActions(parts: GameParts): (creature: Creature) => SpecialAction[] {
  return (creature) => {
    const feats: Record<string, SpecialAction> = {
      cleric: turnUndead(parts, creature),
      thief: {
        power: {
          name: 'Backstab',
          summary: 'By surprise and from behind: +4 to hit, and twice the damage.',
          targets: 'one',
          effects: [],
        },
        hostile: true,
        tactic: 'backstab',
        perform: (context, targets) => backstab(context, creature, targets),
      },
    };
    const classIds = isFoe(creature) ? (creature.monster.tags ?? []) : creature.classId.split('/');
    return [...webFeats(parts, creature), ...classIds.flatMap((classId) => feats[classId] ?? [])];
  };
}
