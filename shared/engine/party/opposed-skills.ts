import type { Skill } from '../../rules/api/exploring';

/** The percent that an opponent of this level takes off a skill. */
export function penaltyAgainst({ opposed }: Skill, opponentLevel = 0): number {
  return opposed ? opposed.each * Math.max(0, opponentLevel - opposed.aboveLevel) : 0;
}

/** The same skill, with that penalty in the ruling on each attempt. */
export function opposedBy(skill: Skill, opponentLevel = 0): Skill {
  const penalty = penaltyAgainst(skill, opponentLevel);
  if (penalty === 0) return skill;
  const against = `−${penalty} against level ${opponentLevel}${skill.opposed?.note ?? ''}`;
  return {
    ...skill,
    oddsOf(character, percent) {
      const odds = skill.oddsOf(character, percent);
      return (
        odds && {
          ...odds,
          attempt(context, ruling) {
            const { passed, why } = odds.attempt(context, { ...ruling, bonus: (ruling.bonus ?? 0) - penalty });
            return { passed, why: `${why} · ${against}` };
          },
        }
      );
    },
  };
}
