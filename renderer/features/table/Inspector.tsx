import type { ReactElement } from 'react';
import { listed } from '@shared/base/words';
import { defenderRolls } from '@shared/engine/combat/matchup';
import { usablesOf } from '@shared/engine/effects/usables';
import { type Creature, isFoe } from '@shared/model/campaign/creature';
import type { Fight } from '@shared/model/campaign/fight';
import type { Id } from '@shared/model/fields';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { useSelected } from '../../state/selection';
import { Button } from '../../ui/Button';
import { Choice, type MenuItem } from '../../ui/Menu';
import { StatCard } from '../monsters';
import { CharacterCard } from '../party';
import { castOrUse } from '../powers';
import { AvertEyes } from './AvertEyes';
import { creatureItems } from './creature-menu';
import { conditionItems } from './token-items';

function checkItems(rules: Ruleset, creatures: readonly Creature[], fight: Fight | null): MenuItem[] {
  const ids = creatures.map(({ id }) => id);
  const [shared = [], ...others] = creatures.map((creature) => rules.combat.checksOf(creature));
  const checks = shared.filter(({ id }) => others.every((own) => own.some((check) => check.id === id)));
  if (creatures.every((creature) => isFoe(creature) && creature.monster.morale))
    checks.push({ id: 'morale', label: 'Morale' });
  const items = (againstId?: Id): MenuItem[] =>
    checks.map(({ id, label }) => ({
      label,
      act: () => sendRoll({ type: 'creature/check', ids, check: id, againstId }),
    }));
  const foe = fight?.foes[fight.seats[ids[0] ?? '']?.targetId ?? ''];
  const opposed = foe && creatures.some((creature) => defenderRolls(rules, foe, creature));
  return [...items(), ...(opposed ? [{ heading: `Against ${foe.name}` }, ...items(foe.id)] : [])];
}

function CreatureActions({ creatures, fight }: { creatures: readonly Creature[]; fight: Fight | null }): ReactElement {
  const rules = useRules();
  const ids = creatures.map(({ id }) => id);
  const [only, ...others] = creatures;
  return (
    <div className="wrap" style={{ gap: 4 }}>
      {fight && (
        <Button compact onClick={() => sendRoll({ type: 'turn/attack', ids })}>
          Attack
        </Button>
      )}
      {only && others.length === 0 && usablesOf(rules, only, 0).length > 0 && (
        <Button compact title="Cast a spell, or use a power or item (C)" onClick={castOrUse}>
          Cast
        </Button>
      )}
      {fight && <AvertEyes creatures={creatures} fight={fight} />}
      {checkItems(rules, creatures, null).length > 0 && (
        <Choice compact text="Roll" items={() => checkItems(rules, creatures, fight)} />
      )}
      <Choice compact text="Condition" items={() => conditionItems(rules, creatures)} />
      {fight && <Choice compact text="Orders" items={() => creatureItems(ids)} />}
    </div>
  );
}

/** The selected creature's card. */
export function Inspector({ fight }: { fight: Fight | null }): ReactElement | null {
  const selected = useSelected();
  const [first] = selected;
  if (!first) return null;
  const actions = <CreatureActions creatures={selected} fight={fight} />;
  return (
    <section className="panel inspector" aria-label="Selected">
      <div className="scroll padded stack" tabIndex={0} key={first.id}>
        {selected.length > 1 && (
          <>
            <h2 className="title">{listed(selected.map(({ name }) => name))}</h2>
            <p className="muted">Whatever you type now happens to each of them.</p>
            {actions}
          </>
        )}
        {selected.length === 1 &&
          (isFoe(first) ? (
            <StatCard foe={first} inFight>
              {actions}
            </StatCard>
          ) : (
            <CharacterCard character={first}>{actions}</CharacterCard>
          ))}
      </div>
    </section>
  );
}
