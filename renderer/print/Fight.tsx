import type { ReactElement } from 'react';
import { grouped } from '@shared/base/words';
import { livingParty } from '@shared/engine/combat/lineup';
import { experienceIn } from '@shared/engine/combat/rolls-needed';
import { SIDES } from '@shared/engine/combat/surprise';
import type { RefereeSheet } from '@shared/ipc/printing';
import { describeAmbush, type Encounter, foesOf } from '@shared/model/campaign/encounter';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { rulesOf } from '@shared/rules/registry';
import { RollsNeeded } from '../ui/RollsNeeded';
import { KindBlock } from './KindBlock';
import { Odds } from './Odds';
import { Part } from './Part';

const CHARACTERS_ACROSS = 8;

function describeOpening({ combat }: Ruleset, encounter: Encounter): string {
  const chances = combat.surpriseChances(encounter.opening, foesOf(encounter));
  const surprises = SIDES.filter((side) => chances[side] > 0).map(
    (side) => `The ${side} ${side === 'party' ? 'is' : 'are'} surprised on ${chances[side]} in ${combat.surpriseDie}.`,
  );
  return [`${describeAmbush(encounter.opening.ambush)}.`, ...surprises].join(' ');
}

/** The numbers to run an encounter's fight from. */
export function Fight({ sheet, encounter }: { sheet: RefereeSheet; encounter: Encounter }): ReactElement | null {
  if (encounter.groups.length === 0) return null;
  const { campaign } = sheet;
  const rules = rulesOf(campaign);
  const party = livingParty(rules, campaign.characters);
  const xp = experienceIn(rules, encounter);
  const ranks = Array.from({ length: Math.ceil(party.length / CHARACTERS_ACROSS) }, (_, rank) =>
    party.slice(rank * CHARACTERS_ACROSS, (rank + 1) * CHARACTERS_ACROSS),
  );
  return (
    <>
      {encounter.groups.map((group) => (
        <KindBlock key={group.id} rules={rules} group={group} />
      ))}
      {ranks.map((rank, index) => (
        <section key={index} className="whole rolls-needed">
          <p className="label">Rolls needed on a d20</p>
          <RollsNeeded rules={rules} encounter={encounter} party={rank} />
        </section>
      ))}
      <div className="pair whole">
        <Part title="Opening" texts={[describeOpening(rules, encounter)]} />
        <Part
          title="Experience"
          texts={[xp > 0 ? `${grouped(xp)} XP for defeating them all.` : rules.experience.summary]}
        />
      </div>
      <Odds encounter={encounter} />
    </>
  );
}
