import { type ReactElement, useEffect, useState } from 'react';
import type { RemovedPack } from '@shared/ipc/library';
import { coverOf } from '@shared/packs/bundled';
import { useCampaign } from '../../state/campaign-store';
import { usePacksView } from '../../state/packs-view';
import { request, save, send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { importItems } from '../monsters';
import type { ListedPack } from './listed-packs';
import { describeSize } from './words';

function showPack(packKey: string): void {
  usePacksView.setState({ packKey, entryId: null });
}

function PackRow({ pack, isChosen }: { pack: ListedPack; isChosen: boolean }): ReactElement {
  const { key, name, ruleset, isGame, summary } = pack;
  const on = useCampaign(({ packIds }) => summary !== undefined && packIds.includes(summary.id));
  const isForOther = useCampaign(({ rulesetId }) => ruleset !== undefined && ruleset !== rulesetId);
  const size = summary && describeSize(summary);
  const forGame = ruleset && isForOther ? `For ${coverOf(ruleset).name} · ` : '';
  return (
    <li className={classes('list-row', isChosen && 'selected')} aria-label={name}>
      <input
        type="checkbox"
        aria-label={`Use ${name} in this campaign`}
        title={isGame ? 'Use its monsters in this campaign' : 'Use it in this campaign'}
        checked={summary ? on : !isForOther}
        disabled={!summary}
        onChange={() => summary && send({ type: 'campaign/switch-pack', packId: summary.id, on: !on })}
      />
      <button type="button" className="grow" aria-current={isChosen} onClick={() => showPack(key)}>
        <p className="clip">{name}</p>
        <p className="muted small clip">{isGame ? 'Comes with Lanthorn' : `${forGame}${size ?? ''}`}</p>
      </button>
    </li>
  );
}

interface AbsentProps {
  readonly title: string;
  readonly packs: readonly RemovedPack[];
  readonly action: string;
  readonly act: (packId: string) => unknown;
}

function AbsentPacks({ title, packs, action, act }: AbsentProps): ReactElement | null {
  if (packs.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="caption section-head">{title}</h3>
      <ul>
        {packs.map(({ id, name }) => (
          <li key={id} className="list-row">
            <span className="muted grow clip">{name}</span>
            <Button compact aria-label={`${action} ${name}`} onClick={() => void act(id)}>
              {action}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PackList({ packs, chosen }: { packs: readonly ListedPack[]; chosen: ListedPack }): ReactElement {
  const [removed, setRemoved] = useState<readonly RemovedPack[]>([]);
  const [missing, setMissing] = useState<readonly RemovedPack[]>([]);
  const packIds = useCampaign((campaign) => campaign.packIds);
  const ruleset = useCampaign((campaign) => campaign.rulesetId);
  useEffect(() => {
    void request(window.lanthorn.listMissingPacks(undefined)).then((found) => setMissing(found ?? []));
    void request(window.lanthorn.listRemovedPacks(undefined)).then((found) => setRemoved(found ?? []));
  }, [packs, packIds]);
  const create = async (): Promise<void> => {
    const packId = await save(window.lanthorn.createPack({ name: 'New pack', ruleset }));
    if (packId !== undefined) showPack(packId);
  };
  return (
    <nav className="panel pack-list" aria-label="Library">
      <div className="stack padded">
        <h2 className="title">Packs</h2>
        <p className="muted small">Every campaign shares these. Tick those that this one uses.</p>
        <div className="row">
          <Button onClick={() => void create()}>New pack</Button>
          <Choice text="Import" items={importItems} />
        </div>
      </div>
      <div className="scroll">
        <ul aria-label="Packs">
          {packs.map((pack) => (
            <PackRow key={pack.key} pack={pack} isChosen={pack === chosen} />
          ))}
        </ul>
        <AbsentPacks
          title="Not on this computer"
          packs={missing}
          action="Stop using it"
          act={(packId) => send({ type: 'campaign/switch-pack', packId, on: false })}
        />
        <AbsentPacks
          title="Removed"
          packs={removed}
          action="Bring back"
          act={(packId) => save(window.lanthorn.restorePack({ packId }))}
        />
      </div>
    </nav>
  );
}
