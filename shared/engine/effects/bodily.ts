import { isFoe } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { EffectApplication } from './application';
import { sharedRoll } from './shared-roll';
import { summonCreatures } from './summoning';

/* Outcomes that change a creature's body or its place. */

export function changeScore(
  context: RulesContext,
  { target, cause }: EffectApplication,
  { ability, loses, gains }: NonNullable<Effect['changesScore']>,
): void {
  if (isFoe(target)) return;
  const { total, why } = sharedRoll(context, cause, loses ?? gains ?? '0');
  const score = target.abilities[ability];
  const after = score === undefined ? score : Math.max(0, Math.min(99, score + (loses ? -total : total)));
  if (after !== undefined) target.abilities[ability] = after;
  context.log?.({
    kind: loses ? 'drain' : 'note',
    about: ability,
    who: target.name,
    did: loses ? 'loses' : 'gains',
    what: `${total} ${ability.toUpperCase()}`,
    why: after === undefined ? `${why} · no score is on the sheet` : `${why} · from ${score} to ${after}`,
  });
}

export function move(
  context: RulesContext,
  { source, target, cause }: EffectApplication,
  { way, feet }: NonNullable<Effect['moves']>,
): void {
  const { total } = sharedRoll(context, cause, feet);
  const hasToken = Boolean(context.fight?.seats[target.id]?.token);
  const gone =
    way === 'anywhere' || !source
      ? undefined
      : context.battlefield?.push?.(target, source, way === 'away' ? total : -total);
  const distance = hasToken && gone !== undefined ? Math.round(Math.abs(gone)) : total;
  context.log?.({
    kind: 'movement',
    about: way,
    who: target.name,
    did: { away: 'is thrown back', closer: 'is dragged', anywhere: 'is carried' }[way],
    what: `${way === 'anywhere' ? 'up to ' : ''}${distance} ft`,
    why: cause.name.toLowerCase(),
    warning: hasToken && gone === undefined ? 'Move its token.' : undefined,
  });
}

export function split(context: RulesContext, { target }: EffectApplication): void {
  if (!isFoe(target) || target.hp < 2) return;
  const half = Math.floor(target.hp / 2);
  context.log?.({ kind: 'note', about: 'splits', who: target.name, did: 'splits in two' });
  const monster = JSON.parse(JSON.stringify(target.monster)) as typeof target.monster;
  if (summonCreatures(context, monster, 1, target, half).length > 0) target.hp = target.maxHp = target.hp - half;
}
