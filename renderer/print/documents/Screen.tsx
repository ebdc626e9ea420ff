import './screen.css';
import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { InputError } from '@shared/base/errors';
import { counted } from '@shared/base/words';
import type { ReferenceEntry } from '@shared/engine/exploring/reference';
import { lightsOf } from '@shared/engine/exploring/settings';
import { ableParty, oddsFor } from '@shared/engine/exploring/skills';
import { tablesOf } from '@shared/engine/exploring/tables';
import { presentParty } from '@shared/engine/party/roster';
import { entryFor, tableFor, titleOf, widthOf } from '@shared/engine/screen/contents';
import { type Leaf, leavesOf } from '@shared/engine/screen/leaves';
import { callingName, MOST_NAMES_ACROSS, shortName } from '@shared/engine/parsing/person-names';
import { turnTrack } from '@shared/engine/screen/turn-track';
import { plainRows } from '@shared/engine/tables/table';
import type { RefereeSheet } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import { LEAF_COLUMNS, type PanelContent } from '@shared/model/campaign/panels';
import type { Figure } from '@shared/rules/api/ruleset';
import type { RuleTable } from '@shared/rules/api/table';
import { rulesOf } from '@shared/rules/registry';
import { ConditionList, PinnedPicture, RoundSteps, TurnBoxes } from '../../ui/LeafParts';
import { layOutLeaf } from '../../ui/leaf-layout';
import { MonsterBlock } from '../MonsterBlock';
import { PrintedTable } from '../PrintedTable';
import { addRenderTask } from '../render-tasks';
import { describeCheck } from '../wandering';

/** What is left of a sheet under its heading, in pixels. The least scale gives type of 6.3 points. */
const SHEET = {
  columns: LEAF_COLUMNS,
  height: 680,
  scales: [0.7, 1.2],
  otherwise: 1,
  keepsColumns: true,
  slack: Infinity,
} as const;
const RULED_LINES = 40;

function partyTables(campaign: Campaign): RuleTable[] {
  const present = presentParty(campaign.characters);
  const names = present.map(({ name }) => name);
  const party = present.map((character) => ({
    name: callingName(character.name, names),
    figures: [{ label: 'hp', value: String(character.maxHp) }, ...rulesOf(campaign).sheet.figures(character)],
  }));
  const tableOf = (title: string, isWanted: (figure: Figure) => boolean): RuleTable => {
    const labels = [...new Set(party.flatMap(({ figures }) => figures.filter(isWanted).map(({ label }) => label)))];
    const rows = party.map(({ name, figures }) => [
      name,
      ...labels.map((label) => figures.find((figure) => figure.label === label)?.value ?? '–'),
    ]);
    return { id: title, title, columns: ['', ...labels], rows: labels.length > 0 ? plainRows(rows) : [] };
  };
  return [tableOf('The party', ({ check }) => !check), tableOf('Their saves', ({ check }) => check !== undefined)];
}

function exploringTables(campaign: Campaign): RuleTable[] {
  const rules = rulesOf(campaign);
  const party = ableParty(campaign.characters, rules);
  const chances = rules.exploring.skills
    .map((skill) => [
      skill.label,
      ...party.map((character) => oddsFor(campaign, skill, character)?.text.replace(' in ', '/') ?? ''),
    ])
    .filter((cells) => cells.slice(1).some(Boolean));
  const names = party.map(({ name }) => name);
  const inWords = ([label = '', ...odds]: string[]): string[] => [
    label,
    new Set(odds).size === 1
      ? `Everyone ${odds[0] ?? ''}`
      : names.flatMap((name, at) => (odds[at] ? `${callingName(name, names)}\u00a0${odds[at]}` : [])).join(', '),
  ];
  const grid =
    party.length > MOST_NAMES_ACROSS
      ? { rows: plainRows(chances.map(inWords)) }
      : { columns: ['', ...names.map((name) => shortName(name, party.length))], rows: plainRows(chances) };
  const lights = lightsOf(campaign, rules).map((light) => [
    light.name,
    `${light.feet} ft`,
    'seconds' in light ? counted(Math.round(light.seconds / 60), 'minute') : `usage d${light.usageDie}`,
  ]);
  return [
    { id: 'exploring', title: 'Exploring', ...grid },
    { id: 'light', title: 'Light and wanderers', rows: plainRows(lights), note: describeCheck(campaign) },
  ];
}

function printed(tables: readonly (RuleTable | undefined)[]): ReactNode {
  const filled = tables.flatMap((table) => (table?.rows.length ? table : []));
  return filled.length > 0 && filled.map((table) => <PrintedTable key={table.id} table={table} />);
}

