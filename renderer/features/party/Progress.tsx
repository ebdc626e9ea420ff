import { lazy, type ReactElement, Suspense } from 'react';
import { grouped } from '@shared/base/words';
import { standingsOf } from '@shared/engine/party/milestones';
import { moneyText } from '@shared/engine/party/paying';
import { marchingOrder } from '@shared/engine/party/roster';
import { formatClock } from '@shared/engine/time/clock';
import { useCampaign, useRules } from '../../state/campaign-store';

// Recharts is most of the app's weight, and the roster opens without it.
const ProgressChart = lazy(() => import('./ProgressChart'));

export function Progress(): ReactElement {
  const rules = useRules();
  const campaign = useCampaign((whole) => whole);
  const party = marchingOrder(campaign.characters).filter(({ hireling }) => hireling?.share !== 0);
  if (party.length === 0)
    return <p className="empty">Experience and wealth are charted here, once there is a party.</p>;
  const now = { at: campaign.clock, label: 'Now', standings: standingsOf(rules, campaign.characters) };
  const moments = [...Object.values(campaign.milestones), now];
  const charts = [
    { title: 'Experience', key: 'xp', format: (xp: number) => `${grouped(xp)} XP` },
    { title: 'Wealth', key: 'wealth', format: (sum: number) => moneyText(rules, sum) },
  ] as const;
  return (
    <>
      {charts.map(({ title, key, format }) => (
        <section key={key} className="panel padded" aria-label={`${title} over the campaign`}>
          <h2 className="title">{title}</h2>
          <Suspense>
            <ProgressChart
              series={party.map(({ id, name }) => ({ id, name, now: format(now.standings[id]?.[key] ?? 0) }))}
              moments={moments.map(({ at, label, standings }) => ({
                day: formatClock(at).replace(/,.*/, ''),
                label: `${formatClock(at)}: ${label}`,
                values: Object.fromEntries(Object.entries(standings).map(([id, standing]) => [id, standing[key]])),
              }))}
              format={format}
            />
          </Suspense>
        </section>
      ))}
    </>
  );
}
