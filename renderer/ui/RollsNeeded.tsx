import type { ReactElement } from 'react';
import { disablementOf } from '@shared/engine/combat/absence';
import { rollsNeeded } from '@shared/engine/combat/rolls-needed';
import type { Character } from '@shared/model/campaign/creature';
import type { Encounter } from '@shared/model/campaign/encounter';
import type { Ruleset } from '@shared/rules/api/ruleset';

interface Props {
  readonly rules: Ruleset;
  readonly encounter: Encounter;
  readonly party: readonly Character[];
}

/** The d20 that each side needs against the other. The builder and the PDF both show this table. */
export function RollsNeeded({ rules, encounter, party }: Props): ReactElement {
  const matchups = rollsNeeded(rules, encounter, party);
  return (
    <table className="data-table" aria-label="Rolls needed">
      <thead>
        <tr>
          <td />
          {party.map((character) => {
            const state = disablementOf(rules, character);
            return <th key={character.id}>{state ? `${character.name} (${state.name})` : character.name}</th>;
          })}
        </tr>
      </thead>
      <tbody>
        {(['attacking', 'attacked'] as const).flatMap((direction) =>
          matchups.map((matchup, row) => (
            <tr key={`${direction}${row}`}>
              <th scope="row">
                {matchup.name} {rules.combat.neededLabels[direction]}
              </th>
              {matchup[direction].map((needed, column) => (
                <td key={column} title={needed?.text}>
                  {needed?.face ?? '–'}
                </td>
              ))}
            </tr>
          )),
        )}
      </tbody>
    </table>
  );
}
