import { capitalised } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { Specialisation } from '../../model/campaign/party';
import type { OptionsOffered } from '../../rules/api/character-options';
import { assetText } from './estate';

export function describeSpecialisation({ name, rank, double }: Specialisation): string {
  const notes = [rank > 1 && `rank ${rank}`, double && 'double'].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

/** A character's age, proficiencies, specialisations, deity and estate, as lines for a printed sheet. */
export function describeOptions(asked: OptionsOffered, character: Character): { label: string; value: string }[] {
  const {
    age,
    proficiencies,
    specialisations = [],
    deity,
    tithe,
    deityWeapon,
    deityPowers,
    bonusSkill,
    estate,
  } = character;
  const lines = {
    age: asked.age && age && [age, asked.age.stage].filter(Boolean).join(', '),
    'proficient with':
      asked.proficiencies && proficiencies && `${proficiencies.join(', ')}; ${asked.proficiencies.penalty} with others`,
    'specialised in': asked.specialisations && specialisations.map(describeSpecialisation).join(', '),
    deity: asked.deity && deity && `${deity}${tithe ? `, for ${tithe}% of experience` : ''}`,
    'deity’s gifts': asked.deity && [deityWeapon, deityPowers?.replace(/\.$/, '')].filter(Boolean).join('; '),
    'bonus proficiency': asked.bonusSkill && bonusSkill,
    estate: estate?.map(assetText).join(', '),
  };
  return Object.entries(lines).flatMap(([label, value]) => (value ? { label: capitalised(label), value } : []));
}
