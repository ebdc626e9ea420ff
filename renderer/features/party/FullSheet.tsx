import type { ReactElement } from 'react';
import { useChosenCharacter } from '../../state/party-view';
import { GearSheet } from '../items';
import { CareerSummary } from './Careers';
import { CharacterCard } from './CharacterCard';
import { CharacterList } from './CharacterList';
import { CharacterOptionsForm } from './CharacterOptionsForm';
import { Estate } from './Estate';
import { Health } from './Health';
import { Background, Employment, Features, Talents } from './SheetParts';
import { SpellBook } from './SpellBook';
import { changeOptions } from './actions';

export function FullSheet(): ReactElement {
  const character = useChosenCharacter();
  if (!character) return <p className="empty">A character’s whole sheet appears here, once there is one.</p>;
  return (
    <>
      <CharacterList />
      <section className="panel" aria-label="Character" key={character.id}>
        <div className="scroll padded stack">
          <CharacterCard character={character}>
            <Health character={character} />
          </CharacterCard>
          <CareerSummary character={character} />
          <Employment character={character} />
          <CharacterOptionsForm character={character} onChange={(changes) => changeOptions(character, changes)} />
          <Estate character={character} />
          <Background character={character} />
        </div>
      </section>
      <section className="panel" aria-label="Powers">
        <div className="scroll padded stack" tabIndex={0}>
          <Features character={character} />
          <SpellBook character={character} />
          <Talents character={character} />
        </div>
      </section>
      <section className="panel" aria-label="Belongings">
        <div className="scroll padded">
          <GearSheet key={character.id} character={character} />
        </div>
      </section>
    </>
  );
}
