import { type ReactElement, useState } from 'react';
import { counted } from '@shared/base/words';
import { type Destination, harmlessDestination, type ImportSummary } from '@shared/ipc/library';
import { useCatalogue } from '../../cache/catalogue';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Choice, type MenuItem } from '../../ui/Menu';
import { ProgressBar } from '../../ui/ProgressBar';
import { confirmImport, setDestination, useImporting } from './actions';

type Into = NonNullable<Destination>;

const KEEPING: readonly (readonly [Into['keep'], string])[] = [
  ['both', 'Keep both'],
  ['held', 'Keep mine'],
  ['incoming', 'Replace mine'],
];

/** The only ways in which an import can overwrite or remove anything. */
function MergeChoices({ preview, into }: { preview: ImportSummary; into: Into }): ReactElement | null {
  const { changedCount, othersCount } = preview;
  const word = preview.entries.length > 0 ? 'entry' : 'monster';
  if (changedCount + othersCount === 0) return null;
  return (
    <div className="wrap import-merging">
      {changedCount > 0 && (
        <div className="row" role="radiogroup" aria-label="Changed monsters">
          <b className="next">The pack has another version of {counted(changedCount, word)}:</b>
          {KEEPING.map(([keep, label]) => (
            <label key={keep} className="row">
              <input
                type="radio"
                name="keep"
                checked={into.keep === keep}
                onChange={() => setDestination({ ...into, keep })}
              />
              {label}
            </label>
          ))}
        </div>
      )}
      {othersCount > 0 && (
        <Checkbox
          label={`Remove the pack’s ${counted(othersCount, `other ${word}`)}`}
          checked={into.removesOthers}
          onChange={() => setDestination({ ...into, removesOthers: !into.removesOthers })}
        />
      )}
    </div>
  );
}

/** The foot of the preview: where the monsters go, and the button that stores them. */
export function ImportConfirmation({ preview }: { preview: ImportSummary }): ReactElement {
  const { count, destination } = preview;
  const progress = useImporting((importing) => importing.progress);
  const packs = useCatalogue(({ indexedPacks }) => indexedPacks).flatMap(({ pack }) => (pack.bundled ? [] : [pack]));
  const [name, setName] = useState(preview.name);
  const destinations = (): MenuItem[] => [
    { label: 'A new pack', checked: !destination, act: () => setDestination(null) },
    { heading: 'Add to a pack' },
    ...packs.map(({ id, name: label }) => ({
      label,
      checked: destination?.packId === id,
      act: () => setDestination(harmlessDestination(id)),
    })),
  ];
  const target = packs.find(({ id }) => id === destination?.packId)?.name ?? 'the pack';
  return (
    <>
      {destination && <MergeChoices preview={preview} into={destination} />}
      <div className="actions import-actions">
        {packs.length > 0 && <Choice text={destination ? `Add to ${target}` : 'A new pack'} items={destinations} />}
        {!destination && (
          <label className="row">
            <span className="muted">Pack name</span>
            <input className="input" maxLength={200} value={name} onChange={({ target }) => setName(target.value)} />
          </label>
        )}
        {progress ? <ProgressBar {...progress} /> : <span className="grow" />}
        <Button onClick={closeOverlay}>Cancel</Button>
        <Button
          look="primary"
          autoFocus
          disabled={progress !== null}
          onClick={() => void confirmImport(name.trim() || preview.name, preview)}
        >
          Import {preview.entries.length > 0 ? 'the pack' : counted(count, 'monster')}
        </Button>
      </div>
    </>
  );
}
