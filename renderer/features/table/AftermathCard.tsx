import './aftermath.css';
import { X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { capitalised, counted, grouped } from '@shared/base/words';
import { fateOf, isDead } from '@shared/engine/combat/lineup';
import { withCount } from '@shared/engine/items/carrying';
import { isEmpty } from '@shared/engine/items/hoards';
import { dealThings, sharersOf, treasureExperience } from '@shared/engine/items/sharing';
import { levelsDue } from '@shared/engine/party/experience';
import type { Aftermath } from '@shared/model/campaign/aftermath';
import type { Victory } from '@shared/model/campaign/fight';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Conditions } from '../../ui/Conditions';
import { asNumber, Field } from '../../ui/Field';
import { SpoilsPile } from './SpoilsPile';
import { hasAnythingToShare, shareOrClose, useChoices, USUAL_CHOICES } from './aftermath-choices';

const OUTCOMES = { won: 'Won', lost: 'Lost', escaped: 'The party ran', unfinished: 'Broken off' };
const FATES = { slain: 'slain', fled: 'fled', surrendered: 'surrendered', subdued: 'helpless' };

interface Props {
  readonly aftermath: Aftermath;
  readonly victory: Victory;
}

function Fallen({ aftermath, victory }: Props): ReactElement {
  const rules = useRules();
  const characters = useCampaign((campaign) => campaign.characters);
  const fallen = aftermath.fallenIds.flatMap((id) => characters[id] ?? []);
  return (
    <div>
      <h3 className="caption">Losses</h3>
      <p>
        {victory.defeated.map(({ count, name, how }) => `${counted(count, name)} ${FATES[how]}`).join(', ') ||
          'No monster was defeated'}
      </p>
      {fallen.length === 0 && <p className="muted">Nobody in the party fell</p>}
      {fallen.map((character) => (
        <p key={character.id} className="wrap">
          <span className={character.hp <= 0 ? 'harm' : undefined}>
            {character.name} is {fateOf(rules, character) ?? 'up again'}
          </span>
          {!isDead(rules, character) && <Conditions creature={character} />}
        </p>
      ))}
    </div>
  );
}

function Spoils({ aftermath, victory }: Props): ReactElement {
  const rules = useRules();
  const { hoards: all, characters, lootAwarded, rooms } = useCampaign((campaign) => campaign);
  const { left, carriers, experience } = useChoices();
  const hoards = aftermath.hoardIds.flatMap((id) => all[id] ?? []);
  const piles = hoards.filter((hoard) => !isEmpty(hoard));
  const sharers = sharersOf(rules, characters);
  const dealt = { ...dealThings(hoards, sharers), ...carriers };
  const forTreasure = treasureExperience(
    rules,
    hoards,
    lootAwarded,
    piles.filter(({ id }) => !left.includes(id)),
  );
  const total = (victory.awarded ? 0 : victory.xp) + forTreasure;
  const weapons = aftermath.weapons.map(({ base, count }) => withCount(rules.items.entryOf(base)?.name ?? base, count));
  const titleOf = (id: string, name: string): string => {
    if (Object.values(rooms).some(({ hoardIds }) => hoardIds.includes(id))) return 'In the room';
    return name.startsWith(`${victory.name}: `) ? capitalised(name.slice(victory.name.length + 2)) : name;
  };
  return (
    <>
      <div className="stack">
        <h3 className="caption">Treasure</h3>
        {piles.map((hoard) => (
          <SpoilsPile
            key={hoard.id}
            hoard={hoard}
            title={titleOf(hoard.id, hoard.name)}
            sharers={sharers}
            carriers={dealt}
          />
        ))}
        {piles.length === 0 && <p className="muted">Nothing found</p>}
        <div className="wrap">
          {weapons.length > 0 && (
            <Button compact title={weapons.join(', ')} onClick={() => send({ type: 'aftermath/gather-weapons' })}>
              Add their weapons
            </Button>
          )}
          {aftermath.lairTypes && (
            <Button
              compact
              title={`Treasure type ${aftermath.lairTypes}`}
              onClick={() => send({ type: 'aftermath/roll-lair' })}
            >
              Add their lair’s treasure
            </Button>
          )}
        </div>
      </div>
      <div className="stack">
        <h3 className="caption">Experience</h3>
        <label className="row">
          <span className="grow">For the monsters</span>
          {victory.awarded ? (
            <span className="muted">awarded</span>
          ) : (
            <Field
              className="inline snug"
              style={{ textAlign: 'right' }}
              label="Experience for the monsters"
              value={victory.xp}
              onCommit={asNumber((xp) => run({ type: 'party/value-victory', id: victory.id, xp }))}
            />
          )}
        </label>
        {forTreasure > 0 && (
          <p className="row">
            <span className="grow">For the treasure</span>
            {grouped(forTreasure)}
          </p>
        )}
        {total > 0 && (
          <Checkbox
            label={rules.experience.divided ? `Divide ${grouped(total)} XP now` : `Give each ${grouped(total)} XP now`}
            title="Unticked, it waits in Party until they are back in town"
            checked={experience}
            onChange={(checked) => useChoices.setState({ experience: checked })}
          />
        )}
      </div>
    </>
  );
}

function Shares({ shares }: { shares: NonNullable<Aftermath['shares']> }): ReactElement {
  const rules = useRules();
  const due = useCampaign(({ characters }) => levelsDue(rules, sharersOf(rules, characters)));
  return (
    <div>
      <h3 className="caption">Shared</h3>
      {shares.map(({ name, xp, got }, index) => (
        <p key={index}>
          <b>{name}</b> {[xp > 0 && `${grouped(xp)} XP`, got].filter(Boolean).join(', ') || 'nothing'}
        </p>
      ))}
      {due && <p className="next">{due}</p>}
    </div>
  );
}

/** The card that a fight ends on. */
export function AftermathCard({ aftermath, victory }: Props): ReactElement {
  const toShare = useCampaign(hasAnythingToShare);
  useEffect(() => {
    if (useChoices.getState().victoryId !== victory.id)
      useChoices.setState({ ...USUAL_CHOICES, victoryId: victory.id });
  }, [victory.id]);
  return (
    <section className="spoils stack" aria-label="After the fight">
      <header className="stack">
        <div className="row">
          <div className="grow">
            <h2 className="title clip">{victory.name}</h2>
            <p className="muted">
              {OUTCOMES[aftermath.outcome]} in round {victory.rounds}
            </p>
          </div>
          {toShare && (
            <IconButton
              icon={X}
              look="quiet"
              label="Close, and share it later from Party"
              onClick={() => send({ type: 'aftermath/close' })}
            />
          )}
        </div>
        <Button look="primary" keys="Space" className="forward" onClick={shareOrClose}>
          {toShare ? 'Take and share' : 'Close'}
        </Button>
      </header>
      <Fallen aftermath={aftermath} victory={victory} />
      {aftermath.shares ? (
        <Shares shares={aftermath.shares} />
      ) : (
        aftermath.outcome !== 'lost' && <Spoils aftermath={aftermath} victory={victory} />
      )}
    </section>
  );
}
