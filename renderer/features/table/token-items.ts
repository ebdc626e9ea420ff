import { activeFight } from '@shared/engine/combat/lineup';
import { hasCondition } from '@shared/engine/effects/conditions';
import type { Creature } from '@shared/model/campaign/creature';
import type { Id } from '@shared/model/fields';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { creaturesAtTable } from '../../state/selection';
import { useView } from '../../state/view';
import type { MenuItem } from '../../ui/Menu';
import { creatureItems } from './creature-menu';
import { QUICK_COMMAND_FIELD } from './keys';
import { openPane } from './panes';

/** The game's conditions by name. One that all these creatures have is ticked, and choosing it ends it. */
export function conditionItems(rules: Ruleset, creatures: readonly Creature[]): MenuItem[] {
  const ids = creatures.map(({ id }) => id);
  return [
    { heading: 'For some rounds, type “asleep 4”' },
    ...rules.conditions
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name }) => {
        const checked = creatures.every((creature) => hasCondition(creature, id));
        const act = (): void =>
          send(
            checked
              ? { type: 'creature/relieve', ids, name: id }
              : { type: 'creature/afflict', ids, name: id, rounds: null },
          );
        return { label: name, checked, act };
      }),
  ];
}

/** What a token's menu can do to its creature, or to all that are selected with it. */
export function tokenItemsFor(ids: Id[]): MenuItem[] {
  const campaign = campaignNow();
  const [rules, fight] = [rulesOf(campaign), activeFight(campaign)];
  const creatures = creaturesAtTable(campaign).filter(({ id }) => ids.includes(id));
  const [only] = creatures.length === 1 ? creatures : [];
  const selectAnd = (then: () => void) => (): void => {
    useView.setState({ selected: ids });
    then();
  };
  const typeDamage = (): void => void setTimeout(() => document.getElementById(QUICK_COMMAND_FIELD)?.focus());
  return [
    { label: 'Damage or heal…', act: selectAnd(typeDamage) },
    { label: 'Conditions', items: conditionItems(rules, creatures) },
    ...(fight ? [{ label: 'Target and orders', items: creatureItems(ids) }] : []),
    ...(only ? [{ label: 'Stat block', act: selectAnd(() => openPane('side')) }] : []),
    ...(fight ? [{ label: 'Remove from the fight', act: () => send({ type: 'fight/remove', ids }) }] : []),
    'line',
  ];
}
