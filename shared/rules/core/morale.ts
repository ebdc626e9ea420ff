import type { Foe } from '../../campaign/creature';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { InputError } from '../../errors';
import type { Monster } from '../../packs/monster';
import type { Scene } from '../ruleset';

type Morale = NonNullable<Monster['morale']>;

export function describeMorale({ score, scale }: Morale): string {
  return scale === 'percent' ? `${score}%` : `${score} on ${scale}`;
}

/** A score is rolled on its own scale, and holds at or under it. */
export function rollMorale(scene: Scene, foe: Foe, bonus: number): boolean {
  const { morale } = foe.monster;
  if (!morale) throw new InputError(`${foe.name} has no morale score. Its card says when it runs.`);
  const rolled = roll(statedDice(morale.scale === 'percent' ? 'd%' : morale.scale), scene.hand);
  const holds = rolled.total <= morale.score + bonus;
  const why = `${explainRoll(rolled)}, holds on ${morale.score + bonus} or less`;
  scene.log?.({ who: foe.name, did: holds ? 'stands firm' : 'loses heart', why });
  return holds;
}
