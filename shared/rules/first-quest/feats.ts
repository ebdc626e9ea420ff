import { type Creature, isFoe } from '../../campaign/creature';
import { strike } from '../../combat/strike';
import { tagsOf } from '../../effects/traits';
import type { Feat, Stage } from '../ruleset';
import { traitsOf } from './traits';
import { turnUndead } from './turning';
import { webFeats } from './webs';

function backstab(stage: Stage, thief: Creature, [target]: readonly Creature[]): void {
  const [attack] = stage.rules.sheet.attacksOf(thief);
  if (!attack || !target) return;
  const tags = tagsOf(traitsOf(target), target);
  if (!/dagger|short sword|weapon/i.test(attack.name))
    stage.log?.({ did: 'Backstab', warning: 'It takes a dagger or a short sword.' });
  if (!['person', 'humanoid', 'undead'].some((tag) => tags.includes(tag)))
    stage.log?.({ did: 'Backstab', warning: `${target.name} is not shaped like a person.` });
  strike(stage, thief, target, { ...attack, tags: [...(attack.tags ?? []), 'flanking'] }, { bonus: 4, stealthy: true });
}

export function featsOf(creature: Creature): Feat[] {
  const feats: Record<string, Feat> = {
    cleric: turnUndead(creature),
    thief: {
      power: {
        name: 'Backstab',
        summary: 'By surprise and from behind: +4 to hit, and twice the damage.',
        targets: 'one',
        effects: [],
      },
      hostile: true,
      tactic: 'backstab',
      perform: (stage, targets) => backstab(stage, creature, targets),
    },
  };
  const classIds = isFoe(creature) ? (creature.monster.traits?.is ?? []) : creature.classId.split('/');
  return [...webFeats(creature), ...classIds.flatMap((classId) => feats[classId] ?? [])];
}
