import { memo, type ReactElement } from 'react';
import { holdsBack, isFrailCaster, spellsOnOffer } from '@shared/engine/combat/casters';
import type { Step } from '@shared/engine/combat/next-step';
import { choosersAt } from '@shared/engine/combat/proposals';
import type { Creature } from '@shared/model/campaign/creature';
import type { Lineup } from '@shared/rules/api/context';
import { useCampaign, useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Choice, type MenuItem } from '../../ui/Menu';
import { openPower } from '../powers';

interface Props {
  readonly creature: Creature;
  readonly holds: boolean;
  /** Set once it has been told to fight, or to hold back. */
  readonly fights: boolean | undefined;
}

const Offer = memo(function Offer({ creature, holds, fights }: Props): ReactElement | null {
  const rules = useRules();
  const clock = useCampaign((campaign) => campaign.clock);
  const spells = spellsOnOffer(rules, creature, clock);
  const [first, ...others] = spells;
  if (!first && !holds) return null;
  const { id, name } = creature;
  const weapon = rules.sheet.attacksOf(creature)[0]?.name;
  const order = (label: string, told: boolean): MenuItem => ({
    label,
    checked: fights === told,
    act: () => send({ type: 'turn/use-weapon', id, fights: fights === told ? null : told }),
  });
  const items = (): MenuItem[] => [
    ...others.map(({ key, power }) => ({ label: power.name, act: () => openPower(id, key) })),
    { label: 'Any spell or item…', act: () => openPower(id) },
    { heading: 'For the rest of the fight' },
    ...(weapon ? [order(`Fight with ${weapon}`, true)] : []),
    ...(isFrailCaster(rules, creature) ? [order('Hold back', false)] : []),
  ];
  return (
    <div className="row" role="group" aria-label={`${name}’s choice`}>
      <b className="grow clip">{name}</b>
      {first && (
        <Button compact className="spell" onClick={() => openPower(id, first.key)}>
          <span className="clip">{first.power.name}</span>
        </Button>
      )}
      <span style={{ flex: 'none' }}>
        <Choice compact text="More" items={items} />
      </span>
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
          fights={each.seat.usesWeapon}
        />
      ))}
    </div>
  );
});
