import { hasCondition, removeCondition, setCondition } from '../../engine/effects/conditions';
import { type Character, type Condition, type Foe, isFoe } from '../../model/campaign/creature';
import type { CombatRules } from '../api/combat';
import type { RollContext } from '../api/context';
import type { House } from '../api/game';

export const DYING = 'dying';

/** What a game does at 0 hit points and below. A monster dies at 0. */
export interface DyingRule {
  /** The printed hit points at which a character dies. The referee's own threshold takes its place. */
  readonly deadAt: number;
  /** Set where a fallen character gets worse until tended. Without it, one only falls unconscious. */
  readonly dying?: {
    /** The fields of the dying condition: a number of rounds, or damage in each round. */
    readonly course: Omit<Condition, 'name'>;
    /** Whether a fresh wound undoes first aid. */
    readonly relapses?: boolean;
    /** Tells the referee what happens next. */
    readonly warning: string;
  };
  /** Whether healing counts up from 0, however far below it the character lies. */
  readonly healsFromZero?: boolean;
  readonly onFalls?: (context: RollContext, character: Character) => void;
  /** Called when healing brings a character above 0. `before` is its hit points until then. */
  readonly onRevives?: (context: RollContext, character: Character, before: number) => void;
  /** `left` is where the blow would have taken its hit points, had they not stopped at 0. */
  readonly onFoeFalls?: (context: RollContext, foe: Foe, left: number) => void;
}

/** Wounds, falling, death and healing. */
export function dyingAt(house: House, rule: DyingRule): Pick<CombatRules, 'deadAt' | 'harm' | 'heal'> {
  const deadAt = house.deadAt(rule.deadAt);
  const { dying } = rule;

  function fall(context: RollContext, character: Character): void {
    if (dying) setCondition(character, { name: DYING, ...dying.course });
    rule.onFalls?.(context, character);
    context.log?.({
      kind: 'condition',
      about: dying ? DYING : 'unconscious',
      who: character.name,
      did: dying ? 'is dying' : 'falls unconscious',
      why: `at ${character.hp}; dead at ${deadAt}${house.deathNote}`,
      warning: dying?.warning,
    });
  }

  return {
    deadAt,
    harm(context, creature, damage) {
      const before = creature.hp;
      const left = before - damage;
      creature.hp = left > 0 ? left : Math.min(before, Math.max(isFoe(creature) ? 0 : deadAt, left));
      if (left > 0 || creature.hp === before) return;
      if (isFoe(creature)) rule.onFoeFalls?.(context, creature, left);
      else if (left <= deadAt) {
        removeCondition(creature, DYING);
        context.log?.({
          kind: 'death',
          who: creature.name,
          did: 'dies',
          why: `dead at ${deadAt} hit points${house.deathNote}`,
        });
      } else if (before > 0 || (dying?.relapses && !hasCondition(creature, DYING))) fall(context, creature);
    },
    heal(context, creature, points) {
      if (points <= 0) return;
      const before = creature.hp;
      const from = rule.healsFromZero ? Math.max(0, before) : before;
      creature.hp = Math.max(before, Math.min(creature.maxHp, from + points));
      if (isFoe(creature)) return;
      removeCondition(creature, DYING);
      if (before <= 0 && creature.hp > 0) rule.onRevives?.(context, creature, before);
    },
  };
}
