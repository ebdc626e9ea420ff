import type { Character } from '../../model/campaign/creature';
import type { Item } from '../../model/content/item';
import type { RollContext } from '../../rules/api/context';
import { hasCondition, removeConditions, setCondition } from '../effects/conditions';
import { hasTag, identify, isInUse, shownName, takeOff, useUp } from './carrying';

/** A real fight brings out the curse in whatever is worn or wielded. */
export function wakeCurses(context: RollContext, character: Character): void {
  for (const item of character.gear) {
    if (!item.curse || !isInUse(item) || item.kind === 'ammunition') continue;
    const { fit, awake } = item.curse;
    // Whatever a creature in the fight holds is let go when the fight ends.
    if (fit && !hasCondition(character, fit.name))
      setCondition(character, { ...fit, rounds: null, tags: ['curse'], holderId: character.id });
    if (awake) continue;
    item.curse.awake = true;
    context.log?.({
      kind: 'item',
      about: 'curse',
      who: character.name,
      did: 'is caught by a curse:',
      what: item.name,
      warning: item.notes,
    });
  }
}

/** Lets go of cursed things, after a spell or the temple has removed the curse. The referee's word lifts `all`. */
export function liftCurses(context: RollContext, character: Character, all = false): void {
  for (const { name } of removeConditions(character, ({ tags }) => tags?.includes('curse') ?? false))
    context.log?.({ kind: 'condition-ended', about: name, who: character.name, did: 'is no longer', what: name });
  for (const item of character.gear) {
    if (!item.curse?.awake) continue;
    if (!all && needsDispelMagic(item)) {
      context.log?.({
        kind: 'no-effect',
        about: 'curse',
        who: `${character.name}’s ${shownName(item)}`,
        did: 'stays on',
        why: 'only dispel magic frees it',
      });
      continue;
    }
    item.curse.awake = false;
    identify(item);
    takeOff(character, item);
    if (hasTag(item, 'pocket')) useUp(character, item, item.count);
    context.log?.({ kind: 'item', about: 'curse', who: character.name, did: 'is rid of', what: item.name });
  }
}

/** A curse that no remove curse will lift. */
export function needsDispelMagic({ curse }: Item): boolean {
  return curse?.traits?.is?.includes('clumsy') ?? false;
}
