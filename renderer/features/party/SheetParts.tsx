import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { sheetFeatures, classNumbersOf } from '@shared/engine/party/class-abilities';
import { penaltyAgainst } from '@shared/engine/party/opposed-skills';
import { moneyText } from '@shared/engine/party/paying';
import type { Character } from '@shared/model/campaign/creature';
import type { Hireling } from '@shared/model/campaign/party';
import { useRules } from '../../state/campaign-store';
import { send, sendRoll } from '../../state/requests';
import { Button, IconButton, Rollable } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { DiceText } from '../../ui/DiceText';
import { asNumber, Field, Labelled, LabelledField } from '../../ui/Field';
import { ProseField } from '../../ui/ProseField';
import { editCharacter } from './actions';
import { asSum, Select, splitList } from './choices';

interface Props {
  readonly character: Character;
}

export function Employment({ character }: Props): ReactElement | null {
  const rules = useRules();
  const { id, hireling } = character;
  if (!hireling) return null;
  const agree = (terms: Partial<Hireling>): Promise<unknown> =>
    editCharacter(character, { hireling: { ...hireling, ...terms } });
  const sum = (text: string, key: 'dailyWage' | 'monthlyWage' | 'share' | 'owed'): ReactElement => (
    <LabelledField label={text} value={hireling[key] ?? 0} onCommit={asSum((value) => agree({ [key]: value }))} />
  );
  return (
    <>
      <h3 className="caption">Hired as: {hireling.role}</h3>
      <div className="field-row">
        {sum('Daily wage', 'dailyWage')}
        {hireling.monthlyWage !== undefined && sum('Monthly wage', 'monthlyWage')}
        {sum('Share', 'share')}
        {sum('Owed', 'owed')}
      </div>
      <div className="wrap">
        <Checkbox
          className="grow"
          label="Fights"
          checked={hireling.fights}
          onChange={(checked) => agree({ fights: checked })}
        />
        <Button compact disabled={hireling.owed === 0} onClick={() => send({ type: 'party/pay-wages', id })}>
          Pay {moneyText(rules, hireling.owed)}
        </Button>
        <Button compact onClick={() => void editCharacter(character, { hireling: null })}>
          Make a full member
        </Button>
      </div>
    </>
  );
}

function Languages({ character }: Props): ReactElement {
  const { languages } = character;
  const room = useRules().party.options?.offeredTo(character).languages;
  const set = (list: Character['languages']): Promise<unknown> => editCharacter(character, { languages: list });
  return (
    <div className="labelled">
      <span>Languages (ticked if read as well as spoken){room !== undefined && `, with room for ${room} more`}</span>
      <div className="wrap">
        {languages.map((language) => (
          <span key={language.name} className="language row">
            <label className="row">
              <input
                type="checkbox"
                aria-label={`Reads ${language.name}`}
                checked={language.literate}
                onChange={({ target }) =>
                  void set(languages.map((each) => (each === language ? { ...each, literate: target.checked } : each)))
                }
              />
              <span className="clip">{language.name}</span>
            </label>
            <IconButton
              icon={X}
              look="quiet"
              label={`Forget ${language.name}`}
              onClick={() => void set(languages.filter((each) => each !== language))}
            />
          </span>
        ))}
        <Field
          key={languages.length}
          label="Add a language"
          placeholder="Add…"
          style={{ width: 80 }}
          value=""
          onCommit={(text) =>
            set([
              ...languages,
              ...splitList(text)
                .map((name) => ({ name: capitalised(name), literate: false }))
                .filter(({ name }) => !languages.some((known) => known.name === name)),
            ])
          }
        />
      </div>
    </div>
  );
}

export function Background({ character }: Props): ReactElement {
  const { party } = useRules();
  const { alignment, player, skills, notes, playerNotes = '', debt } = character;
  const edit = (changes: Partial<Character>): Promise<unknown> => editCharacter(character, changes);
  return (
    <>
      <div className="field-row">
        <LabelledField label="Player" value={player} onCommit={(text) => edit({ player: text })} />
        <Select
          label="Alignment"
          value={alignment}
          none="Not chosen"
          options={party.alignments}
          onChange={(value) => void edit({ alignment: value })}
        />
      </div>
      {debt > 0 && (
        <div className="row">
          <span className="next">Owes</span>
          <Field className="input grow" label="Debt" value={debt} onCommit={asSum((value) => edit({ debt: value }))} />
          <Button onClick={() => send({ type: 'party/pay-debt', id: character.id })}>Pay it off</Button>
        </div>
      )}
      {party.creation.skills && (
        <Labelled text={party.creation.skills.label ?? 'Good at (tested with advantage)'}>
          <Field label="Good at" value={skills.join(', ')} onCommit={(text) => edit({ skills: splitList(text) })} />
        </Labelled>
      )}
      <Languages character={character} />
      <h3 className="caption">Notes for the player</h3>
      <ProseField
        label="Notes for the player"
        placeholder="Printed on the sheet: looks, history, friends and foes"
        value={playerNotes}
        onCommit={(text) => edit({ playerNotes: text })}
      />
      <h3 className="caption">Referee’s notes</h3>
      <ProseField
        label="Referee’s notes"
        placeholder="For your eyes only. They are never printed."
        value={notes}
        onCommit={(text) => edit({ notes: text })}
      />
    </>
  );
}

export function Features({ character }: Props): ReactElement {
  const rules = useRules();
  return (
    <>
      <h3 className="caption">Features</h3>
      <ul className="features">
        {sheetFeatures(rules, character).map((feature) => (
          <li key={feature}>
            <DiceText text={feature} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function Talents({ character }: Props): ReactElement {
  const rules = useRules();
  const [opponentLevel, setOpponentLevel] = useState<number>();
  const numbers = classNumbersOf(rules, character);
  const opposed = rules.exploring.skills.filter(
    ({ id, opposed }) => opposed && numbers.some(({ skillId }) => skillId === id),
  );
  const penaltyOn = (skillId: string): string => {
    const skill = opposed.find(({ id }) => id === skillId);
    const penalty = skill ? penaltyAgainst(skill, opponentLevel) : 0;
    return penalty > 0 ? ` −${penalty}` : '';
  };
  return (
    <>
      <div className="row">
        <h3 className="caption grow">Chances</h3>
        {opposed.length > 0 && (
          <label className="asset row small">
            <span className="muted">Against level</span>
            <Field
              className="input number"
              label="Against level"
              value={opponentLevel ?? ''}
              onCommit={(text) => (text.trim() ? asNumber(setOpponentLevel)(text) : setOpponentLevel(undefined))}
            />
          </label>
        )}
      </div>
      <table className="data-table talents">
        <tbody>
          {numbers.map(({ label, value, skillId }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>
                {skillId ? (
                  <Rollable
                    aria-label={`${label}: ${value}`}
                    onClick={() => sendRoll({ type: 'explore/skill', skillId, ids: [character.id], opponentLevel })}
                  >
                    {value + penaltyOn(skillId)}
                  </Rollable>
                ) : (
                  value
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
