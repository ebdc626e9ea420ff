import type { ReactElement } from 'react';
import { activeFight } from '@shared/engine/combat/lineup';
import { findTable } from '@shared/engine/exploring/tables';
import { entryFor } from '@shared/engine/screen/contents';
import { turnTrack } from '@shared/engine/screen/turn-track';
import { specimenOf } from '@shared/model/campaign/encounter';
import type { Panel } from '@shared/model/campaign/panels';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { ConditionList, PinnedPicture, RoundSteps, TurnBoxes } from '../../ui/LeafParts';
import { ProseField } from '../../ui/ProseField';
import { StatCard } from '../monsters';
import { EntryBody, RuleTableView } from '../rules';
import { ComingUp } from './ComingUp';
import { DicePanel } from './DicePanel';
import { Exploring } from './Exploring';
import { PartyGlance } from './PartyGlance';
import { SkillGrid } from './SkillGrid';

function Missing(): ReactElement {
  return <p className="muted">This is no longer in the campaign’s rules. Its pack may be switched off.</p>;
}

function Round(): ReactElement {
  return <RoundSteps rules={useRules()} phase={useCampaign((campaign) => activeFight(campaign)?.phase)} />;
}

function Turns(): ReactElement {
  const clock = useCampaign((campaign) => campaign.clock);
  const light = useCampaign((campaign) => campaign.light);
  const wandering = useCampaign((campaign) => campaign.wandering);
  return <TurnBoxes rows={turnTrack({ clock, light, wandering }, useRules())} />;
}

function Table({ tableId, turned }: { tableId: string; turned?: boolean }): ReactElement {
  const rules = useRules();
  const table = findTable({ ownTables: useCampaign(({ ownTables }) => ownTables) }, rules, tableId);
  if (!table) return <Missing />;
  const skills = rules.exploring.skills.filter((skill) => skill.tableId === tableId);
  const plain = <RuleTableView table={table} isTurned={turned} />;
  return skills.length > 0 ? <SkillGrid skills={skills} otherwise={plain} /> : plain;
}

export function PanelBody({ panel: { id, content } }: { panel: Panel }): ReactElement {
  const rules = useRules();
  switch (content.kind) {
    case 'table':
      return <Table {...content} />;
    case 'rule':
    case 'item': {
      const entry = entryFor(content, rules);
      return entry ? <EntryBody entry={entry} /> : <Missing />;
    }
    case 'monster':
      return <StatCard pinned foe={specimenOf(content.monster)} />;
    case 'picture':
      return <PinnedPicture {...content} />;
    case 'notes':
      return (
        <ProseField
          label="Notes"
          placeholder="Anything you want at hand. Dice become buttons."
          value={content.text}
          onCommit={(text) => run({ type: 'screen/write', id, text })}
        />
      );
    case 'party':
      return <PartyGlance />;
    case 'exploring':
      return <Exploring brief />;
    case 'dice':
      return <DicePanel />;
    case 'coming-up':
      return <ComingUp />;
    case 'round':
      return <Round />;
    case 'conditions':
      return <ConditionList rules={rules} />;
    case 'turns':
      return <Turns />;
  }
}
