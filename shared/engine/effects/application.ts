import type { Cause } from '../../model/campaign/cause';
import type { Creature } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';

/** One effect applied to one creature. */
export interface EffectApplication {
  readonly source: Creature | null;
  readonly target: Creature;
  readonly effect: Effect;
  readonly cause: Cause;
}
