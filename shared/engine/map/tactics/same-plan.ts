import type { Campaign } from '../../../model/campaign/campaign';
import type { Ruleset } from '../../../rules/api/ruleset';
import { activeFight } from '../../combat/lineup';
import { remembering } from './remembering';

function differOnlyIn<Fields extends object>(one: Fields, other: Fields, field: keyof Fields): boolean {
  const keys = Object.keys({ ...one, ...other }) as (keyof Fields)[];
  return keys.every((key) => key === field || one[key] === other[key]);
}

/**
 * Whether the monsters' plan is sure to be as it was, because nothing has changed but the hit points of some who still
 * stand. Only a power is chosen by a friend's wounds, or by its user's.
 */
export function keepsMonstersPlan(rules: Ruleset, before: Campaign, after: Campaign): boolean {
  if (before === after) return true;
  const [was, is] = [activeFight(before), activeFight(after)];
  if (!was || !is || !differOnlyIn(before, after, 'fights') || !differOnlyIn(was, is, 'foes')) return false;
  const { derived } = remembering(rules);
  const foes = Object.values(is.foes);
  return (
    foes.length === Object.keys(was.foes).length &&
    foes.every((foe) => {
      const old = was.foes[foe.id];
      if (!old || derived.repertoire(foe, after.clock).powers.length > 0) return false;
      if (old === foe) return true;
      return old.hp > 0 && foe.hp > 0 && is.seats[foe.id]?.side === 'monsters' && differOnlyIn(old, foe, 'hp');
    })
  );
}
