import { explainRoll, roll } from '../../dice/roll';
import { d20, explainModifiers, sumOf } from '../../engine/combat/d20';
import { edgeOn, modifiersOn, tagsOf } from '../../engine/effects/traits';
import type { Creature } from '../../model/campaign/creature';
import type { Ruling, SaveRequest } from '../api/combat';
import type { RollContext } from '../api/context';
import type { TraitsOf } from '../api/ruleset';

/** The number that a save must reach, and what the log calls it where a game has several. */
export interface SaveTarget {
  readonly target: number;
  readonly label?: string;
  /** Ends the working. */
  readonly note?: string;
}

/** Saves in a game where a d20 must reach a number. */
export function savingHigh(
  traitsOf: TraitsOf,
  targetOf: (creature: Creature, saveRequest: SaveRequest) => SaveTarget,
): (context: RollContext, creature: Creature, saveRequest: SaveRequest, ruling: Ruling) => boolean {
  return (context, creature, saveRequest, ruling) => {
    const { name, tags, source, bonus } = saveRequest;
    const { target, label, note = '' } = targetOf(creature, saveRequest);
    const sources = traitsOf(creature);
    const facing = [...tags, ...(source ? tagsOf(traitsOf(source), source) : [])];
    const modifiers = [
      ...modifiersOn(sources, 'save', facing),
      { label: name.toLowerCase(), value: bonus },
      { label: 'ruling', value: ruling.bonus ?? 0 },
    ];
    const rolled = roll(d20(edgeOn(sources, 'save', facing, ruling.edge), 'high'), context.rollerDice);
    const saved = rolled.total + sumOf(modifiers) >= target;
    context.log?.({
      who: creature.name,
      did: saved ? 'saves' : 'fails the save',
      what: name ? `against ${name.toLowerCase()}` : undefined,
      why: `${explainRoll(rolled)}${explainModifiers(modifiers)}, needed ${target}${label ? ` (${label})` : ''}${note}`,
    });
    return saved;
  };
}
