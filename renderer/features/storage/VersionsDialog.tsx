import { type ReactElement, useEffect, useState } from 'react';
import { counted } from '@shared/base/words';
import { formatClock } from '@shared/engine/time/clock';
import type { VersionSummary } from '@shared/ipc/storage';
import { showNotice } from '../../state/notices';
import { request, save } from '../../state/requests';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { timeOf } from '../../ui/time';
import { useRivals } from './state';

function Version(props: {
  version: VersionSummary;
  isOpen: boolean;
  isNewest: boolean;
  onChoose: () => void;
}): ReactElement {
  const { version, isOpen, isNewest, onChoose } = props;
  const { computer, name, clock, fight, characters, changes } = version;
  const title = timeOf(version) + (computer === null ? '' : ` on ${computer}`);
  const count = changes.reduce((sum, { times }) => sum + times, 0);
  return (
    <section aria-label={title} className="stack">
      <div>
        <h3>{title}</h3>
        <p className="muted small">
          {[isNewest ? 'Newest' : 'Older', isOpen && 'open now'].filter(Boolean).join(', ')}
        </p>
      </div>
      <div>
        <p className="clip">
          {name} · {formatClock(clock)}
          {fight && ` · ${fight.name}, round ${fight.round}`}
        </p>
        <p className="muted small clip">{characters.join(', ') || 'No characters'}</p>
      </div>
      <b>
        {count > 0
          ? `${counted(count, 'change')} of its own`
          : 'No changes of its own, unless by Undo, a restore or an edit to its file'}
      </b>
      <ul className="grow scroll" aria-label="Changes" tabIndex={0}>
        {changes.map(({ label, times }) => (
          <li key={label}>
            {label}
            {times > 1 && <span className="muted"> × {times}</span>}
          </li>
        ))}
      </ul>
      <Button onClick={onChoose}>Use this version</Button>
    </section>
  );
}

export function VersionsDialog(): ReactElement | null {
  const { rivals } = useRivals();
  const [versions, setVersions] = useState<readonly VersionSummary[]>();
  const list = (): void => void request(window.lanthorn.listVersions(undefined)).then(setVersions);
  useEffect(list, [rivals]);
  const open = versions?.[0];
  if (!open) return null;
  const isPair = versions.length === 2;
  const newest = Math.max(...versions.map(({ at }) => at));
  const choose = async ({ id }: VersionSummary, keepsAll: boolean): Promise<void> => {
    const shown = versions.map((version) => version.id);
    const copies = await save(window.lanthorn.chooseVersion({ id, shown, keepsAll }));
    if (!copies) list();
    else if (keepsAll)
      showNotice(`Kept as ${copies.map((name) => `“${name}”`).join(' and ')}, under File › Open Recent.`);
    else showNotice(`${isPair ? 'The other version is' : 'The other versions are'} kept under File › Backups.`);
  };
  return (
    <Dialog title={`This campaign has ${isPair ? 'two' : versions.length} versions`} wide>
      <p>
        It was changed in one place before the changes from another had arrived. Choose the version to go on with.
        Nothing is deleted: what you do not choose stays in the backups for good.
      </p>
      <div className="versions">
        {versions.map((version) => (
          <Version
            key={version.id}
            version={version}
            isOpen={version === open}
            isNewest={version.at === newest}
            onChoose={() => void choose(version, false)}
          />
        ))}
      </div>
      <div className="actions">
        <p className="muted grow">
          {isPair
            ? '“Keep both” goes on with the open one, and makes the other a campaign of its own.'
            : '“Keep all” goes on with the open one, and makes each other a campaign of its own.'}
        </p>
        <Button onClick={closeOverlay}>Decide later</Button>
        <Button look="primary" onClick={() => void choose(open, true)}>
          Keep {isPair ? 'both' : 'all'}
        </Button>
      </div>
    </Dialog>
  );
}
