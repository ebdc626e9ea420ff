import { Split, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { SLOW_WRITE_MS, useSaving } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { UnsavedDialog } from './UnsavedDialog';
import { VersionsDialog } from './VersionsDialog';
import { useRivals, useTrouble } from './state';

type Word = 'Saved' | 'Saving' | 'Typing';

/**
 * A change is not shown until it is on disk, so "Saved" stays true of the screen meanwhile. It changes only for a
 * slow write, and does not flicker at every key.
 */
function useSettled(word: Word): Word {
  const [shown, setShown] = useState(word);
  const lingers = shown === 'Saved' && word === 'Saving';
  if (shown !== word && !lingers) setShown(word);
  useEffect(() => {
    const timer = lingers ? setTimeout(() => setShown('Saving'), SLOW_WRITE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [lingers]);
  return shown;
}

function SaveWord(): ReactElement {
  const { writing, typing } = useSaving();
  const { trouble } = useTrouble();
  const word = useSettled(writing > 0 ? 'Saving' : typing ? 'Typing' : 'Saved');
  return trouble ? (
    <Button className="unsaved" data-testid="save-state" onClick={() => showOverlay(UnsavedDialog, {})}>
      <TriangleAlert size={15} aria-hidden />
      Not saved
    </Button>
  ) : (
    <span className="save-state muted" data-testid="save-state" aria-busy={writing > 0}>
      {word}
    </span>
  );
}

export function SaveState(): ReactElement {
  const { rivals } = useRivals();
  return (
    <>
      {rivals.length > 0 && (
        <Button className="rivals" onClick={() => showOverlay(VersionsDialog, {})}>
          <Split size={15} aria-hidden />
          {rivals.length + 1} versions
        </Button>
      )}
      <SaveWord />
    </>
  );
}
