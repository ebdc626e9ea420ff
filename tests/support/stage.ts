import { applyPatches, produce } from 'immer';
import { isDeepStrictEqual } from 'node:util';
import { execute } from '@shared/commands/execute';
import { seededDice } from '@shared/dice/source';
import { activeFight } from '@shared/engine/combat/lineup';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { rulesOf } from '@shared/rules/registry';
import { hasRules } from './applied';

export const creaturesOf = (campaign) => [
  ...Object.values(campaign.characters),
  ...Object.values(activeFight(campaign)?.foes ?? {}),
];

export const named = (campaign, name: string) => creaturesOf(campaign).find((each) => each.name === name);

/** Commands played from one campaign, which can then be checked and taken back. */
export class Play {
  campaign;
  readonly changes = [];

  constructor(
    private readonly start,
    private readonly dice = seededDice(1),
  ) {
    this.campaign = start;
  }

  get fight() {
    return activeFight(this.campaign);
  }

  get log() {
    return this.changes.flatMap(({ log }) => log);
  }

  run(command) {
    const { change, next } = execute(this.campaign, command, this.dice);
    if (change) this.changes.push(change);
    this.campaign = next;
    return this;
  }

  /** Throws unless the campaign would open, the log reads well, and undo brings back the start. */
  check(): void {
    campaignSchema.parse(this.campaign);
    const garbled = this.log
      .map((line) => JSON.stringify(line))
      .find((line) => /undefined|NaN|Infinity|\[object|\{L|":null/.test(line));
    if (garbled) throw new Error(`The log has ${garbled}`);
    const undone = applyPatches(
      this.campaign,
      this.changes.toReversed().flatMap(({ inverse }) => inverse),
    );
    if (!isDeepStrictEqual(undone, this.start)) throw new Error('Undo does not restore the campaign');
  }
}

/** All that an effect can change, and none of what using it costs. */
export function outcomeOf(campaign): string {
  const rules = rulesOf(campaign);
  const { seats = {}, gap } = activeFight(campaign) ?? {};
  const states = creaturesOf(campaign).map(
    ({ id, name, hp, maxHp, level, age, abilities, monster, gear, conditions }) => [
      [hp, maxHp, level, age, abilities, monster?.hitDice, seats[id]?.side, seats[id]?.left, seats[id]?.rank],
      conditions
        .filter((each) => each.zone?.wall ?? each.risesAs ?? each.points ?? hasRules(rules, each))
        .map((each) => each.name),
      name === 'User' ? gear?.filter(({ face }) => face).length : gear,
    ],
  );
  return JSON.stringify([gap, states]);
}

function fitHitDice(target, { fromHitDice, belowHitDice, hitDiceOver }, level: number): void {
  const count = hitDiceOver
    ? Math.max(1, level + hitDiceOver[0])
    : Math.ceil(fromHitDice ?? (belowHitDice <= 1 ? 0 : 1));
  if (target.monster) target.monster.hitDice = { count: count || 0.5 };
  else target.level = Math.max(count, belowHitDice ? 1 : 2);
}

/** Makes a creature into one that this effect is meant for, and puts it on a side. */
export function fitted(campaign, name: string, side: string, effect, level: number) {
  return produce(campaign, (draft) => {
    const target = named(draft, name);
    const { onlyIf = [], andIf = [], removes = [], dispels, dispelsOnly = [], hitPoints } = effect;
    const kinds = [onlyIf[0], andIf[0]].filter(Boolean);
    activeFight(draft).seats[target.id].side = side;
    if (effect.onlyWhen === 'surprised') activeFight(draft).surprised = [side];
    if (name !== 'User') fitHitDice(target, effect, level);
    target.hp = hitPoints ? Math.max(1, hitPoints[0]) : effect.afterShare ? 20 : 12;
    target.maxHp = effect.afterShare ? 2 : target.hp + 20;
    if (effect.restoresLevelWithin && !target.monster)
      target.drained = [{ classId: target.classId, level: target.level + 1, hitPoints: 4, at: draft.clock }];
    if (kinds.length > 0) target.conditions.push({ name: 'fitting', rounds: null, traits: { is: kinds } });
    for (const ended of [...removes, ...(dispels === undefined ? [] : [dispelsOnly[0] ?? 'enchanted'])])
      target.conditions.push({ name: ended, rounds: null, magical: dispels !== undefined, traits: { light: 1 } });
    const isForTheDead = effect.raises || kinds.some((kind) => /^dead$|^killed by/.test(kind));
    if (isForTheDead || (effect.becomes && !(effect.condition ?? effect.kills)))
      Object.assign(target, { hp: -20, death: { of: ['poison'] } });
  });
}
