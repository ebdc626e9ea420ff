import './party.css';
import type { Ability } from '@shared/campaign/creature';
import { pickSome, rolled } from '@shared/party/chance';
import { classOf, featuresOf, findRace, levelLimit, objectionsTo } from '@shared/party/classes';
import { bestClassFor } from '@shared/party/create';
import type { PartyRules } from '@shared/party/rules';
import { spellsOfLevel } from '@shared/party/spellbook';
import { capitalised } from '@shared/words';
import { type ReactElement, useState } from 'react';
import { useRules } from '../state/mirror';
import { run } from '../state/requests';
import { closeOverlay } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { asNumber, Field, Labelled } from '../ui/Field';
import { AbilityRolls, rollAbilities } from './AbilityRolls';
import { showParty } from './actions';
import { freshDice, Select, splitList } from './choices';

function suggestSkills({ creation: { skills } }: PartyRules): { text: string; why: string } {
  if (!skills) return { text: '', why: '' };
  const dice = freshDice();
  const { total, why } = rolled(dice, skills.count);
  return { text: pickSome(dice, skills.examples, total).join(', '), why };
}

/** Every step starts out filled, so the character can be accepted at any point. */
export function CreateDialog(): ReactElement {
  const { party, spells, sheet } = useRules();
  const { creation } = party;
  const [rolls, setRolls] = useState(() => rollAbilities(party));
  const [suggested] = useState(() => suggestSkills(party));
  const [chosen, setChosen] = useState({
    name: '',
    player: '',
    race: 'human',
    classId: '',
    alignment: 'neutral',
    weapon: '',
    level: 1,
    skills: suggested.text,
    languages: '',
  });
  const [book, setBook] = useState<string[] | null>(null);
  const choose = (changes: Partial<typeof chosen>): void => setChosen((before) => ({ ...before, ...changes }));
  const abilities: Partial<Record<Ability, number>> = Object.fromEntries(
    rolls.map((each) => [each.ability, each.total]),
  );
  const { race, alignment, level } = chosen;
  const classId = chosen.classId || bestClassFor(party, abilities, race);
  const rule = classOf(party.classes, classId);
  const weapon = rule.weapons.includes(chosen.weapon) ? chosen.weapon : (rule.weapons[0] ?? '');
  const firstSpells = rule.casting?.book ? spellsOfLevel(spells, rule.casting, 1) : [];
  const known = book ?? firstSpells.slice(0, rule.casting?.book ?? 0).map(({ id }) => id);
  const extraLanguages = creation.languages?.extra(abilities.int ?? 0) ?? 0;
  const create = async (): Promise<void> => {
    const done = await run({
      type: 'party/create',
      name: chosen.name.trim() || undefined,
      player: chosen.player,
      ...{ race, classId, alignment, level, abilities, weapon, known },
      skills: splitList(chosen.skills),
      languages: chosen.languages.trim() ? splitList(chosen.languages) : undefined,
      shops: false,
      working: [
        ...rolls.map(({ ability, total, why }) => `${ability.toUpperCase()} ${why || `${total}, typed`}`),
        ...(suggested.why ? [`skills ${suggested.why}`] : []),
      ],
    });
    if (!done) return;
    closeOverlay();
    showParty('Sheet', done.created);
  };
  const text = (label: string, key: 'name' | 'player' | 'skills' | 'languages', placeholder = ''): ReactElement => (
    <Labelled text={label}>
      <input
        className="input"
        placeholder={placeholder}
        value={chosen[key]}
        onChange={({ target }) => choose({ [key]: target.value })}
      />
    </Labelled>
  );
  return (
    <Dialog title="A new character" wide>
      <div className="creation">
        <div className="stack">
          <h3 className="caption">1 · Abilities</h3>
          <AbilityRolls rolls={rolls} onChange={setRolls} />
          <h3 className="caption">2 · Race and class</h3>
          <div className="wrap" role="group" aria-label="Race">
            {party.races.map(({ id }) => (
              <Button key={id} aria-pressed={id === race} onClick={() => choose({ race: id, classId: '' })}>
                {capitalised(id)}
              </Button>
            ))}
          </div>
          <div role="radiogroup" aria-label="Class">
            {party.classes.map(({ id, summary }) => {
              const limit = levelLimit(party, { race, classId: id });
              return (
                <label key={id} className="row class-choice">
                  <input type="radio" name="class" checked={id === classId} onChange={() => choose({ classId: id })} />
                  <span className={limit ? 'grow' : 'grow muted'}>
                    <b>{capitalised(id)}</b> <span className="muted small">{summary}</span>
                  </span>
                  <span className="muted small">{limit ? `to level ${limit}` : 'barred'}</span>
                </label>
              );
            })}
          </div>
          <ul className="features small">
            {featuresOf(party, { race, classId }).map((feature) => (
              <li key={feature}>{feature}</li>
            ))}
          </ul>
        </div>
        <div className="stack">
          <h3 className="caption">3 · Who they are</h3>
          <div className="field-row">
            {text('Name', 'name', 'Rolled if empty')}
            {text('Player', 'player')}
          </div>
          <div className="field-row">
            <Select
              label="Alignment"
              value={alignment}
              options={party.alignments}
              onChange={(value) => choose({ alignment: value })}
            />
            <Select
              label="Weapon"
              value={weapon}
              options={rule.weapons}
              onChange={(value) => choose({ weapon: value })}
            />
            <Labelled text={`Level, to ${sheet.topLevel}`}>
              <Field label="Level" value={level} onCommit={asNumber((value) => choose({ level: value }))} />
            </Labelled>
          </div>
          {creation.skills && text(`Good at: ${suggested.why}`, 'skills')}
          {extraLanguages > 0 &&
            text(
              `${extraLanguages} more beside ${findRace(party, race)?.languages.join(', ') ?? ''}`,
              'languages',
              'Languages, rolled if empty',
            )}
          {firstSpells.length > 0 && (
            <>
              <h3 className="caption">
                4 · Spell book: {known.length} of {rule.casting?.book}
              </h3>
              <div className="book-choice">
                {firstSpells.map(({ id, name, summary }) => (
                  <label key={id} className="row" title={summary}>
                    <input
                      type="checkbox"
                      checked={known.includes(id)}
                      onChange={({ target }) =>
                        setBook(target.checked ? [...known, id] : known.filter((each) => each !== id))
                      }
                    />
                    {name}
                  </label>
                ))}
              </div>
            </>
          )}
          <p className="muted small">
            Rolled on creation: hit points{creation.money && `, ${creation.money} coins`}
            {rule.literacy !== undefined && `, and literacy (${rule.literacy}% in each language)`}. Starts with{' '}
            {[weapon, ...rule.kit, ...creation.kit].join(', ')}. {creation.filledIn}
          </p>
          {objectionsTo(party, { race, classId, level, alignment }).map((objection) => (
            <p key={objection} className="next">
              {objection}
            </p>
          ))}
          <div className="actions" style={{ marginTop: 'auto' }}>
            <Button look="primary" onClick={() => void create()}>
              Create the character
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
