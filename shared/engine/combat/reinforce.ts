import { InputError } from '../../base/errors';
import { counted } from '../../base/words';
import { newId } from '../../model/campaign/campaign';
import { foeOf, MOST_CREATURES } from '../../model/campaign/encounter';
import type { Monster } from '../../model/content/monster';
import type { Side } from '../../model/fields';
import type { CommandContext } from '../../rules/api/context';
import { seat } from '../map/place-tokens';
import { trailingNumberOf } from '../parsing/foe-names';
import { fightContextOf } from './context';
import { activeFight } from './lineup';
import { noteLatecomers } from './retreat';
import { refreshTargets } from './targets';

/** Adds creatures of one kind to the running fight, numbered after those already there. They are `met` unless summoned. */
export function addReinforcements(
  context: CommandContext,
  monster: Monster,
  hitPoints: readonly number[],
  side: Side,
  met = false,
): string {
  const arrivals = counted(hitPoints.length, monster.name);
  const why = `hit points ${hitPoints.join(', ')}`;
  const fight = activeFight(context.campaign);
  if (!fight) {
    context.log({
      kind: 'arrival',
      about: monster.id,
      who: arrivals,
      did: hitPoints.length === 1 ? 'appears' : 'appear',
      why,
      warning: 'Bring them in when a fight begins.',
    });
    return arrivals;
  }
  const present = Object.values(fight.foes);
  if (present.length + hitPoints.length > MOST_CREATURES)
    throw new InputError(`A fight holds at most ${MOST_CREATURES} creatures.`);
  const sameKind = present.filter((foe) => foe.monster.name === monster.name);
  const last = Math.max(sameKind.length, ...sameKind.map((foe) => trailingNumberOf(foe.name)));
  const ids = hitPoints.map((hp, index) => {
    const id = newId(context.campaign);
    const name = last === 0 && hitPoints.length === 1 ? monster.name : `${monster.name} ${last + index + 1}`;
    const foe = foeOf(monster, { id, name: null, hp, routine: monster.routines[0] ?? null, stats: {} }, name);
    fight.foes[id] = side === 'party' ? { ...foe, friendly: true } : foe;
    return id;
  });
  if (met) noteLatecomers(fightContextOf(context), ids);
  seat(context, ids, side, met);
  refreshTargets(fightContextOf(context));
  context.log({
    kind: 'arrival',
    about: monster.id,
    who: arrivals,
    did: ids.length === 1 ? 'joins' : 'join',
    what: side === 'party' ? 'the party' : 'the fight',
    why,
  });
  return arrivals;
}
