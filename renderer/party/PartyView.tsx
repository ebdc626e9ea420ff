import './party.css';
import { fateOf } from '@shared/combat/lineup';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCampaign, useRules } from '../state/mirror';
import { run, send } from '../state/requests';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import { Conditions } from '../ui/Conditions';
import { asNumber, Field } from '../ui/Field';
import { CharacterCard } from './CharacterCard';
import { Experience } from './Experience';

function AddCharacter(): ReactElement {
  const { sheet } = useRules();
  const [text, setText] = useState('');
  const add = async (): Promise<void> => {
    if (await run({ type: 'party/add', text })) setText('');
  };
  return (
    <section className="panel padded stack add-character" style={{ flex: 'none', gap: 4 }}>
      <div className="row">
        <textarea
          className="input grow"
          aria-label="A character in one line"
          placeholder={sheet.example}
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
      <p className="muted small">
        Name, class, level, hit points, armour and damage. Race and abilities may follow. Paste several lines for a
        whole party.
      </p>
    </section>
  );
}

export function PartyView(): ReactElement {
  const rules = useRules();
  const party = Object.values(useCampaign(({ characters }) => characters));
  const selected = useView((view) => view.selected);
  return (
    <main className="place party-view">
      <div className="column">
        <AddCharacter />
        {party.length === 0 && <p className="empty">Nobody yet. Type a character above and press Enter.</p>}
        <div className="party-cards scroll">
          {party.map((character) => (
            <div key={character.id} className={classes('panel padded', selected.includes(character.id) && 'selected')}>
              <CharacterCard character={character}>
                <div className="wrap">
                  <label className="row">
                    <span className="muted">Hit points</span>
                    <Field
                      className="input number"
                      label="Hit points now"
                      value={character.hp}
                      onCommit={asNumber((hp) => run({ type: 'creature/set-hit-points', ids: [character.id], hp }))}
                    />
                  </label>
                  <span className="harm">{fateOf(rules, character)}</span>
                  <Conditions creature={character} />
                  <span className="grow" />
                  <IconButton
                    icon={Trash2}
                    look="quiet"
                    label={`Remove ${character.name}`}
                    onClick={() => send({ type: 'party/remove', id: character.id })}
                  />
                </div>
              </CharacterCard>
            </div>
          ))}
        </div>
      </div>
      <Experience />
    </main>
  );
}
