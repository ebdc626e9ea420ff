import { presentParty } from '@shared/party/roster';
import type { ReactElement } from 'react';
import { useCampaign, useRules } from '../state/mirror';
import { sendRoll } from '../state/requests';

export function PartyGlance(): ReactElement {
  const { sheet } = useRules();
  const party = presentParty(useCampaign(({ characters }) => characters));
  if (party.length === 0) return <p className="muted small">Characters are added in Party.</p>;
  const rows = party.map((character) => ({
    character,
    figures: sheet.figures(character).filter(({ stat }) => stat !== 'attackBonus'),
  }));
  return (
    <table className="data-table">
      <thead>
        <tr>
          <td />
          <th>hp</th>
          {rows[0]?.figures.map(({ label }) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ character: { id, name, hp, maxHp }, figures }) => (
          <tr key={id}>
            <th scope="row" className="clip" style={{ minWidth: 56, maxWidth: 0, width: '100%' }}>
              {name}
            </th>
            <td className={hp * 2 <= maxHp ? 'harm' : undefined}>
              {hp}/{maxHp}
            </td>
            {figures.map(({ label, value, check }) => (
              <td key={label}>
                {check ? (
                  <button
                    type="button"
                    className="roll"
                    title={`Roll ${label}`}
                    onClick={() => sendRoll({ type: 'creature/check', ids: [id], check })}
                  >
                    {value}
                  </button>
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
