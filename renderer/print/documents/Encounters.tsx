import type { ReactElement } from 'react';
import type { RefereeSheet } from '@shared/ipc/printing';
import { describeGroups } from '@shared/model/campaign/encounter';
import { rulesOf } from '@shared/rules/registry';
import { Fight } from '../Fight';
import { excerptAt } from '../MapFigure';
import { useOddsTasks } from '../Odds';
import { Part, Setting } from '../Part';

/** A page to run each fight from. */
export default function Encounters({ sheet }: { sheet: RefereeSheet }): ReactElement[] {
  useOddsTasks(sheet);
  const { campaign } = sheet;
  return sheet.encounters.map((encounter) => (
    <article key={encounter.id} className="sheet">
      <header>
        <h1>{encounter.name}</h1>
        <p>
          <bdi>{campaign.name}</bdi> · {[rulesOf(campaign).name, describeGroups(encounter)].filter(Boolean).join(' · ')}
        </p>
      </header>
      <Setting texts={[encounter.readAloud]} figure={excerptAt(sheet, encounter.place)}>
        <Part title="Secret notes" texts={[encounter.notes]} />
        <Part title="Treasure" texts={[encounter.treasure]} />
      </Setting>
      <Fight sheet={sheet} encounter={encounter} />
    </article>
  ));
}
