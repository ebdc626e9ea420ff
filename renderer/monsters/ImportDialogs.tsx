import { specimenOf } from '@shared/campaign/encounter';
import type { ImportResult } from '@shared/packs/import-result';
import { counted } from '@shared/words';
import { type ReactElement, useMemo, useState } from 'react';
import { closeOverlay } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Choice } from '../ui/Menu';
import { importPack, type ImportSource, previewImport } from './actions';
import { MonsterList } from './MonsterList';
import { StatCard } from './StatCard';

export function PasteDialog(): ReactElement {
  const [text, setText] = useState('');
  return (
    <Dialog title="Paste stat blocks" wide>
      <textarea
        className="input"
        aria-label="Stat blocks"
        autoFocus
        rows={14}
        placeholder={'Bog Imp\nArmor Class: 6\nHit Dice: 3+1\nDamage: 1d4/1d4/1d8'}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="actions">
        <Button look="primary" disabled={text.trim() === ''} onClick={() => void previewImport({ text })}>
          Preview
        </Button>
      </div>
    </Dialog>
  );
}

/** Shows what an import would bring. Nothing is stored until it is confirmed. */
export function ImportPreview({ source, result }: { source: ImportSource; result: ImportResult }): ReactElement {
  const { format, pack, problems, guesses } = result;
  const [name, setName] = useState(pack.name);
  const [at, setAt] = useState(0);
  const entries = useMemo(
    () =>
      pack.monsters.map((monster, index) => ({
        key: String(index),
        monster,
        pack: { id: '', hash: '', name: pack.name, count: 0 },
      })),
    [pack],
  );
  const current = entries[at] ?? entries[0];
  const readAs = (['ascending', 'descending'] as const).map((direction) => ({
    label: `Read armour class as ${direction}`,
    act: () => void previewImport(source, direction),
  }));
  return (
    <Dialog title="Import monsters" wide>
      <div className="row">
        <p className="grow">
          <b>{counted(pack.monsters.length, 'monster')}</b> read as {format}, with{' '}
          {problems.length > 0 ? counted(problems.length, 'problem') : 'no problems'}.{' '}
          <span className="muted">{guesses.join(' ')}</span>
        </p>
        {format !== 'Lanthorn pack' && <Choice text="Armour class" items={() => readAs} />}
      </div>
      {problems.length > 0 && (
        <ul className="import-problems small" aria-label="Problems" tabIndex={0}>
          {problems.map(({ where, message }, index) => (
            <li key={index}>
              <span className="next">{where}:</span> {message}
            </li>
          ))}
        </ul>
      )}
      <div className="import-columns">
        <div className="panel">
          <MonsterList entries={entries} current={current} onChoose={({ key }) => setAt(Number(key))} />
        </div>
        {current && (
          <div className="padded stack" tabIndex={0} key={current.key}>
            <StatCard foe={specimenOf({ ...current.monster, notes: undefined })} />
            {current.monster.sourceText && <p className="source-text prose">{current.monster.sourceText}</p>}
          </div>
        )}
      </div>
      <div className="actions">
        <label className="row grow">
          <span className="muted">Pack name</span>
          <input className="input grow" maxLength={200} value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <Button onClick={closeOverlay}>Cancel</Button>
        <Button look="primary" autoFocus onClick={() => void importPack({ ...pack, name: name.trim() || pack.name })}>
          Import {counted(pack.monsters.length, 'monster')}
        </Button>
      </div>
    </Dialog>
  );
}
