import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { describePower } from '@shared/engine/effects/describe';
import { type SpellLine, type SpellPage, spellPages } from '@shared/engine/party/spellbook';
import type { Character } from '@shared/model/campaign/creature';
import { useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Choice } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { editCharacter } from './actions';

function change({ id }: Character, list: keyof Character['spells'], { spell }: SpellLine, add: boolean): void {
  send({ type: 'party/list-spell', id, list, spellId: spell.id, add });
}

function Line({ character, page, line }: { character: Character; page: SpellPage; line: SpellLine }): ReactElement {
  const prepares = page.casting.rule.prepares && !page.atWill;
  const { spell, prepared, cast } = line;
  return (
    <li className="row spell-line">
      <details className="grow">
        <summary className={classes(prepares && prepared === 0 && 'muted', spell.reverses && 'reversed')}>
          {spell.name}
        </summary>
        <p className="muted small">{spell.summary ?? describePower(spell, page.casting.level)}</p>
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
  const { title, level, slots, atWill, bonus, lines, casting } = page;
  const { prepares, cantripsASlot } = casting.rule;
  if (lines.length === 0) {
    return (
      <section aria-label={title}>
        <p className="row">
          <b>{title}</b>
          <span className="muted small">{slots} a day; Rules can add spells</span>
        </p>
      </section>
    );
  }
  const used = atWill
    ? lines.filter(({ known, spell }) => known && !spell.reverses).length
    : lines.reduce((sum, line) => sum + (prepares ? line.prepared : line.cast), 0);
  const unused = atWill ? 'all at will, until some are chosen' : `${cantripsASlot} for a level 1 slot`;
  return (
    <section aria-label={`${title} spells`}>
      <div className="row">
        <p className="grow spell-count">
          <b>{title}</b>
          <span className={classes('small', used > slots || (prepares && used < slots) ? 'next' : 'muted')}>
            {level === 0 && used === 0
              ? unused
              : `${used} of ${slots} ${atWill ? 'chosen, and cast at will' : prepares ? 'prepared' : 'cast'}`}
            {used > slots && ': too many'}
            {bonus && `, ${bonus}`}
          </span>
        </p>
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
            <Line key={line.spell.id} {...{ character, page, line }} />
          ))}
      </ul>
    </section>
  );
}

export function SpellBook({ character }: { character: Character }): ReactElement | null {
  const { party, spells } = useRules();
  const pages = spellPages(spells, party.classes, character);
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
        <Page key={page.title} character={character} page={page} />
      ))}
    </>
  );
}
