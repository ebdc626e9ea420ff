import { Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { counted } from '@shared/base/words';
import type { PackSummary, RemovedPack } from '@shared/ipc/library';
import { useCatalogue } from '../../cache/catalogue';
import { useCampaign } from '../../state/campaign-store';
import { request, save, send } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { Choice } from '../../ui/Menu';
import { importItems } from './ImportDialogs';
import { PackBackupsDialog } from './PackBackupsDialog';
import { exportItems, remove } from './library';

function PackRow({ pack: { id: packId, name, credit, count, bundled } }: { pack: PackSummary }): ReactElement {
  const on = useCampaign(({ packIds }) => packIds.includes(packId));
  const describe = (changes: { name?: string; credit?: string }): Promise<unknown> =>
    save(window.lanthorn.describePack({ packId, name, credit, ...changes }));
  return (
    <li className="row pack-row" aria-label={name}>
      <input
        type="checkbox"
        aria-label={`Use ${name} in this campaign`}
        checked={on}
        onChange={() => send({ type: 'campaign/switch-pack', packId, on: !on })}
      />
      <div className="grow">
        {bundled ? (
          <>
            <p>{name}</p>
            <p className="muted small">Comes with Lanthorn</p>
          </>
        ) : (
          <>
            <Field className="inline" label="Pack name" value={name} onCommit={(text) => describe({ name: text })} />
            <Field
              className="inline muted small"
              label="Credit"
              placeholder="Who made it, and on what terms"
              value={credit ?? ''}
              onCommit={(text) => describe({ credit: text })}
            />
          </>
        )}
      </div>
      <span className="muted">{counted(count, 'monster')}</span>
      {!bundled && (
        <Button
          compact
          aria-label={`Backups of ${name}`}
          onClick={() => showOverlay(PackBackupsDialog, { packId, name })}
        >
          Backups
        </Button>
      )}
      <Choice compact text="Export" items={() => exportItems([{ packId }])} />
      <IconButton
        icon={Trash2}
        label={`Remove ${name}`}
        disabled={bundled}
        onClick={() => void remove(name, window.lanthorn.removePack({ packId }))}
      />
    </li>
  );
}

export function PacksDialog(): ReactElement {
  const shelves = useCatalogue((catalogue) => catalogue.shelves);
  const [removed, setRemoved] = useState<readonly RemovedPack[]>([]);
  const [missing, setMissing] = useState<readonly RemovedPack[]>([]);
  const packIds = useCampaign((campaign) => campaign.packIds);
  useEffect(() => {
    void request(window.lanthorn.listMissingPacks(undefined)).then((packs) => setMissing(packs ?? []));
    void request(window.lanthorn.listRemovedPacks(undefined)).then((packs) => setRemoved(packs ?? []));
  }, [shelves, packIds]);
  return (
    <Dialog title="Monster packs" wide>
      <div className="row">
        <p className="muted grow">Every campaign shares these packs. Tick those that this one uses.</p>
        <Choice text="Import" items={importItems} />
      </div>
      <ul aria-label="Packs">
        {shelves.map(({ pack }) => (
          <PackRow key={pack.id} pack={pack} />
        ))}
      </ul>
      {missing.length > 0 && (
        <section aria-label="Missing packs" className="stack">
          <h3 className="caption">Used by this campaign, and not on this computer</h3>
          <ul>
            {missing.map(({ id, name }) => (
              <li key={id} className="row pack-row">
                <span className="next grow clip">{name}</span>
                <Button compact onClick={() => send({ type: 'campaign/switch-pack', packId: id, on: false })}>
                  Do without it
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {removed.length > 0 && (
        <section aria-label="Removed packs" className="stack">
          <h3 className="caption">Removed</h3>
          <ul>
            {removed.map(({ id, name }) => (
              <li key={id} className="row pack-row">
                <span className="muted grow clip">{name}</span>
                <Button
                  compact
                  aria-label={`Bring back ${name}`}
                  onClick={() => void save(window.lanthorn.restorePack({ packId: id }))}
                >
                  Bring back
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}
