import { type ReactElement, useEffect, useState } from 'react';
import type { PackBackup } from '@shared/ipc/library';
import { useCatalogue } from '../../cache/catalogue';
import { showNotice } from '../../state/notices';
import { request, save } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { timeOf } from '../../ui/time';
import { describeSize } from './words';

const AT_A_TIME = 100;

export function PackBackupsDialog({ packId, name }: { packId: string; name: string }): ReactElement {
  const present = useCatalogue(({ indexedPacks }) => indexedPacks.find(({ pack }) => pack.id === packId)?.pack.hash);
  const [backups, setBackups] = useState<readonly PackBackup[]>([]);
  const [most, setMost] = useState(AT_A_TIME);
  useEffect(() => {
    void request(window.lanthorn.listPackBackups({ packId })).then((found) => setBackups(found ?? []));
  }, [packId, present]);
  const restore = async (backup: PackBackup): Promise<void> => {
    if (await save(window.lanthorn.restorePack({ packId, hash: backup.hash })))
      showNotice(`Restored ${name} as of ${timeOf(backup)}. What you had is still in this list.`);
  };
  return (
    <Dialog title={`Backups of ${name}`} wide>
      <p className="muted">The pack as it stood after each change, from any campaign. Restoring one loses no other.</p>
      <ul aria-label="Backups">
        {backups.slice(0, most).map((backup, place) => (
          <li key={backups.length - place} className="row pack-row">
            <b>{timeOf(backup)}</b>
            <span className="grow clip">{backup.label}</span>
            {backup.count !== null && <span className="muted">{describeSize({ ...backup, count: backup.count })}</span>}
            <Button
              compact
              aria-label={`Restore ${timeOf(backup)}, ${backup.label}`}
              disabled={backup.hash === present}
              onClick={() => void restore(backup)}
            >
              {backup.hash === present ? 'In use' : 'Restore'}
            </Button>
          </li>
        ))}
      </ul>
      {backups.length > most && <Button onClick={() => setMost(most + AT_A_TIME)}>Show older ones</Button>}
    </Dialog>
  );
}
