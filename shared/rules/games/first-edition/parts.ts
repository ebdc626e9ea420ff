import { classIndexOf } from '../../../engine/party/class-index';
import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { type Attacks, attacksUnder } from './combat/attacks';
import { type FirstEditionNumbers, numbersUnder } from './numbers';
import { scoresOf } from './party/scores';
import { traitsUnder } from './traits';

/** What the procedures of one house all stand on. */
export interface Footing {
  readonly house: House;
  readonly traitsOf: TraitsOf;
  readonly numbers: FirstEditionNumbers;
  readonly attacks: Attacks;
  /** Dexterity's reaction adjustment, which eases fighting with two weapons. */
  readonly deftnessOf: (creature: Creature) => number;
  /** The segments of surprise that it is spared. */
  readonly reactionOf: (creature: Creature) => number;
}

export function footingUnder(house: House): Footing {
  const traitsOf = traitsUnder(house);
  const [scores, dexterity] = [scoresOf(house), house.table('dexterity')];
  function deftnessOf(creature: Creature): number {
    const score = isFoe(creature) ? undefined : scores(creature).dex;
    return score === undefined ? 0 : dexterity.number(score, 'reaction');
  }
  return {
    house,
    traitsOf,
    numbers: numbersUnder(house, traitsOf),
    attacks: attacksUnder(house),
    deftnessOf,
    reactionOf: (creature) =>
      deftnessOf(creature) + (classIndexOf(house).feature(creature, 'quick-reaction')?.value ?? 0),
  };
}
