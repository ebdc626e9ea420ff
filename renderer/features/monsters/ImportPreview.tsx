import './import.css';
import { type ReactElement, useState } from 'react';
import { IMPORT_LIMITS } from '@shared/base/limits';
import { counted } from '@shared/base/words';
import type { ImportChoice } from '@shared/import/monsters/result';
import type { ImportSummary } from '@shared/ipc/library';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ProgressBar } from '../../ui/ProgressBar';
import { classes } from '../../ui/classes';
import { type CorrectionTarget, Correction } from './Correction';
import { ImportConfirmation } from './ImportConfirmation';
import { PackStanding, PreviewedEntries } from './PreviewedEntries';
import { PreviewedMonsters } from './PreviewedMonsters';
import { choose, describeImport, dismissImport, useImporting } from './actions';

function Guess({ choice: { id, label, value, options, isGuess } }: { choice: ImportChoice }): ReactElement {
  const chosen = useImporting(({ choices }) => choices[id]);
  const offered = options.some((option) => option.value === chosen);
  return (
    <label className={classes('labelled', isGuess && 'guessed')}>
      <span className="clip" title={label}>
        {isGuess && <b className="next">Guess: </b>}
        {label}
      </span>
      <select
        className="input"
        aria-label={label}
        value={offered ? chosen : value}
        onChange={({ target }) => void choose(id, target.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

function Readings({ preview: { guesses, choices } }: { preview: ImportSummary }): ReactElement {
  // Guesses come before certain choices, and a guess that has just been answered keeps its place.
  const answered = useImporting((importing) => importing.choices);
  const open = choices.filter(({ id, isGuess }) => isGuess || Object.hasOwn(answered, id));
  return (
    <section className="stack import-readings" aria-label="Guesses" tabIndex={0}>
      <h3 className="caption">How it was read</h3>
      {guesses.map((guess) => (
        <p key={guess} className="muted small prose">
          {guess}
        </p>
      ))}
      {[...open, ...choices.filter((choice) => !open.includes(choice))].map((choice) => (
        <Guess key={choice.id} choice={choice} />
      ))}
    </section>
  );
}

function ImportPreview({ preview }: { preview: ImportSummary }): ReactElement {
  const { format, problems, guesses, choices, entries } = preview;
  const [wantsMonsters, setWantsMonsters] = useState(false);
  const showsMonsters = entries.length === 0 || wantsMonsters;
  const [correcting, setCorrecting] = useState<CorrectionTarget | null>(null);
  const listed = Math.min(problems.length, IMPORT_LIMITS.problems);
  // The list stays mounted meanwhile, so that it keeps its place.
  return (
    <>
      {correcting && <Correction {...correcting} onDone={() => setCorrecting(null)} />}
      <div className="import-preview" hidden={correcting !== null}>
        <p>
          <b>{describeImport(preview)}</b> read as {format}, with{' '}
          {problems.length > 0 ? (
            <b className="next">
              {problems.length > listed && 'over '}
              {counted(listed, 'problem')}
            </b>
          ) : (
            `no problems${entries.length > 0 ? ' in the file' : ''}`
          )}
          .
        </p>
        {entries.length > 0 && <PackStanding preview={preview} />}
        {problems.length > 0 && (
          <ul className="import-problems small" aria-label="Problems" tabIndex={0}>
            {problems.map(({ where, message }, index) => (
              <li key={index}>
                <span className="next">{where}:</span> {message}
              </li>
            ))}
          </ul>
        )}
        {entries.length > 0 && preview.rows !== '[]' && (
          <div className="row">
            <Button compact aria-pressed={!showsMonsters} onClick={() => setWantsMonsters(false)}>
              Spells, classes and the rest
            </Button>
            <Button compact aria-pressed={showsMonsters} onClick={() => setWantsMonsters(true)}>
              Monsters
            </Button>
          </div>
        )}
        <div className="workbench import-columns">
          {guesses.length + choices.length > 0 && <Readings preview={preview} />}
          {showsMonsters ? (
            <PreviewedMonsters preview={preview} onCorrect={setCorrecting} />
          ) : (
            <PreviewedEntries preview={preview} />
          )}
        </div>
        <ImportConfirmation preview={preview} />
      </div>
    </>
  );
}

/** Shows the reading, and then what it would bring. Nothing is stored until that is confirmed. */
export function ImportDialog(): ReactElement {
  const preview = useImporting((importing) => importing.preview);
  const progress = useImporting((importing) => (importing.preview ? null : importing.progress));
  return (
    <Dialog
      title={preview ? (preview.entries.length > 0 ? 'Import a pack' : 'Import monsters') : 'Import monsters or a pack'}
      onDismiss={dismissImport}
    >
      {preview ? (
        <ImportPreview preview={preview} />
      ) : (
        <div className="actions">
          {progress && <ProgressBar {...progress} />}
          <Button onClick={closeOverlay}>Cancel</Button>
        </div>
      )}
    </Dialog>
  );
}
