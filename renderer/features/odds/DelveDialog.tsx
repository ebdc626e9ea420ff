import './odds.css';
import { ArrowUp, X } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { grouped } from '@shared/base/words';
import { openingOf } from '@shared/engine/combat/ground';
import { keyedRooms, roomTitle, survivorsOf } from '@shared/engine/exploring/rooms';
import type { Campaign } from '@shared/model/campaign/campaign';
import { describeGroups } from '@shared/model/campaign/encounter';
import type { Id } from '@shared/model/fields';
import type { DelveTally } from '@shared/simulator/delve';
import { type EncounterSetup, encounterSetupOf } from '@shared/simulator/encounter-setup';
import { percent } from '@shared/simulator/summary';
import { useCampaign } from '../../state/campaign-store';
import { IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Choice } from '../../ui/Menu';
import { Lines } from '../../ui/charts';
import { TacticsChoices } from './Assumptions';
import { Failure } from './Figures';
import { useAnswer } from './odds-client';
import { usePartySetup } from './party-setup';

interface Stop {
  readonly id: Id;
  readonly name: string;
  readonly encounterSetup: EncounterSetup;
}

const [FIRST_STOPS, MOST_STOPS] = [8, 26];

const letterOf = (place: number): string => String.fromCharCode(65 + place);

/** The key's rooms with what is left in them, then the encounters that are in no room. */
function stopsIn(campaign: Campaign): Stop[] {
  const rooms = keyedRooms(campaign.rooms);
  const keyed = new Set(rooms.map(({ encounterId }) => encounterId));
  return [
    ...rooms.map((room) => ({ id: room.id, name: roomTitle(room), encounterSetup: survivorsOf(campaign, room) })),
    ...Object.values(campaign.encounters).map((encounterSetup) => ({
      id: encounterSetup.id,
      name: encounterSetup.name,
      encounterSetup: keyed.has(encounterSetup.id) ? null : encounterSetup,
    })),
  ].flatMap(({ encounterSetup, ...stop }) =>
    encounterSetup && encounterSetup.groups.length > 0
      ? {
          ...stop,
          encounterSetup: encounterSetupOf({ ...encounterSetup, opening: openingOf(campaign, encounterSetup) }),
        }
      : [],
  );
}

function chancesOfDefeat({ delves, rooms }: DelveTally): number[] {
  return rooms.map(({ won }, at) => ((rooms[at - 1]?.won ?? delves) - won) / delves);
}

function describeDelve(tally: DelveTally, route: readonly Stop[]): string {
  const chances = chancesOfDefeat(tally);
  const worst = Math.max(...chances);
  const through = `The party comes through in ${percent((tally.rooms.at(-1)?.won ?? 0) / tally.delves)} of ${grouped(tally.delves)} tries.`;
  return worst > 0
    ? `${through} It is likeliest to be beaten at ${route[chances.indexOf(worst)]?.name ?? ''}.`
    : through;
}

export function DelveDialog(): ReactElement {
  const partySetup = usePartySetup();
  const campaign = useCampaign((whole) => whole);
  const stops = useMemo(() => stopsIn(campaign), [campaign]);
  const [ids, setIds] = useState(() => stops.slice(0, FIRST_STOPS).map(({ id }) => id));
  const route = ids.flatMap((id) => stops.find((stop) => stop.id === id) ?? []);
  const asked =
    route.length > 0 && partySetup.party.length > 0
      ? { partySetup, encounterSetups: route.map(({ encounterSetup }) => encounterSetup) }
      : null;
  const { answer, stale, error, done } = useAnswer('delve', asked);
  const tally = stale ? undefined : answer;
  const full = partySetup.party.reduce((sum, { maxHp }) => sum + maxHp, 0);
  const points = (tally?.rooms ?? []).map(({ won, hitPoints }, at) => ({
    label: letterOf(at),
    values: [(100 * won) / (tally?.delves ?? 1), won > 0 ? (100 * hitPoints) / won / full : 0],
  }));
  const start = partySetup.party.reduce((sum, { hp }) => sum + Math.max(0, hp), 0);
  return (
    <Dialog wide title="The odds of room after room, without rest">
      <Failure error={error} />
      <p role="status" data-done={done}>
        {!asked && 'This needs a party, and at least one encounter with monsters in it.'}
        {asked && (tally ? describeDelve(tally, route) : 'Fighting it out…')}
      </p>
      <Lines
        height={170}
        points={[{ label: 'Start', values: [100, (100 * start) / (full || 1)] }, ...points]}
        series={[
          { name: 'party still going', colour: 'var(--next)' },
          { name: 'hit points left, if still going', colour: 'var(--health)' },
        ]}
      />
      <table className="delve">
        <thead>
          <tr>
            {['Room', 'Beaten here', 'Left standing', 'Magic used', 'Order'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {route.map(({ name, encounterSetup }, at) => {
            const sums = tally?.rooms[at];
            const mean = (sum = 0): string => (sums?.won ? (sum / sums.won).toFixed(1) : '–');
            return (
              <tr key={at}>
                <td className="clip">
                  <b>{letterOf(at)}</b> {name} <span className="muted">{describeGroups(encounterSetup)}</span>
                </td>
                <td>{tally ? percent(chancesOfDefeat(tally)[at] ?? 0) : '–'}</td>
                <td>{mean(sums?.standing)}</td>
                <td>{mean(sums?.magicSpent)}</td>
                <td>
                  <IconButton
                    icon={ArrowUp}
                    look="quiet"
                    label={`Fight ${name} sooner`}
                    disabled={at === 0}
                    onClick={() => setIds(ids.toSpliced(at - 1, 2, ...ids.slice(at - 1, at + 1).reverse()))}
                  />
                  <IconButton
                    icon={X}
                    look="quiet"
                    label={`Leave out ${name}`}
                    onClick={() => setIds(ids.toSpliced(at, 1))}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div className="row wrap">
        <Choice
          compact
          text="Add a room"
          items={() =>
            stops.map(({ id, name }) => ({
              label: name,
              disabled: ids.length >= MOST_STOPS,
              act: () => setIds([...ids, id]),
            }))
          }
        />
        <TacticsChoices tactics={partySetup.tactics} />
      </div>
    </Dialog>
  );
}
