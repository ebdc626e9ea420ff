import { memo, type ReactElement } from 'react';
import { holdsBack, isFrailCaster, spellsOnOffer } from '@shared/engine/combat/casters';
import type { Step } from '@shared/engine/combat/next-step';
import { isReady } from '@shared/engine/combat/round';
import { type Creature, isFoe } from '@shared/model/campaign/creature';
import type { Combatant, Lineup } from '@shared/rules/api/context';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { useCampaign, useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { openPower } from '../powers';

const MOST_SHOWN = 3;

/** The characters who could choose a spell now: in their turn, or before initiative in a game where spells are declared. */
function choosersAt(rules: Ruleset, lineup: Lineup, step: Step): Combatant[] {
  const declaring = step.kind === 'roll' && rules.combat.declaredSpells !== undefined;
  const inTurn = step.kind === 'turn' ? [...step.turn.undecided, ...step.turn.attackers] : [];
  return (declaring && lineup.fight.initiative === null ? lineup.combatants : inTurn).filter(
    (each) => !isFoe(each.creature) && isReady(rules, each),
  );
}

const Offer = memo(function Offer({
  creature,
  holds,
  fights,
}: {
  creature: Creature;
  holds: boolean;
  fights: boolean;
}): ReactElement | null {
  const rules = useRules();
  const clock = useCampaign((campaign) => campaign.clock);
  const spells = spellsOnOffer(rules, creature, clock);
  if (spells.length === 0 && !holds) return null;
  const { id, name } = creature;
  const weapon = rules.sheet.attacksOf(creature)[0]?.name;
  return (
    <div className="wrap" role="group" aria-label={`${name}’s choice`}>
      <span>
        <b>{name}</b> <span className="muted">{holds ? 'holds back, or' : 'attacks, or'}</span>
      </span>
      {spells.slice(0, MOST_SHOWN).map(({ key, power }) => (
        <Button key={key} compact onClick={() => openPower(id, key)}>
          {power.name}
        </Button>
      ))}
      {(spells.length === 0 || spells.length > MOST_SHOWN) && (
        <Button compact onClick={() => openPower(id)}>
          {spells.length === 0 ? 'Cast…' : `${spells.length - MOST_SHOWN} more…`}
        </Button>
      )}
      {weapon && isFrailCaster(rules, creature) && (holds || fights) && (
        <Button compact look="quiet" onClick={() => send({ type: 'turn/use-weapon', id, fights: holds })}>
          {holds ? `Fight with ${weapon}` : 'Hold back'}
        </Button>
      )}
    </div>
  );
});

export const CasterOffers = memo(function CasterOffers({ lineup, step }: { lineup: Lineup; step: Step }): ReactElement {
  const rules = useRules();
  const clock = useCampaign((campaign) => campaign.clock);
  return (
    <div className="caster-offers stack">
      {choosersAt(rules, lineup, step).map((each) => (
        <Offer
          key={each.creature.id}
          creature={each.creature}
          holds={holdsBack(rules, lineup, each, clock)}
          fights={each.seat.usesWeapon === true}
        />
      ))}
    </div>
  );
});
