import { type ReactElement, useEffect, useState } from 'react';
import { counted } from '@shared/base/words';
import { formatClock } from '@shared/engine/time/clock';
import type { Backup } from '@shared/ipc/storage';
import { showNotice } from '../../state/notices';
import { request, save } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { timeOf } from '../../ui/time';

const REASONS: Record<Backup['reason'], string> = {
  begun: 'At the start',
  play: 'During play',
  closed: 'On closing',
  asked: 'Taken by you',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
  diverged: 'From a synced folder',
  'set-aside': 'A version not chosen',
};

async function restore(backup: Backup): Promise<void> {
  if (await save(window.lanthorn.restoreBackup({ id: backup.id })))
    showNotice(`Restored the backup of ${timeOf(backup)}. What you had is now the newest backup.`);
}

function BackupRow({ backup }: { backup: Backup }): ReactElement {
  const { reason, name, clock, characters, encounters, maps, logLines, fight, lastChange } = backup;
  const counts = [counted(encounters, 'encounter'), counted(maps, 'map'), counted(logLines, 'log line')];
  const party = characters.join(', ') || 'No characters';
  return (
    <li>
      <div>
        <b>{timeOf(backup)}</b>
        <p className="muted small">{REASONS[reason]}</p>
      </div>
      <div>
        <p className="clip">
          {name} · {formatClock(clock)}
          {fight && ` · ${fight.name}, round ${fight.round}`}
        </p>
        <p className="muted small clip" title={party}>
          {counts.join(', ')} · {party}
        </p>
        {lastChange !== null && <p className="muted small clip">Last change: {lastChange}</p>}
      </div>
      <Button aria-label={`Restore ${timeOf(backup)}, ${REASONS[reason]}`} onClick={() => void restore(backup)}>
        Restore
      </Button>
    </li>
  );
}

export function BackupsDialog(): ReactElement {
  const [backups, setBackups] = useState<readonly Backup[]>();
  const list = (): void => void request(window.lanthorn.listBackups(undefined)).then(setBackups);
  useEffect(list, []);
  return (
    <Dialog title="Backups" wide>
      <div className="row">
        <p className="muted grow">
          One is taken every quarter of an hour of play, and on closing. Restoring first backs up what you have now.
        </p>
        <Button onClick={() => void save(window.lanthorn.backUp(undefined)).then(list)}>Back up now</Button>
      </div>
      {backups?.length === 0 && <p className="empty">This campaign has no backups yet.</p>}
      <ul className="backups" aria-label="Backups">
        {backups?.map((backup) => (
          <BackupRow key={backup.id} backup={backup} />
        ))}
      </ul>
    </Dialog>
  );
}
