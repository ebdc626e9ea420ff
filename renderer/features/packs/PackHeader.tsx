import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PackSummary } from '@shared/ipc/library';
import { RULESET_IDS, type RulesetId } from '@shared/model/ruleset-ids';
import { coverOf } from '@shared/packs/bundled';
import { useCampaign } from '../../state/campaign-store';
import { save, saveFile } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Choice, type MenuItem } from '../../ui/Menu';
import { exportItems, removeFromLibrary } from '../monsters';
import { PackBackupsDialog } from './PackBackupsDialog';
import type { ListedPack } from './listed-packs';

function gameName(ruleset: RulesetId | undefined): string {
  return ruleset ? coverOf(ruleset).name : 'any game';
}

function OwnHeader({ summary: { id: packId, name, credit, ruleset, count } }: { summary: PackSummary }): ReactElement {
  const describe = (changes: Partial<Pick<PackSummary, 'name' | 'credit' | 'ruleset'>>): Promise<unknown> =>
    save(window.lanthorn.describePack({ packId, name, credit, ruleset, ...changes }));
  const games = (): MenuItem[] =>
    [undefined, ...RULESET_IDS].map((id) => ({
      label: `For ${gameName(id)}`,
      checked: id === ruleset,
      act: () => void describe({ ruleset: id }),
    }));
  return (
    <>
      <div className="row">
        <Field
          className="inline title grow"
          label="Pack name"
          value={name}
          onCommit={(text) => describe({ name: text })}
        />
        <Choice compact text={`For ${gameName(ruleset)}`} items={games} />
        <Button
          compact
          aria-label={`Backups of ${name}`}
          onClick={() => showOverlay(PackBackupsDialog, { packId, name })}
        >
          Backups
        </Button>
        <Choice compact text="Export" items={() => exportItems([{ packId }]).slice(0, count > 0 ? undefined : 1)} />
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          onClick={() => void removeFromLibrary(name, window.lanthorn.removePack({ packId }))}
        />
      </div>
      <Field
        className="inline muted small"
        label="Credit"
        placeholder="Who made it, and on what terms"
        value={credit ?? ''}
        onCommit={(text) => describe({ credit: text })}
      />
    </>
  );
}

function GameHeader({ rulesetId, summary }: { rulesetId: RulesetId; summary?: PackSummary }): ReactElement {
  const { name, credit } = coverOf(rulesetId);

  const items = (): MenuItem[] => [
    { label: 'Everything, as a Lanthorn pack…', act: () => void saveFile(window.lanthorn.exportGame({ rulesetId })) },
    ...(summary ? [{ heading: 'Its monsters' }, ...exportItems([{ packId: summary.id }])] : []),
  ];
  return (
    <>
      <div className="row">
        <h2 className="title grow clip">{name}</h2>
        <Choice compact text="Export" items={items} />
      </div>
      {credit && <p className="muted small">{credit}</p>}
    </>
  );
}

export function PackHeader({ pack: { isGame, ruleset, summary } }: { pack: ListedPack }): ReactElement {
  const openId = useCampaign((campaign) => campaign.rulesetId);
  const on = useCampaign(({ packIds }) => packIds.includes(summary?.id ?? ''));
  const isForOther = ruleset !== undefined && ruleset !== openId && (isGame || summary?.entryCount !== 0);
  return (
    <header className="stack pack-header">
      {isGame && ruleset ? (
        <GameHeader rulesetId={ruleset} summary={summary} />
      ) : (
        summary && <OwnHeader summary={summary} />
      )}
      {isForOther ? (
        <p className="next small">
          It is for {gameName(ruleset)}, so this {gameName(openId)} campaign can use only its monsters.
        </p>
      ) : (
        !isGame &&
        !on && <p className="next small">This campaign does not use it. Tick it in the list to bring it into play.</p>
      )}
    </header>
  );
}
