import type { Character } from '../../model/campaign/creature';
import type { Item } from '../../model/content/item';
import type { RollContext } from '../../rules/api/context';
import { hasCondition, removeConditions, setCondition } from '../effects/conditions';
import { hasTag, identify, isInUse, shownName, takeOff, useUp } from './carrying';

/** Activates the curses on items in use, as happens in a fight. */
export function wakeCurses(context: RollContext, character: Character): void {
  for (const item of character.gear) {
    if (!item.curse || !isInUse(item) || item.kind === 'ammunition') continue;
    const { fit, awake } = item.curse;
    // Making the character its own holder ends the condition when the fight ends.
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

/**
 * Removes a character's curses and takes off the cursed items. With `all`, it also lifts those that need dispel magic.
 */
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

/** Whether the item's curse can be lifted only by dispel magic, and not by remove curse. */
export function needsDispelMagic({ curse }: Item): boolean {
  return curse?.traits?.is?.includes('clumsy') ?? false;
}
