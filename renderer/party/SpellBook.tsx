import type { Character } from '@shared/campaign/creature';
import { describePower } from '@shared/effects/describe';
import { findClass } from '@shared/party/classes';
import { type SpellLine, type SpellPage, spellPages } from '@shared/party/spellbook';
import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRules } from '../state/mirror';
import { send } from '../state/requests';
import { Button, IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import { Choice } from '../ui/Menu';
import { editCharacter } from './actions';

function change({ id }: Character, list: keyof Character['spells'], { spell }: SpellLine, add: boolean): void {
  send({ type: 'party/list-spell', id, list, spellId: spell.id, add });
}

function Line({ character, line }: { character: Character; line: SpellLine }): ReactElement {
  const prepares = useRules().party.prepares(character);
  const { spell, prepared, cast } = line;
  return (
    <li className="row spell-line">
      <details className="grow">
        <summary className={classes(prepares && prepared === 0 && 'muted', spell.reverses && 'reversed')}>
          {spell.name}
        </summary>
        <p className="muted small">{spell.summary ?? describePower(spell, character.level)}</p>
      </details>
      {cast > 0 && (
        <button
          type="button"
          className="chip"
          title="Press to give it back"
          onClick={() => change(character, 'cast', line, false)}
        >
          {cast} cast
        </button>
      )}
      {prepares && (
        <>
          <IconButton
            icon={Minus}
            look="quiet"
            label={`Put back ${spell.name}`}
            disabled={prepared === 0}
            onClick={() => change(character, 'prepared', line, false)}
          />
          <b className={classes('prepared', prepared === 0 && 'muted')}>{prepared || '–'}</b>
          <IconButton
            icon={Plus}
            look="quiet"
            label={`Prepare ${spell.name}`}
            onClick={() => change(character, 'prepared', line, true)}
          />
        </>
      )}
    </li>
  );
}

function Page({ character, page }: { character: Character; page: SpellPage }): ReactElement {
  const prepares = useRules().party.prepares(character);
  const { level, slots, lines } = page;
  const used = lines.reduce((sum, line) => sum + (prepares ? line.prepared : line.cast), 0);
  return (
    <section aria-label={`Level ${level} spells`}>
      <div className="row">
        <b>Level {level}</b>
        <span className={classes('grow small', used > slots || (prepares && used < slots) ? 'next' : 'muted')}>
          {used} of {slots} {prepares ? 'prepared' : 'cast'}
          {used > slots && ': too many'}
        </span>
        <Choice
          compact
          text="Known"
          items={() =>
            lines
              .filter(({ spell }) => !spell.reverses)
              .map((line) => ({
                label: line.spell.name,
                checked: line.known,
                act: () => change(character, 'known', line, !line.known),
              }))
          }
        />
      </div>
      <ul>
        {lines
          .filter(({ known, prepared, cast }) => known || prepared + cast > 0)
          .map((line) => (
            <Line key={line.spell.id} character={character} line={line} />
          ))}
      </ul>
    </section>
  );
}

export function SpellBook({ character }: { character: Character }): ReactElement | null {
  const { party, spells } = useRules();
  const pages = spellPages(spells, findClass(party.classes, character.classId), character);
  if (pages.length === 0) return null;
  return (
    <>
      <div className="row">
        <h3 className="caption grow">Spells</h3>
        <Button
          compact
          look="quiet"
          disabled={character.spells.cast.length === 0}
          onClick={() => void editCharacter(character, { spells: { ...character.spells, cast: [] } })}
        >
          Regain all
        </Button>
      </div>
      {pages.map((page) => (
        <Page key={page.level} character={character} page={page} />
      ))}
    </>
  );
}
