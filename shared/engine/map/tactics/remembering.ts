import { perRecord } from '../../../base/memo';
import type { Creature } from '../../../model/campaign/creature';
import type { Repertoire } from '../../../rules/api/derived';
import type { Ruleset } from '../../../rules/api/ruleset';

/** For a plan, which reads the same creatures many times and changes none of them. It must be given no draft. */
export const remembering = perRecord((rules: Ruleset): Ruleset => {
  const { derived } = rules;
  const status = perRecord((creature: Creature) => derived.status(creature));
  const profile = perRecord((creature: Creature) => derived.profile(creature));
  const known = new WeakMap<Creature, { clock: number; found: Repertoire }>();
  const repertoire = (creature: Creature, clock: number): Repertoire => {
    const last = known.get(creature);
    if (last?.clock === clock) return last.found;
    const found = derived.repertoire(creature, clock);
    known.set(creature, { clock, found });
    return found;
  };
  return { ...rules, derived: { ...derived, status, profile, repertoire } };
});
