import { type Ability, type Character, type Creature, type Foe, isFoe } from '../../campaign/creature';

export const MONSTER_DAMAGE = ['1d4', '1d6', '2d4', '1d10', '1d12', '2d6+1', '2d8', '2d8+1', '3d6', '3d6+1'] as const;
export const MOST_MONSTER_ARMOR = 10;
/** What an ability counts as until its score is typed in. */
export const UNSTATED_SCORE = 10;

export const CLASS_DAMAGE: ReadonlyMap<string, { armed: string; unarmed: string }> = new Map([
  ['fighter', { armed: '1d8', unarmed: '1d6' }],
  ['thief', { armed: '1d6', unarmed: '1d4' }],
  ['cleric', { armed: '1d6', unarmed: '1d4' }],
  ['magic-user', { armed: '1d4', unarmed: '1' }],
]);

/** Only whole dice count, and at least one. */
export function wholeHitDice({ monster }: Foe): number {
  return Math.max(1, Math.floor(monster.hitDice.count));
}

export function damageOf(creature: Creature): string | undefined {
  if (creature.stats.damage !== undefined) return creature.stats.damage;
  if (isFoe(creature)) return MONSTER_DAMAGE[Math.min(wholeHitDice(creature), MONSTER_DAMAGE.length) - 1];
  const [firstClass = ''] = creature.classId.split('/');
  return CLASS_DAMAGE.get(firstClass)?.[
    /^(?:fists|unarmed|improvised)\b/.test(creature.weapon.name) ? 'unarmed' : 'armed'
  ];
}

export function scoreOf(character: Character, ability: Ability): number {
  return character.abilities[ability] ?? UNSTATED_SCORE;
}

export function isInPain(creature: Creature): boolean {
  return !isFoe(creature) && creature.hp * 2 <= creature.maxHp;
}
