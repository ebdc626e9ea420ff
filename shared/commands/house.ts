import { original } from 'immer';
import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { counted } from '../base/words';
import type { Campaign } from '../model/campaign/campaign';
import { keyOf, type OwnRule } from '../model/campaign/own-rules';
import { name } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { spellIdOf } from '../rules/house/own-spells';
import { applyHouseChange, changeSchema, type HouseChange } from '../rules/house/change';
import { classIdOf } from '../rules/house/own-classes';
import { conflictsIn, describeConflict } from '../rules/house/conflicts';
import { faultOf } from '../rules/house/faults';
import { gameOf, printedRulesOf } from '../rules/registry';
import { command } from './command';

/** Updates characters when a house rule's class or spell is renamed or removed. */
function updateCharacters({ campaign, log }: CommandContext, before: OwnRule, after: OwnRule | undefined): void {
  for (const character of Object.values(campaign.characters)) {
    if (before.kind === 'class') {
      const [from, to] = [classIdOf(before), after ? classIdOf(after) : before.like];
      if (from === to || !character.classId.split('/').includes(from)) continue;
      for (const career of [character, ...(character.careers ?? [])])
        career.classId = career.classId.replace(/[^/]+/g, (id) => (id === from ? to : id));
      log({
        kind: 'note',
        who: character.name,
        did: 'is now',
        what: `a ${character.classId}`,
        why: `${before.name} is no longer a class`,
      });
    } else if (before.kind === 'spell') {
      const [from, to] = [spellIdOf(before), after?.kind === 'spell' ? [spellIdOf(after)] : []];
      for (const list of ['known', 'prepared', 'cast'] as const) {
        const ids = character.spells[list];
        if (ids.includes(from)) character.spells[list] = ids.flatMap((id) => (id === from ? to : id));
      }
    }
  }
}

function labelOf({ rulesetId, ownRules }: Campaign, key: string): string {
  const own = ownRules.rules.find((rule) => keyOf(rule) === key);
  return mustExist(own?.name ?? gameOf(rulesetId).houseRules.find(({ id }) => id === key)?.label, 'house rule');
}

function describeChange(campaign: Campaign, { on = [], off = [], save = [], remove = [] }: HouseChange): string {
  const some = (keys: readonly string[]): string =>
    keys.length === 1 ? labelOf(campaign, keys[0] ?? '') : counted(keys.length, 'house rule');
  if (save.length > 0)
    return save.length === 1 ? `Write ${save[0]?.name}` : `Add ${counted(save.length, 'house rule')}`;
  if (remove.length > 0) return `Remove ${some(remove)}`;
  return on.length > 0 ? `Switch on ${some(on)}` : `Switch off ${some(off)}`;
}

function makeChange(context: CommandContext, change: HouseChange): string {
  const { campaign } = context;
  const { on = [], save = [], replaces, remove = [] } = change;
  const game = gameOf(campaign.rulesetId);
  for (const key of on) labelOf(campaign, key);
  const label = describeChange(campaign, change);
  const next = applyHouseChange(campaign, change);
  const { rules } = next.ownRules;
  for (const rule of save) {
    if (rules.filter((other) => keyOf(other) === keyOf(rule)).length > 1)
      throw new InputError(`You already have a rule of this kind called ${rule.name}.`);
    const fault = faultOf(rule, printedRulesOf({ ...original(campaign), options: next.options }), rules);
    if (fault) throw new InputError(`${rule.name}: ${fault.cause}.`);
  }
  const known = conflictsIn(game, campaign).map(describeConflict);
  const conflict = conflictsIn(game, next)
    .map(describeConflict)
    .find((each) => !known.includes(each));
  if (conflict) throw new InputError(`${conflict}. Switch one of them off.`);

  for (const before of campaign.ownRules.rules) {
    const after = keyOf(before) === replaces ? save[0] : save.find((rule) => keyOf(rule) === keyOf(before));
    if (after ?? remove.includes(keyOf(before))) updateCharacters(context, before, after);
  }
  if (next.options.join() !== campaign.options.join()) campaign.options = next.options;
  if (rules.length !== campaign.ownRules.rules.length) campaign.ownRules.rules = rules;
  // One by one, so that the journal holds only the rule that changed.
  else
    for (const [at, rule] of rules.entries())
      if (campaign.ownRules.rules[at] !== rule) campaign.ownRules.rules[at] = rule;
  return label;
}

export const houseCommands = {
  /** Refused if it would leave two conflicting rules on. */
  'house/change': command(changeSchema.shape, makeChange),

  /** Whatever conflicts with the switch goes off, and the log says so. */
  'party/set-option': command({ optionId: name, on: z.boolean() }, (context, { optionId, on }) => {
    const { campaign, log } = context;
    if (!on) return makeChange(context, { off: [optionId] });
    const off = conflictsIn(gameOf(campaign.rulesetId), applyHouseChange(campaign, { on: [optionId] })).flatMap(
      (conflict) => {
        const rivals = conflict.between.filter(({ key }) => key !== optionId);
        const [rival] = rivals.length === 1 ? rivals : [];
        if (rival)
          log({
            kind: 'note',
            about: rival.key,
            who: rival.label,
            did: 'is switched off',
            warning: `${describeConflict(conflict)}.`,
          });
        return rival?.key ?? [];
      },
    );
    return makeChange(context, { on: [optionId], off });
  }),
};
