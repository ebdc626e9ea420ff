import { keyOf, type OwnRule } from '../../model/campaign/own-rules';
import type { RulesChoice } from '../../model/campaign/rules-choice';
import { gameOf, rulesetOf } from '../registry';
import { describeRule, KIND_NAMES } from './describe';

export const OWN_SOURCE = 'Your own rules';

/** A switch or an own rule, as a list shows it. */
export interface RuleLine {
  readonly key: string;
  readonly label: string;
  readonly source: string;
  /** Where in the source: "R7". */
  readonly place?: string;
  readonly effect: string;
  readonly on: boolean;
  readonly own?: OwnRule;
}

/** The referee's own rules, then every switch of the game. */
export function listRuleLines({ rulesetId, options, ownRules }: RulesChoice): RuleLine[] {
  const printed = rulesetOf(rulesetId, options);
  return [
    ...ownRules.rules.map((own) => ({
      key: keyOf(own),
      label: own.name,
      source: OWN_SOURCE,
      effect: describeRule(own, printed),
      on: own.on,
      own,
    })),
    ...gameOf(rulesetId).houseRules.map(({ id, label, source: cited, effect }) => {
      const [, source = cited, place] = /^(.+?), (.+)$/.exec(cited) ?? [];
      return { key: id, label, source, place, effect, on: options.includes(id) };
    }),
  ];
}

/** The words that a search matches, besides the line's label. */
export function searchTextOf({ source, place, effect, own }: RuleLine): string {
  return ['house rule', source, place, effect, own && KIND_NAMES[own.kind], own?.text].filter(Boolean).join(' ');
}
