import type { ReactElement } from 'react';
import type { Encounter } from '@shared/model/campaign/encounter';
import { describeGround } from '@shared/simulator/assumptions';
import { ODDS_FIGURES, useOdds, warningsOf } from '../Odds';
import { type ContentsLine, PageNumber } from './Contents';

type Fought = ContentsLine & { readonly encounter: Encounter };

function Row({ anchor, title, encounter }: Fought): ReactElement | null {
  const odds = useOdds(encounter);
  return (
    odds && (
      <tr>
        <td className="words">
          {title}
          <p className="small">{[describeGround(odds.ground), ...warningsOf(odds)].join(' ')}</p>
        </td>
        {Object.entries(ODDS_FIGURES).map(([label, figure]) => (
          <td key={label}>{figure(odds)}</td>
        ))}
        <td>
          <PageNumber anchor={anchor} />
        </td>
      </tr>
    )
  );
}

/** Every fight of the booklet, side by side. */
export function OddsTable({ fights }: { fights: readonly Fought[] }): ReactElement {
  return (
    <table className="data-table odds-table">
      <thead>
        <tr>
          <td />
          {[...Object.keys(ODDS_FIGURES), 'Page'].map((label) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fights.map((fight) => (
          <Row key={fight.anchor} {...fight} />
        ))}
      </tbody>
    </table>
  );
}
