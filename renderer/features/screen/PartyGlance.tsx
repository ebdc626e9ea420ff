import type { ReactElement } from 'react';
import { callingName } from '@shared/engine/parsing/person-names';
import { presentParty } from '@shared/engine/party/roster';
import type { Character } from '@shared/model/campaign/creature';
import { useCampaign, useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { Rollable } from '../../ui/Button';

/** More saves than this do not fit beside the other figures, and get a table of their own. */
const MOST_ACROSS = 2;

function Figures({ party, part }: { party: readonly Character[]; part: 'all' | 'numbers' | 'saves' }): ReactElement {
  const { sheet } = useRules();
  const saves = part === 'saves';
  const names = party.map(({ name }) => name);
  const sheets = party.map((character) => ({ character, figures: sheet.figures(character) }));
  // A figure that only some have, such as a bonus to damage, would push theirs under the wrong headings.
  const isShared = (label: string): boolean =>
    sheets.every(({ figures }) => figures.some((each) => each.label === label));
  const rows = sheets.map(({ character, figures }) => ({
    character,
    figures: figures.filter(
      ({ label, stat, check }) =>
        stat !== 'attackBonus' && isShared(label) && (part === 'all' || Boolean(check) === saves),
    ),
  }));
  return (
    <table className="data-table">
      <thead>
        <tr>
          {saves ? (
            <th>Saves</th>
          ) : (
            <>
              <td />
              <th>hp</th>
            </>
          )}
          {rows[0]?.figures.map(({ label }) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ character: { id, name, hp, maxHp }, figures }) => (
          <tr key={id}>
            <th scope="row" className="clip" title={name} style={{ minWidth: 56, maxWidth: 0, width: '100%' }}>
              {saves ? callingName(name, names) : name}
            </th>
            {!saves && (
              <td className={hp * 2 <= maxHp ? 'harm' : undefined}>
                {hp}/{maxHp}
              </td>
            )}
            {figures.map(({ label, value, check }) => (
              <td key={label}>
                {check ? (
                  <Rollable
                    title={`Roll ${label}`}
                    onClick={() => sendRoll({ type: 'creature/check', ids: [id], check })}
                  >
                    {value}
                  </Rollable>
                ) : (
                  value
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PartyGlance(): ReactElement {
  const { sheet } = useRules();
  const party = presentParty(useCampaign(({ characters }) => characters));
  const [first] = party;
  if (!first) return <p className="muted small">Characters are added in Party.</p>;
  if (sheet.figures(first).filter(({ check }) => check).length <= MOST_ACROSS)
    return <Figures party={party} part="all" />;
  return (
    <div className="stack">
      <Figures party={party} part="numbers" />
      <Figures party={party} part="saves" />
    </div>
  );
}
