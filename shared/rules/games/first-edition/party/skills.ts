import { sumOf } from '../../../../engine/combat/d20';
import { modifiersOn } from '../../../../engine/effects/traits';
import { lookUp, strengthRank } from '../../../../engine/tables/look-up';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/adventure';
import type { House } from '../../../api/game';
import type { TraitsOf } from '../../../api/ruleset';
import { oddsIn } from '../../../kit/skill-chance';
import { numberInCell } from '../tables/cells';
import { labelOf } from './house-rules';
import { baseRace, levelIn, scoresOf } from './profile';
import { FEATS_OF_STRENGTH, SKILLS_BY_RACE, THIEF_SKILLS } from './skill-tables';
import { type Art, ARTS, infiltrationOf, thieveryUnder } from './thievery';

const FILLED_IN = ' (filled in)';
const ANYONE_HEARS = 10;
const MISSIONS = ['easy', 'difficult', 'extraordinary'];
const TRACKING = { outdoors: 90, underground: 65 };
const OPEN = ['open-locks', 'climb-walls', 'read-languages'];

function infiltration(house: House): Skill[] {
  return MISSIONS.map((mission, step) => ({
    id: `infiltrate-${mission}`,
    label: `Infiltrate, ${mission}`,
    by: 'one',
    secret: true,
    oddsOf(character) {
      const chance = infiltrationOf(house, character);
      return chance === null
        ? null
        : oddsIn(chance, 100, [{ label: mission, value: -20 * step }], ` (${labelOf('infiltration')})`);
    },
  }));
}

function tracking(house: House): Skill[] {
  return Object.entries(TRACKING).map(([where, chance]) => ({
    id: `track-${where}`,
    label: `Track ${where}`,
    by: 'one',
    secret: true,
    oddsOf(character) {
      if (levelIn(character, 'ranger') > 0) return oddsIn(chance, 100, [], FILLED_IN);
      const granted = house.on('deities') && levelIn(character, 'druid') > 0;
      return granted ? oddsIn(chance, 100, [], ` (${labelOf('deities')}; filled in)`) : null;
    },
  }));
}

function featsOfStrength(house: House): Skill[] {
  const [table, scores] = [lookUp(house, FEATS_OF_STRENGTH), scoresOf(house)];
  const odds = (column: number, sides: number) => (character: Character) => {
    const { str = 10, percentile } = scores(character);
    return oddsIn(numberInCell(table.row(strengthRank(str, percentile))[column]), sides, [], table.note || FILLED_IN);
  };
  return [
    { id: 'open-doors', label: 'Force a door', by: 'party', secret: false, oddsOf: odds(0, 6) },
    { id: 'bend-bars', label: 'Bend bars', by: 'party', secret: false, once: 'ever', oddsOf: odds(1, 100) },
  ];
}

export function skillsOf(house: House, traitsOf: TraitsOf): Skill[] {
  const [thieveryOf, byRace] = [thieveryUnder(house), lookUp(house, SKILLS_BY_RACE)];
  const oddsAt = (art: Art, label: string, character: Character): SkillChance | null => {
    const trained = thieveryOf(character, art);
    const others = modifiersOn(traitsOf(character), 'skill', [label.toLowerCase()]);
    if (art.id === 'listen' && (trained?.chance ?? 0) < ANYONE_HEARS) {
      const ears = { label: character.race, value: numberInCell(byRace.row(baseRace(character.race))[art.column]) };
      return oddsIn(ANYONE_HEARS, 100, [ears, ...others], FILLED_IN);
    }
    if (!trained) return null;
    const modifiers = [...trained.modifiers, ...others];
    // What is over 100 is shown, since it offsets a penalty.
    const text = `${Math.max(0, trained.chance + sumOf(modifiers))}%`;
    return { ...oddsIn(trained.chance, 100, modifiers, trained.note), text };
  };
  const skill = (art: Art, more: Partial<Skill> = {}): Skill => ({
    ...{ id: art.id, label: art.label, by: 'one', secret: !OPEN.includes(art.id), tableId: THIEF_SKILLS.id },
    oddsOf: (character) => oddsAt(art, more.label ?? art.label, character),
    ...more,
  });
  const arts = ARTS.flatMap((art) => {
    if (art.id === 'listen') return skill(art, { by: 'party', tableId: undefined });
    if (art.id !== 'find-traps') return skill(art, art.id === 'open-locks' ? { once: 'a level' } : {});
    return [
      skill(art, { once: 'a level' }),
      skill(art, { id: 'remove-traps', label: 'Remove traps', secret: false, once: 'a level' }),
    ];
  });
  return [
    {
      ...{ id: 'secret-doors', label: 'Secret doors', by: 'party', secret: true, rounds: 10, once: 'ever' },
      oddsOf: ({ race }) => oddsIn(race.endsWith('elf') ? 2 : 1, 6, [], FILLED_IN),
    },
    ...featsOfStrength(house),
    ...arts,
    ...tracking(house),
    ...(house.on('infiltration') ? infiltration(house) : []),
  ];
}
