import type { ReactElement } from 'react';
import { ABILITIES } from '@shared/model/campaign/creature';
import type { OptionsOffered } from '@shared/rules/api/character-options';
import { useRules } from '../../state/campaign-store';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { asNumber, Field, LabelledField } from '../../ui/Field';
import { toggled } from '../../ui/lists';
import { DeityGifts } from './DeityGifts';
import { type OptionsProps, Proficiencies, Specialisations } from './WeaponSkills';

function SkillPoints({
  bounds,
  onChange,
}: Pick<OptionsProps, 'onChange'> & { bounds: NonNullable<OptionsOffered['skillPoints']> }): ReactElement {
  const { total, most, skills } = bounds;
  const spent = skills.reduce((sum, { points }) => sum + points, 0);
  const held = Object.fromEntries(skills.map(({ id, points }) => [id, points]));
  return (
    <div className="labelled" role="group" aria-label="Skill points">
      <span className={spent === total ? undefined : 'next'}>
        Skill points: {spent} of {total}, and {most} at most in one
      </span>
      <div className="skill-points">
        {skills.map(({ id, label, points }) => (
          <label key={id} className="row small">
            <span className={points > most ? 'grow next' : 'grow'}>{label}</span>
            <Field
              className="input number"
              label={`Points in ${label.toLowerCase()}`}
              value={points}
              onCommit={asNumber((value) => onChange({ skillPoints: { ...held, [id]: value } }))}
            />
          </label>
        ))}
      </div>
    </div>
  );
}

/** Whatever else the rules ask of this character, on its sheet or while it is being made. */
export function CharacterOptionsForm({ character, onChange }: OptionsProps): ReactElement | null {
  const { options } = useRules().party;
  if (!options) return null;
  const { exceptionalStrength, age, proficiencies, specialisations, favoured, skillPoints, deity, bonusSkill } =
    options.offeredTo(character);
  const { ratings = [] } = character;
  const number = (text: string, key: 'age' | 'exceptionalStrength' | 'tithe'): ReactElement => (
    <LabelledField
      label={text}
      value={character[key] ?? ''}
      onCommit={(typed) =>
        typed.trim()
          ? asNumber((value) => onChange({ [key]: value }))(typed.trim() === '00' ? '100' : typed)
          : onChange({ [key]: undefined })
      }
    />
  );
  return (
    <>
      <div className="field-row">
        {age && number('Age', 'age')}
        {exceptionalStrength && number('Strength 18/', 'exceptionalStrength')}
        {deity && (
          <LabelledField label="Deity" value={character.deity ?? ''} onCommit={(text) => onChange({ deity: text })} />
        )}
        {deity && number('Its cost, % XP', 'tithe')}
      </div>
      {deity && <DeityGifts {...{ character, onChange }} />}
      {age?.changes && (
        <Checkbox
          checked={character.ageing ?? false}
          onChange={(ageing) => onChange({ ageing })}
          label={
            <span className="small">
              Adjust for age ({age.stage}): {age.changes}
            </span>
          }
        />
      )}
      {proficiencies && <Proficiencies {...{ character, onChange }} bounds={proficiencies} />}
      {bonusSkill && (
        <LabelledField
          label="Bonus proficiency, if not a weapon"
          value={character.bonusSkill ?? ''}
          onCommit={(text) => onChange({ bonusSkill: text.trim() || undefined })}
        />
      )}
      {specialisations && <Specialisations {...{ character, onChange }} bounds={specialisations} />}
      {favoured && (
        <div className="labelled" role="group" aria-label="Favoured abilities">
          <span>Favoured abilities: {favoured.bonus} off the roll</span>
          <div className="wrap" style={{ gap: 4 }}>
            {ABILITIES.map((ability) => (
              <Button
                key={ability}
                compact
                aria-label={`Favour ${ability.toUpperCase()}`}
                aria-pressed={favoured.chosen.includes(ability)}
                onClick={() => onChange({ favoured: toggled(favoured.chosen, ability) })}
              >
                {ability.toUpperCase()}
              </Button>
            ))}
          </div>
        </div>
      )}
      {skillPoints && <SkillPoints bounds={skillPoints} onChange={onChange} />}
      {options.ratings && ratings.length > 0 && (
        <LabelledField
          label="Ratings since the last level"
          value={ratings.join(', ')}
          onCommit={(text) => onChange({ ratings: (text.match(/\d+/g) ?? []).map(Number) })}
        />
      )}
    </>
  );
}
