import { sumOf } from '../../../../engine/combat/d20';
import { modifiersOn } from '../../../../engine/effects/traits';
import { classIndexOf } from '../../../../engine/party/class-index';
import { strengthRank } from '../../../../engine/tables/reader';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/exploring';
import type { House } from '../../../api/game';
import type { TraitsOf } from '../../../api/ruleset';
import { createFeatureSkills, keenAt } from '../../../kit/features';
import { oddsIn } from '../../../kit/skill-chance';
import { labelOf } from '../party/house-rules';
import { scoresOf } from '../party/scores';
import { type Art, ARTS, infiltrationOf, racialSkill, thieveryUnder } from '../party/thief-skills';

const FILLED_IN = ' (filled in)';
const ANYONE_HEARS = 10;
const MISSIONS = ['easy', 'difficult', 'extraordinary'];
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

function featsOfStrength(house: House): Skill[] {
  const [table, scores] = [house.table('feats-of-strength'), scoresOf(house)];
  const odds = (column: string, sides: number) => (character: Character) => {
    const { str = 10, percentile } = scores(character);
    return oddsIn(table.number(strengthRank(str, percentile), column), sides, [], table.note || FILLED_IN);
  };
  return [
    { id: 'open-doors', label: 'Force a door', by: 'party', secret: false, oddsOf: odds('doors', 6) },
    { id: 'bend-bars', label: 'Bend bars', by: 'party', secret: false, once: 'ever', oddsOf: odds('bars', 100) },
  ];
}

export function skillsOf(house: House, traitsOf: TraitsOf): Skill[] {
  const [thieveryOf, index] = [thieveryUnder(house), classIndexOf(house)];
  const oddsAt = (art: Art, label: string, character: Character): SkillChance | null => {
    const trained = thieveryOf(character, art);
    const others = modifiersOn(traitsOf(character), 'skill', [label.toLowerCase()]);
    if (art.id === 'listen' && (trained?.chance ?? 0) < ANYONE_HEARS) {
      return oddsIn(ANYONE_HEARS, 100, [racialSkill(index, character, art.id), ...others], FILLED_IN);
    }
    if (!trained) return null;
    const modifiers = [...trained.modifiers, ...others];
    // What is over 100 is shown, since it offsets a penalty.
    const text = `${Math.max(0, trained.chance + sumOf(modifiers))}%`;
    return { ...oddsIn(trained.chance, 100, modifiers, trained.note), text };
  };
  const skill = (art: Art, more: Partial<Skill> = {}): Skill => ({
    ...{ id: art.id, label: art.label, by: 'one', secret: !OPEN.includes(art.id), tableId: 'thief-skills' },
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
      oddsOf: (character) => oddsIn(1 + (keenAt(index, character, 'secret-doors')?.value ?? 0), 6, [], FILLED_IN),
    },
    ...featsOfStrength(house),
    ...arts,
    ...createFeatureSkills(index),
    ...(house.on('infiltration') ? infiltration(house) : []),
  ];
}
