import { type ReactElement, useLayoutEffect } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { grouped } from '@shared/base/words';
import { livingParty } from '@shared/engine/combat/lineup';
import type { RefereeSheet } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Encounter, foesOf } from '@shared/model/campaign/encounter';
import type { Fight } from '@shared/model/campaign/fight';
import { TACTIC_WORDS } from '@shared/model/campaign/tactics';
import type { Id } from '@shared/model/fields';
import { rulesOf } from '@shared/rules/registry';
import { describeGround } from '@shared/simulator/assumptions';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { afflictionsIn, type OddsSummary, percent, summaryOf } from '@shared/simulator/summary';
import { Simulation } from '@shared/simulator/tally';
import { addRenderTask } from './render-tasks';

/** Printing simulates fewer fights than the screen does, and fewer still for a horde, to keep it quick. */
const PRINTED_FIGHTS = 2000;
const HORDE = { monsters: 30, fights: 500 };

/** The figures, and the ground that they assume. */
type PrintedOdds = OddsSummary & { readonly ground: Pick<Fight, 'gap' | 'frontage'> };

function workOut(campaign: Campaign, encounter: Encounter): PrintedOdds {
  const fights = foesOf(encounter).length > HORDE.monsters ? HORDE.fights : PRINTED_FIGHTS;
  const setup = fightSetupOf(partySetupOf(campaign), encounter);
  return { ...summaryOf(new Simulation(setup).run(fights)), ground: setup.fight };
}

export function describeTactics({ tactics }: Campaign): string {
  const chosen = (Object.keys(TACTIC_WORDS) as (keyof typeof tactics)[]).map(
    (key) => TACTIC_WORDS[key].find(([value]) => value === tactics[key])?.[1],
  );
  return chosen.join(' · ');
}

const useWorkedOut = create<Partial<Record<Id, PrintedOdds | null>>>(() => ({}));

/** The encounters whose odds are asked for and can be had. */
export function withOdds({ campaign, encounters, parts }: RefereeSheet): Encounter[] {
  const wanted = parts.includes('odds') && livingParty(rulesOf(campaign), campaign.characters).length > 0;
  return encounters.filter(({ groups }) => wanted && groups.length > 0);
}

/** Has each fight played out before the document is printed. */
export function useOddsTasks(sheet: RefereeSheet): void {
  useLayoutEffect(() => {
    for (const encounter of withOdds(sheet)) {
      addRenderTask(`Working out the odds: ${encounter.name}`, () => {
        const odds = workOut(sheet.campaign, encounter);
        flushSync(() => useWorkedOut.setState({ [encounter.id]: odds }));
      });
    }
  }, [sheet]);
}

export function useOdds({ id }: Encounter): PrintedOdds | null {
  return useWorkedOut((all) => all[id] ?? null);
}

export const ODDS_FIGURES: Readonly<Record<string, (odds: OddsSummary) => string>> = {
  Danger: ({ danger }) => (danger ?? 'Unknown').replaceAll(' ', '\u00a0'),
  'Party wins': ({ partyWins }) => percent(partyWins),
  'Anyone down': ({ anyDown }) => percent(anyDown),
  'Any death': ({ anyDeath }) => percent(anyDeath),
  'All lost': ({ allLost }) => percent(allLost),
  Rounds: ({ meanRounds }) => meanRounds.toFixed(1),
  'Hp lost': ({ hitPointsLost }) => grouped(Math.round(hitPointsLost)),
  'Spells cast': ({ spellsCast }) => spellsCast.toFixed(1),
};

/** Sentences on the dangers of a fight that the figures do not show. */
export function warningsOf(odds: OddsSummary): string[] {
  return [
    ...afflictionsIn(odds).map(({ chance, what }) => `In ${percent(chance)}, someone ${what}.`),
    ...(odds.danger === null ? [`No danger word: ${odds.noDangerBecause}`] : []),
  ];
}

export function Odds({ encounter }: { encounter: Encounter }): ReactElement | null {
  const odds = useOdds(encounter);
  if (!odds) return null;
  const uncounted = odds.notCounted.map(({ who, what }) => `${who}: ${what.join(', ').replace(/\.$/, '')}`);
  const remarks = [
    ...warningsOf(odds),
    `From ${grouped(odds.fights)} fights against the party as it stands; the chance to win lies within ${odds.interval.map((end) => (100 * end).toFixed(1)).join('–')}%.`,
    describeGround(odds.ground),
    odds.partyRuns > 0 && `The party runs in ${percent(odds.partyRuns)}.`,
    odds.undecided > 0 && `${percent(odds.undecided)} stopped undecided at the round limit.`,
    uncounted.length > 0 && `Not counted: ${uncounted.join('; ')}.`,
  ];
  return (
    <section className="whole">
      <p className="label">The odds</p>
      <div className="odds">
        {Object.entries(ODDS_FIGURES).map(([label, figure]) => (
          <p key={label}>
            <b>{figure(odds)}</b> {label}
          </p>
        ))}
      </div>
      <p className="small">{remarks.filter(Boolean).join(' ')}</p>
    </section>
  );
}
