import type { Creature } from '@shared/campaign/creature';
import { type Encounter, foesOf } from '@shared/campaign/encounter';
import { livingParty } from '@shared/combat/lineup';
import { experienceIn } from '@shared/combat/rolls-needed';
import { grouped } from '@shared/words';
import type { ReactElement } from 'react';
import { useCampaign, useRules } from '../state/mirror';
import { Bars } from '../ui/charts';

/** The two sides weighed against each other, by exact chances to hit. */
export function Glance({ encounter }: { encounter: Encounter }): ReactElement {
  const rules = useRules();
  const party = livingParty(
    rules,
    useCampaign(({ characters }) => characters),
  );
  const foes = foesOf(encounter);
  const hitPoints = (side: readonly Creature[]): number => side.reduce((sum, { hp }) => sum + Math.max(0, hp), 0);
  const meanChance = (pairs: readonly (readonly [Creature, Creature])[]): number => {
    const chances = pairs.flatMap(([attacker, defender]) =>
      rules.sheet.attacksOf(attacker).map((attack) => rules.combat.needed(attacker, defender, attack).chance),
    );
    return chances.length > 0 ? (100 * chances.reduce((sum, chance) => sum + chance)) / chances.length : 0;
  };
  const totals = {
    experience: experienceIn(rules, encounter),
    'monsters’ hp': hitPoints(foes),
    'party’s hp': hitPoints(party),
  };
  return (
    <section className="panel glance" aria-label="At a glance">
      <div className="scroll padded stack" tabIndex={0}>
        <header className="row">
          <h2 className="title grow">At a glance</h2>
          <span className="muted small">the party as it stands</span>
        </header>
        <div className="figures">
          {Object.entries(totals).map(([label, total]) => (
            <div key={label}>
              <span className="value">{grouped(total)}</span>
              <span className="label">{label}</span>
            </div>
          ))}
        </div>
        {foes.length > 0 && party.length > 0 && (
          <>
            <h3 className="caption">Chance to hit these monsters</h3>
            <Bars
              named
              colour="var(--party)"
              points={party.map((character) => ({
                label: character.name,
                percent: meanChance(foes.map((foe) => [character, foe])),
              }))}
            />
            <h3 className="caption">Chance to be hit, each attack</h3>
            <Bars
              named
              colour="var(--harm)"
              points={party.map((character) => ({
                label: character.name,
                percent: meanChance(foes.map((foe) => [foe, character])),
              }))}
            />
          </>
        )}
        <p className="muted small">{rules.experience.summary}</p>
      </div>
    </section>
  );
}
