import { z } from 'zod';
import { keyOf, ruleListSchema } from '../../model/campaign/own-rules';
import type { HouseChoice } from './conflicts';

/** The ids of switches, and the keys of own rules. */
const keys = z.array(z.string().max(300)).max(1000).default([]);

export const changeSchema = z.object({
  on: keys,
  /** This overrides `on` and `save`, so that one change can also settle a conflict. */
  off: keys,
  /** Each takes the place of the rule of its kind and name, if there is one. */
  save: ruleListSchema,
  /** The key that the first saved rule had before it was edited. */
  replaces: z.string().optional(),
  remove: keys,
});

export type HouseChange = Partial<z.infer<typeof changeSchema>>;

/** The switches and own rules as they would be after a change. */
export function applyHouseChange(
  { options, ownRules }: HouseChoice,
  { on = [], off = [], save = [], replaces, remove = [] }: HouseChange,
): { options: string[]; ownRules: HouseChoice['ownRules'] } {
  const saved = new Map(save.map((rule, at) => [at === 0 && replaces !== undefined ? replaces : keyOf(rule), rule]));
  const rules = [...new Map([...ownRules.rules.map((rule) => [keyOf(rule), rule] as const), ...saved]).values()]
    .filter((rule) => !remove.includes(keyOf(rule)))
    .map((rule) => {
      const isOn = (rule.on || on.includes(keyOf(rule))) && !off.includes(keyOf(rule));
      return isOn === rule.on ? rule : { ...rule, on: isOn };
    });
  const own = new Set(rules.map(keyOf));
  return {
    options: [...new Set([...options, ...on])].filter((id) => !off.includes(id) && !own.has(id)),
    ownRules: { rules },
  };
}
