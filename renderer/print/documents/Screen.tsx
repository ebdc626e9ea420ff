import './screen.css';
import { type ReactElement, useLayoutEffect } from 'react';
import { InputError } from '@shared/base/errors';
import { counted } from '@shared/base/words';
import { lightsOf } from '@shared/engine/exploring/settings';
import { ableParty, oddsFor } from '@shared/engine/exploring/skills';
import { findTable, tablesOf } from '@shared/engine/exploring/tables';
import { presentParty } from '@shared/engine/party/roster';
import { plainRows } from '@shared/engine/tables/table';
import type { RefereeSheet } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { PanelContent } from '@shared/model/campaign/panels';
import type { RuleTable } from '@shared/rules/api/table';
import { rulesOf } from '@shared/rules/registry';
import { MonsterBlock } from '../MonsterBlock';
import { PrintedTable } from '../PrintedTable';
import { addRenderTask } from '../render-tasks';
import { describeCheck } from '../wandering';

function partyTable(campaign: Campaign): RuleTable {
  const party = presentParty(campaign.characters).map((character) => ({
    ...character,
    figures: rulesOf(campaign).sheet.figures(character),
  }));
  const labels = [...new Set(party.flatMap(({ figures }) => figures.map(({ label }) => label)))];
  const rows = party.map(({ name, maxHp, figures }) => [
    name,
    String(maxHp),
    ...labels.map((label) => figures.find((figure) => figure.label === label)?.value ?? '–'),
  ]);
  return { id: 'party', title: 'The party', columns: ['', 'hp', ...labels], rows: plainRows(rows) };
}

function exploringTables(campaign: Campaign): RuleTable[] {
  const rules = rulesOf(campaign);
  const party = ableParty(campaign.characters, rules);
  const chances = rules.exploring.skills
    .map((skill) => [skill.label, ...party.map((character) => oddsFor(campaign, skill, character)?.text ?? '')])
    .filter((cells) => cells.slice(1).some(Boolean));
  const lights = lightsOf(campaign, rules).map((light) => [
    light.name,
    `${light.feet} ft`,
    'seconds' in light ? counted(Math.round(light.seconds / 60), 'minute') : `usage d${light.usageDie}`,
  ]);
  return [
    { id: 'exploring', title: 'Exploring', columns: ['', ...party.map(({ name }) => name)], rows: plainRows(chances) },
    { id: 'light', title: 'Light and wanderers', rows: plainRows(lights), note: describeCheck(campaign) },
  ];
}

function printed(tables: readonly (RuleTable | undefined)[]): ReactElement[] {
  return tables.flatMap((table) => (table?.rows.length ? <PrintedTable table={table} /> : []));
}

function panelsFor(campaign: Campaign, content: PanelContent): ReactElement[] {
  const rules = rulesOf(campaign);
  switch (content.kind) {
    case 'table':
      return printed([findTable(campaign, rules, content.tableId)]);
    case 'party':
      return printed([partyTable(campaign)]);
    case 'exploring':
      return printed(exploringTables(campaign));
    case 'monster':
      return [<MonsterBlock rules={rules} monster={content.monster} />];
    case 'notes':
      return content.text.trim() === ''
        ? []
        : [
            <>
              <h2 className="name">Notes</h2>
              <p className="prose">{content.text}</p>
            </>,
          ];
    // The dice and the like mean nothing on paper.
    default:
      return [];
  }
}

/** A table that no column can hold goes across the foot of the sheets. */
function widen(): void {
  const wide = [...document.querySelectorAll('.screen-sheet > div')].filter(
    (panel) => panel.scrollWidth > panel.clientWidth,
  );
  for (const panel of wide) {
    panel.classList.add('wide');
    panel.parentElement?.append(panel);
  }
}

export default function Screen({ sheet: { campaign, parts } }: { sheet: RefereeSheet }): ReactElement {
  useLayoutEffect(() => addRenderTask('Fitting the panels', widen), []);
  const contents = campaign.panels.map(({ content }) => content);
  const others = (parts.includes('every-table') ? tablesOf(campaign, rulesOf(campaign)) : []).filter(
    ({ id }) => !contents.some((content) => content.kind === 'table' && content.tableId === id),
  );
  const panels = [...contents.flatMap((content) => panelsFor(campaign, content)), ...printed(others)];
  if (panels.length === 0) throw new InputError('the DM screen has no tables or notes on it. Add a panel at the Table');
  return (
    <div className="screen-sheet">
      {panels.map((panel, index) => (
        <div key={index}>{panel}</div>
      ))}
    </div>
  );
}
