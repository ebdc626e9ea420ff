import { counted } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { RollContext } from '../../rules/api/context';
import { shownName, stow, useUp } from './carrying';
import { needsDispelMagic } from './curses';

/** Rolls dispel magic against each carried potion, and each active curse that only dispelling lifts. */
export function dispelGear({ dice, log }: RollContext, owner: Character, chance: number): void {
  for (const item of owner.gear.filter((held) => held.kind === 'potion' || held.curse?.awake)) {
    if (item.kind !== 'potion' && !needsDispelMagic(item)) continue;
    const faces = Array.from({ length: Math.min(item.count, 1000) }, () => dice.roll(100));
    const undone = faces.filter((face) => face <= chance).length;
    const who = `${owner.name}’s ${shownName(item)}`;
    const why = `d100 ${faces.slice(0, 20).join(', ')}, undone on ${chance} or less`;
    const fate = item.kind === 'potion' ? 'is destroyed' : 'becomes a plain ring';
    const several = item.count > 1 && undone > 0;
    log?.({
      kind: 'item',
      about: 'dispel',
      success: undone > 0,
      who,
      did: several ? `loses ${counted(undone, 'dose')}` : undone > 0 ? fate : 'is unharmed',
      why,
    });
    if (undone === 0) continue;
    useUp(owner, item, undone);
    if (item.kind !== 'potion') stow(owner, { name: 'plain ring', kind: 'ring' });
  }
}
