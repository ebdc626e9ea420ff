import type { Cause } from '../../model/campaign/cause';
import { type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import { MOST_CREATURES } from '../../model/campaign/encounter';
import type { Effect } from '../../model/content/effect';
import type { Monster } from '../../model/content/monster';
import type { RulesContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { rollHitPoints } from '../combat/roll-monsters';
import { dropItem } from '../items/throwing';
import { findMonster } from '../combat/find-monster';
import { asChosen, withChoices } from '../monsters/variants';
import { hasCondition, setCondition } from './conditions';
import { sharedRoll } from './shared-roll';

export const RISEN = 'risen as undead';

/** Brings creatures in on the side of another, and returns them. Out of a fight, they are only logged. */
export function summonCreatures(
  context: RulesContext,
  monster: Monster,
  count: number,
  beside: Creature | null,
  each?: number,
  share = 1,
): Foe[] {
  const before = new Set(Object.keys(context.fight?.foes ?? {}));
  const hitPoints = Array.from(
    { length: Math.min(MOST_CREATURES, count) },
    () => each ?? Math.ceil(share * rollHitPoints(context, monster)),
  );
  context.summon({ monster, hitPoints, beside });
  return Object.values(context.fight?.foes ?? {}).filter(({ id }) => !before.has(id));
}

export function canRise({ rules }: RulesContext, creature: Creature): boolean {
  return isDead(rules, creature) && !hasCondition(creature, RISEN);
}

/** Raises a corpse as a monster on its master's side, or against the party if it has no master. */
export function rise(context: RulesContext, corpse: Creature, monsterId: string, master: Creature | null): void {
  setCondition(corpse, { name: RISEN, rounds: null });
  const monster = findMonster(context.rules, monsterId);
  context.log?.({
    kind: 'arrival',
    about: monsterId,
    who: corpse.name,
    did: 'rises as',
    what: `a ${monster.name.toLowerCase()}`,
  });
  const { foes = {}, seats = {} } = context.fight ?? {};
  const beside = master ?? Object.values(foes).find(({ id }) => seats[id]?.side === 'monsters') ?? null;
  summonCreatures(context, monster, 1, beside);
}

type Summons = NonNullable<Effect['summons']>;

/** Gives the arrivals the conditions that make them vanish, or turn on their master. */
function bind(
  context: RulesContext,
  summoned: readonly Foe[],
  master: Creature | null,
  summons: Summons,
  cause: Cause,
): void {
  const { rounds, forDuration, controlledBy, vanishesWith } = summons;
  if (!(rounds ?? forDuration ?? controlledBy ?? vanishesWith)) return;
  const left = rounds === undefined ? null : Math.max(1, sharedRoll(context, cause, rounds).total);
  for (const foe of summoned) {
    const magic = cause.isSpell && { magical: true, cast: { level: cause.level, ...(master && { byId: master.id }) } };
    const tie = master && vanishesWith !== undefined && { sourceId: master.id, traits: { endsWith: vanishesWith } };
    setCondition(foe, { name: 'summoned', rounds: left, ...magic, ...tie });
    if (master && controlledBy !== undefined)
      setCondition(foe, {
        name: 'under control',
        rounds: null,
        sourceId: master.id,
        turncoat: true,
        traits: { endsWith: controlledBy },
      });
  }
}

/** How many monsters of a kind a summons' count comes to. One of under a hit die takes a whole one. */
export function numberSummoned({ countsHitDice }: Summons, { hitDice }: Monster, count: number): number {
  return countsHitDice ? Math.floor(count / Math.max(1, hitDice.count)) : count;
}

function numberReplaced(context: RulesContext, { instead }: Summons, count: number, cause: Cause): number {
  if (!instead) return 0;
  const chance = sharedRoll(context, cause, instead.chance).total;
  const faces = Array.from({ length: Math.min(MOST_CREATURES, count) }, () => context.dice.roll(100));
  const replaced = faces.filter((face) => face <= chance).length;
  context.log?.({
    kind: 'roll',
    about: instead.monsterId,
    who: `${findMonster(context.rules, instead.monsterId).name}:`,
    did: `${replaced} of ${count}`,
    why: `d100 ${faces.join(', ')}, each on ${chance} or less`,
  });
  return replaced;
}

export function summon(context: RulesContext, master: Creature | null, summons: Summons, cause: Cause): void {
  const { monsterId, choices, hitPoints, hitPointShare, instead, isItem } = summons;
  const { itemId } = cause;
  const stated = sharedRoll(context, cause, summons.count).total;
  if (stated === 0) return;
  const kind = findMonster(context.rules, monsterId);
  const monster = choices ? asChosen(withChoices(kind, choices)) : kind;
  const count = numberSummoned(summons, monster, stated);
  if (count === 0)
    context.log?.({ kind: 'no-effect', who: monster.name, did: 'does not come', why: `more than ${stated} hit dice` });
  const replaced = numberReplaced(context, summons, count, cause);
  const bring = (each: Monster, number: number): Foe[] =>
    number > 0 ? summonCreatures(context, each, number, master, hitPoints, hitPointShare) : [];
  const summoned = [
    ...bring(monster, count - replaced),
    ...(instead ? bring(findMonster(context.rules, instead.monsterId), replaced) : []),
  ];
  bind(context, summoned, master, summons, cause);
  if (!isItem || !master || isFoe(master) || summoned.length === 0) return;
  const item = master.gear.find(({ id }) => id === itemId);
  if (!item) return;
  dropItem(master, item);
  for (const foe of summoned) foe.bond = { masterId: master.id, itemId };
}
