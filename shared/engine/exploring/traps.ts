import type { Trap } from '../../model/campaign/adventure';
import type { Effect } from '../../model/content/effect';

/** Kinds of harm that the bundled rules tell apart, for the referee to pick from. */
export const TRAP_TAGS = [
  'dodge',
  'fall',
  'poison',
  'fire',
  'cold',
  'acid',
  'sleep',
  'magic',
  'illusion',
  'charm',
  'spell',
];

export function trapEffectOf({ save, damage, condition, rounds, delayed, tags }: Trap): Effect {
  const waits = delayed && condition !== null && rounds !== null;
  return {
    tags: [...tags],
    ...(save && { save }),
    ...(damage && !waits && { damage }),
    ...(condition && {
      condition: { name: condition, ...(rounds && { rounds }), ...(waits && damage && { atEnd: damage }) },
    }),
  };
}
