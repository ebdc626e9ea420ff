import './house.css';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { hasEveryWord } from '@shared/engine/exploring/search';
import type { OwnRuleKind } from '@shared/model/campaign/own-rules';
import type { Preset } from '@shared/rules/api/game';
import { conflictsIn, describeConflict, disagreement } from '@shared/rules/house/conflicts';
import { KIND_NAMES } from '@shared/rules/house/describe';
import { listRuleLines, OWN_SOURCE, type RuleLine, searchTextOf } from '@shared/rules/house/lines';
import { gameOf } from '@shared/rules/registry';
import { useCampaign, useRules } from '../../../state/campaign-store';
import { showOverlay } from '../../../state/view';
import { Button, IconButton } from '../../../ui/Button';
import { SearchField } from '../../../ui/Field';
import { Choice, type MenuItem } from '../../../ui/Menu';
import { ConflictDialog } from './ConflictDialog';
import { importRules } from './ImportDialog';
import { editRule, writeRule } from './RuleEditor';
import { exportHandout, exportRules, proposeChange, switchRule, useRulesView } from './actions';

export function useRuleLines(): RuleLine[] {
  const rulesetId = useCampaign((campaign) => campaign.rulesetId);
  const options = useCampaign((campaign) => campaign.options);
  const ownRules = useCampaign((campaign) => campaign.ownRules);
  return useMemo(() => listRuleLines({ rulesetId, options, ownRules }), [rulesetId, options, ownRules]);
}

export function searchLines(lines: readonly RuleLine[], query: string): RuleLine[] {
  return lines.filter((line) => hasEveryWord({ title: line.label, section: '', text: searchTextOf(line) }, query));
}

function RuleRow({ line: { key, label, place, effect, on, own } }: { line: RuleLine }): ReactElement {
  const { houseRules } = useCampaign(({ rulesetId }) => gameOf(rulesetId));
  const rule = own ?? houseRules.find(({ id }) => id === key);
  const rivals = houseRules.filter((other) => rule && other !== rule && disagreement(rule, other) !== undefined);
  return (
    <li className="house-rule" aria-label={label}>
      <label className="grow">
        <input
          type="checkbox"
          aria-label={label}
          checked={on}
          onChange={({ target }) => switchRule(key, target.checked)}
        />
        <span className="grow">
          <strong>{label}</strong>{' '}
          <span className="muted small">{own ? KIND_NAMES[own.kind] + (own.secret ? ', secret' : '') : place}</span>
          <span className="muted house-effect">{effect}</span>
          {own?.text && <span className="house-effect prose">{own.text}</span>}
          {rivals.length > 0 && (
            <span className="muted small house-effect">
              Conflicts with {rivals.map((rival) => `${rival.label} (${rival.source})`).join(', ')}.
            </span>
          )}
        </span>
      </label>
      {own && (
        <>
          <IconButton icon={Pencil} look="quiet" label={`Edit ${label}`} onClick={() => editRule(own)} />
          <IconButton
            icon={Trash2}
            look="quiet"
            label={`Remove ${label}`}
            onClick={() => void proposeChange({ remove: [key] })}
          />
        </>
      )}
    </li>
  );
}

/** Grouped by source, whose name follows any `heading`. */
export function RuleList({ lines, heading }: { lines: readonly RuleLine[]; heading?: string }): ReactElement[] {
  return [...Map.groupBy(lines, ({ source }) => (heading ? `${heading}: ${source}` : source))].map(
    ([source, group]) => (
      <section key={source} className="panel house-source" aria-label={source}>
        <header className="row">
          <h3 className="title grow">{source}</h3>
          <span className="muted small">
            {group.filter(({ on }) => on).length} of {group.length} on
          </span>
        </header>
        <ul>
          {group.map((line) => (
            <RuleRow key={line.key} line={line} />
          ))}
        </ul>
      </section>
    ),
  );
}

/** A preset is added to whatever is on. Pressed again, it takes its own rules off. */
function Presets({ presets, options }: { presets: readonly Preset[]; options: readonly string[] }): ReactElement {
  const countOn = ({ ruleIds }: Preset): number => ruleIds.filter((id) => options.includes(id)).length;
  const isOn = (preset: Preset): boolean => countOn(preset) === preset.ruleIds.length;
  return (
    <div className="row wrap" role="group" aria-label="Presets">
      <span className="caption">Presets</span>
      <Button
        compact
        aria-pressed={options.length === 0}
        onClick={() => options.length > 0 && void proposeChange({ off: [...options] })}
      >
        By the book
      </Button>
      {presets
        .filter(({ ruleIds }) => ruleIds.length > 0)
        .map((preset) => (
          <Button
            key={preset.id}
            compact
            aria-pressed={isOn(preset)}
            onClick={() => void proposeChange({ [isOn(preset) ? 'off' : 'on']: [...preset.ruleIds] })}
          >
            {preset.label}
            {countOn(preset) > 0 && !isOn(preset) && (
              <span className="muted small">
                {countOn(preset)} of {preset.ruleIds.length}
              </span>
            )}
          </Button>
        ))}
    </div>
  );
}

const kinds = (): MenuItem[] =>
  Object.entries(KIND_NAMES).map(([kind, label]) => ({
    label: `${label}…`,
    act: () => writeRule(kind as OwnRuleKind),
  }));

export function HouseRules(): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const { name } = useRules();
  const houseQuery = useRulesView((view) => view.houseQuery);
  const lines = useRuleLines();
  const game = gameOf(campaign.rulesetId);
  const conflicts = conflictsIn(game, campaign);
  const shown = searchLines(lines, houseQuery);
  return (
    <div className="stack house">
      <div className="panel stack padded">
        <div className="row wrap">
          <h2 className="title grow">House rules</h2>
          <SearchField
            label="Search the house rules"
            value={houseQuery}
            onChange={(text) => useRulesView.setState({ houseQuery: text })}
          />
          <Choice text="Add a rule" items={kinds} />
          <Button onClick={() => void importRules()}>Import…</Button>
          <Button onClick={() => void exportRules()}>Export file</Button>
          <Button onClick={() => void exportHandout()}>Handout PDF</Button>
        </div>
        {game.presets.length > 0 && <Presets presets={game.presets} options={campaign.options} />}
        {conflicts.length > 0 && (
          <div className="row" role="alert">
            <p className="next grow">
              {conflicts.map(describeConflict).join('. ')}. Until you choose, the second is played.
            </p>
            <Button onClick={() => showOverlay(ConflictDialog, { change: {}, conflicts })}>Choose between them</Button>
          </div>
        )}
      </div>
      {!houseQuery && campaign.ownRules.rules.length === 0 && (
        <section className="panel house-source" aria-label={OWN_SOURCE}>
          <h3 className="title">{OWN_SOURCE}</h3>
          <p className="muted">
            None yet. “Add a rule” gives {name} a modifier, critical hits, an edited table, or a spell, item or class of
            your own.
          </p>
        </section>
      )}
      {houseQuery && shown.length === 0 && <p className="empty">No house rule has those words. Try fewer.</p>}
      <RuleList lines={shown} />
    </div>
  );
}
