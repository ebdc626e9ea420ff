import { type ReactElement, useState } from 'react';
import { readParty } from '@shared/import/characters/character';
import { useRules } from '../../state/campaign-store';
import { useDraftState } from '../../state/drafts';
import { run } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Doubts } from '../../ui/Doubts';

/** Takes characters as they stand on paper, and says what it had to guess. */
export function AddCharacter({ isFirst }: { isFirst: boolean }): ReactElement {
  const rules = useRules();
  const { value: text, set: setText } = useDraftState(
    { name: 'party lines', title: () => 'Characters to add', opens: { at: 'roster' } },
    '',
  );
  const [doubts, setDoubts] = useState<string[]>([]);
  const add = async (): Promise<void> => {
    if (!(await run({ type: 'party/add', text }))) return;
    setText('');
    setDoubts(
      readParty(rules, text).flatMap(({ character, doubts }) => doubts.map((doubt) => `${character.name}: ${doubt}`)),
    );
  };
  return (
    <section className="panel padded stack add-character" style={{ flex: 'none', gap: 4 }}>
      <div className="row">
        <textarea
          className="input grow"
          autoFocus={isFirst}
          aria-label="A character in one line"
          placeholder={rules.sheet.example}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey) return;
            event.preventDefault();
            void add();
          }}
        />
        <Button look="primary" onClick={() => void add()}>
          Add character
        </Button>
      </div>
      {doubts.length > 0 ? (
        <Doubts
          title="Added. Check these, which are also in each sheet’s notes"
          doubts={doubts}
          onDismiss={() => setDoubts([])}
        />
      ) : (
        <p className="muted small">
          Name and class, then scores, gear, spells and money in any order. Paste lines, sheets or a table for a whole
          party.
        </p>
      )}
    </section>
  );
}