function Entry({ entry: { facts, text, applied, levels } }: { entry: ReferenceEntry }): ReactElement {
  return (
    <>
      {facts && <p className="small">{facts}</p>}
      <p className="prose">{text}</p>
      {applied && <p className="small">{applied}</p>}
      {levels && <PrintedTable table={{ ...levels, title: 'By level' }} />}
    </>
  );
}

/** Whatever room is left in a panel is for writing in. */
function RuledLines(): ReactElement {
  return (
    <div className="ruled">
      <div>
        {Array.from({ length: RULED_LINES }, (_, at) => (
          <hr key={at} />
        ))}
      </div>
    </div>
  );
}

/** Nothing, for a panel that means nothing on paper. */
function bodyOf(campaign: Campaign, content: PanelContent): ReactNode {
  const rules = rulesOf(campaign);
  const titled = (body: ReactElement): ReactElement => (
    <>
      <h2 className="name">{titleOf(content, campaign, rules)}</h2>
      {body}
    </>
  );
  switch (content.kind) {
    case 'table':
      return printed([tableFor(content, campaign, rules)]);
    case 'party':
      return printed(partyTables(campaign));
    case 'exploring':
      return printed(exploringTables(campaign));
    case 'monster':
      return <MonsterBlock rules={rules} monster={content.monster} />;
    case 'rule':
    case 'item': {
      const entry = entryFor(content, rules);
      return entry && titled(<Entry entry={entry} />);
    }
    case 'picture':
      return titled(<PinnedPicture {...content} />);
    case 'round':
      return titled(<RoundSteps rules={rules} />);
    case 'conditions':
      return titled(<ConditionList rules={rules} />);
    case 'turns': {
      const rows = turnTrack({ ...campaign, clock: 0, light: null }, rules);
      const blank = rows.map(({ boxes }, at) => ({
        time: String(at + 1),
        boxes: boxes.map((box) => ({ ...box, when: 'ahead' as const })),
      }));
      return titled(<TurnBoxes rows={blank} />);
    }
    case 'notes':
      return titled(<p className="prose">{content.text.trim()}</p>);
    case 'dice':
    case 'coming-up':
      return null;
  }
}

/** Fits each leaf to its sheet, or else lets it run on. */
async function fitLeaves(): Promise<void> {
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  for (const leaf of document.querySelectorAll<HTMLElement>('.leaf')) {
    if (layOutLeaf(leaf, SHEET).fits) continue;
    leaf.className = 'running';
    for (const each of [leaf, ...leaf.children]) each.removeAttribute('style');
    for (const panel of [...leaf.children].filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)) {
      panel.classList.add('wide');
      leaf.append(panel);
    }
  }
}

function otherTables(campaign: Campaign, leaves: readonly Leaf[]): Leaf {
  const shown = leaves.flatMap(({ panels }) =>
    panels.map(({ content }) => content.kind === 'table' && content.tableId),
  );
  const panels = tablesOf(campaign, rulesOf(campaign))
    .filter(({ id, encounters }) => !encounters && !shown.includes(id))
    .map(({ id }) => ({ id, content: { kind: 'table' as const, tableId: id } }));
  return { id: 'more-tables', name: 'More tables', panels };
}

export default function Screen({ sheet: { campaign, parts } }: { sheet: RefereeSheet }): ReactElement[] {
  useLayoutEffect(() => addRenderTask('Fitting the panels', fitLeaves), []);
  const rules = rulesOf(campaign);
  const leaves = leavesOf(campaign, rules);
  const sheets = [...leaves, ...(parts.includes('every-table') ? [otherTables(campaign, leaves)] : [])]
    .map(({ id, name, panels }) => ({
      ...{ id, name },
      panels: panels
        .map((panel) => ({ panel, body: bodyOf(campaign, panel.content) }))
        .filter(({ body }) => Boolean(body)),
    }))
    .filter(({ panels }) => panels.length > 0);
  if (sheets.length === 0) throw new InputError('the DM screen has no tables or notes on it. Add a panel at the Table');
  return sheets.map(({ id, name, panels }) => (
    <section key={id} className="screen-sheet">
      <h1>{name}</h1>
      <div className="leaf">
        {panels.map(({ panel, body }) => (
          <div
            key={panel.id}
            className="printed-panel"
            data-column={panel.column}
            data-width={widthOf(panel, campaign, rules)}
            data-notes={panel.content.kind === 'notes' || undefined}
          >
            <div className="panel-body">
              {body}
              <RuledLines />
            </div>
          </div>
        ))}
      </div>
    </section>
  ));
}
