import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '@shared/base/words';
import { followersDue } from '@shared/engine/party/estate';
import { moneyText } from '@shared/engine/party/paying';
import { DAY } from '@shared/engine/time/clock';
import type { Character } from '@shared/model/campaign/creature';
import type { Asset } from '@shared/model/campaign/party';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run, sendRoll } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { asNumber, Field } from '../../ui/Field';

/** The followers, soldiers, beasts, ships and buildings that a character keeps. */
export function Estate({ character }: { character: Character }): ReactElement | null {
  const rules = useRules();
  const clock = useCampaign((campaign) => campaign.clock);
  const { id, estate = [] } = character;
  const canCall = followersDue(rules.party, character).length > 0;
  if (estate.length === 0 && !canCall) return null;
  const daysTo = (time: number): string => counted(Math.max(1, Math.ceil((time - clock) / DAY)), 'day');
  const standing = ({ count, monthlyWage, payday = clock, readyAt = clock }: Asset): string => {
    if (monthlyWage) return `${moneyText(rules, count * monthlyWage)} a month, due in ${daysTo(payday)}`;
    return readyAt > clock ? `ready in ${daysTo(readyAt)}` : '';
  };
  const recount = (asset: Asset, count: number): Promise<unknown> =>
    run({
      type: 'party/edit-estate',
      id,
      estate: estate.map((each) => (each === asset ? { ...each, count } : each)).filter((each) => each.count > 0),
    });
  return (
    <section aria-label="Estate">
      <div className="row">
        <h3 className="caption grow">Estate</h3>
        {canCall && (
          <Button compact onClick={() => sendRoll({ type: 'party/call-followers', id })}>
            Call followers
          </Button>
        )}
      </div>
      <ul>
        {estate.map((asset, at) => (
          <li key={at} className="asset row">
            <Field
              className="input number"
              label={`${asset.name}: how many`}
              value={asset.count}
              onCommit={asNumber((count) => recount(asset, count))}
            />
            <span className="grow">
              {asset.name} <span className="muted small">{standing(asset)}</span>
            </span>
            <IconButton icon={X} look="quiet" label={`Give up ${asset.name}`} onClick={() => void recount(asset, 0)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
