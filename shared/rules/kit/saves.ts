import { explainRoll, roll } from '../../dice/roll';
import { d20, explainModifiers, sumOf } from '../../engine/combat/d20';
import { edgeOn, modifiersOn } from '../../engine/effects/traits';
import type { Creature } from '../../model/campaign/creature';
import type { Ruling, SaveRequest } from '../api/combat';
import type { RulesContext } from '../api/context';

/** The number that a save must reach, and what the log calls it where a game has several. */
export interface SaveTarget {
  readonly target: number;
  readonly kindId?: string;
  readonly label?: string;
  /** Added to the end of the log's explanation. */
  readonly note?: string;
}

/** Saves in a game where a d20 must reach a number. */
export function createRollHighSave(
  targetOf: (creature: Creature, saveRequest: SaveRequest) => SaveTarget,
): (context: RulesContext, creature: Creature, saveRequest: SaveRequest, ruling: Ruling) => boolean {
  return (context, creature, saveRequest, ruling) => {
    const { name, tags, source, bonus } = saveRequest;
    const { target, kindId, label, note = '' } = targetOf(creature, saveRequest);
    const sources = context.rules.traitsOf(creature);
    const facing = [...tags, ...(source ? context.rules.derived.profile(source).tags : [])];
    const modifiers = [
      ...modifiersOn(sources, 'save', facing),
      { label: name.toLowerCase(), value: bonus },
      { label: 'ruling', value: ruling.bonus ?? 0 },
    ];
    const rolled = roll(d20(edgeOn(sources, 'save', facing, ruling.edge), 'high'), context.rollerDice);
    const saved = rolled.total + sumOf(modifiers) >= target;
    context.log?.({
      kind: 'save',
      success: saved,
      about: kindId,
      who: creature.name,
      did: saved ? 'saves' : 'fails the save',
      what: name ? `against ${name.toLowerCase()}` : undefined,
      why: `${explainRoll(rolled)}${explainModifiers(modifiers)}, needed ${target}${label ? ` (${label})` : ''}${note}`,
    });
    return saved;
  };
}
