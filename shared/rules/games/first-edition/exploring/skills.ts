import { sumOf } from '../../../../engine/combat/d20';
import { modifiersOn, valuesOf } from '../../../../engine/effects/traits';
import { strengthRank } from '../../../../engine/tables/reader';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/exploring';
import type { House } from '../../../api/game';
import { createFeatureSkills, keenAt } from '../../../kit/features';
import { chanceOnDie } from '../../../kit/skill-chance';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { scoresOf } from '../party/scores';
import { createThiefChances, infiltrationOf, racialSkill, THIEF_SKILLS, type ThiefSkill } from '../party/thief-skills';

const ANYONE_HEARS = 10;
const MISSIONS = ['easy', 'difficult', 'extraordinary'];
const UNOPPOSED = ['climb-walls', 'read-languages'];
const ROLLED_OPENLY = ['open-locks', 'climb-walls', 'read-languages'];

/** Jason Vey gives no figure, so each level of an opponent takes away what a level gives the thief. */
function opposedUnder(rule: Parameters<typeof labelOf>[0]): NonNullable<Skill['opposed']> {
  return { aboveLevel: 1, each: 5, note: ` (${labelOf(rule)}, filled in)` };
}

function infiltration(house: House): Skill[] {
  return MISSIONS.map((mission, step) => ({
    id: `infiltrate-${mission}`,
    label: `Infiltrate, ${mission}`,
    by: 'one',
    secret: true,
    opposed: opposedUnder('infiltration'),
    oddsOf(character) {
      const chance = infiltrationOf(house, character);
      return chance === null
        ? null
        : chanceOnDie(chance, 100, [{ label: mission, value: -20 * step }], ` (${labelOf('infiltration')})`);
    },
  }));
}

function strengthSkills(house: House): Skill[] {
  const table = house.table('feats-of-strength');
  const odds = (column: string, sides: number) => (character: Character) => {
    const { str = 10, percentile } = scoresOf(house, character);
    return chanceOnDie(table.number(strengthRank(str, percentile), column), sides, [], table.note);
  };
  return [
    { id: 'open-doors', label: 'Force a door', by: 'party', secret: false, oddsOf: odds('doors', 6) },
    { id: 'bend-bars', label: 'Bend bars', by: 'party', secret: false, once: 'ever', oddsOf: odds('bars', 100) },
  ];
}

export function createSkills(parts: FirstEditionParts): Skill[] {
  const { house, traitsOf, index } = parts;
  const survival = house.table('survival');
  const chanceOf = createThiefChances(parts);
  const oddsAt = (thiefSkill: ThiefSkill, id: string, character: Character): SkillChance | null => {
    const trained = chanceOf(character, thiefSkill);
    // A modifier names a skill by its id, with spaces for hyphens.
    const others = modifiersOn(traitsOf(character), 'skill', [id.replaceAll('-', ' ')]);
    const least = Math.max(
      0,
      ...valuesOf(traitsOf(character), 'skillsAtLeast').map((each) => each[id.replaceAll('-', ' ')] ?? 0),
    );
    if (least > 0 && least > (trained ? trained.chance + sumOf([...trained.modifiers, ...others]) : 0))
      return chanceOnDie(least, 100);
    if (thiefSkill.id === 'listen' && (trained?.chance ?? 0) < ANYONE_HEARS) {
      return chanceOnDie(ANYONE_HEARS, 100, [racialSkill(index, character, thiefSkill.id), ...others]);
    }
    if (!trained) return null;
    const modifiers = [...trained.modifiers, ...others];
    // What is over 100 is shown, since it offsets a penalty.
    const text = `${Math.max(0, trained.chance + sumOf(modifiers))}%`;
    return { ...chanceOnDie(trained.chance, 100, modifiers, trained.note), text };
  };
  const skill = (thiefSkill: ThiefSkill, more: Partial<Skill> = {}): Skill => ({
    ...{
      id: thiefSkill.id,
      label: thiefSkill.label,
      by: 'one',
      secret: !ROLLED_OPENLY.includes(thiefSkill.id),
      tableId: 'thief-skills',
    },
    opposed: house.on('thief-points') && !UNOPPOSED.includes(thiefSkill.id) ? opposedUnder('thief-points') : undefined,
    oddsOf: (character) => oddsAt(thiefSkill, more.id ?? thiefSkill.id, character),
    ...more,
  });
  const thiefSkills = THIEF_SKILLS.flatMap((thiefSkill) => {
    if (thiefSkill.id === 'listen') return skill(thiefSkill, { by: 'party', tableId: undefined });
    if (thiefSkill.id !== 'find-traps')
      return skill(thiefSkill, thiefSkill.id === 'open-locks' ? { once: 'a level' } : {});
    return [
      skill(thiefSkill, { once: 'a level' }),
      skill(thiefSkill, { id: 'remove-traps', label: 'Remove traps', secret: false, once: 'a level' }),
    ];
  });
  return [
    {
      ...{ id: 'secret-doors', label: 'Secret doors', by: 'party', secret: true, rounds: 10, once: 'ever' },
      oddsOf: (character) => chanceOnDie(1 + (keenAt(index, character, 'secret-doors')?.value ?? 0), 6),
    },
    ...strengthSkills(house),
    {
      ...{ id: 'system-shock', label: 'System shock', by: 'one', secret: false },
      oddsOf: (character) =>
        chanceOnDie(survival.number(scoresOf(house, character).con ?? 10, 'shock'), 100, [], survival.note),
    },
    ...thiefSkills,
    ...createFeatureSkills(index),
    ...(house.on('infiltration') ? infiltration(house) : []),
  ];
}
