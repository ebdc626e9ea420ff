import { capitalised, counted, grouped, signed } from '../../base/words';
import { describeMeasures, describePower } from '../../engine/effects/describe';
import { withDuration } from '../../engine/effects/spans';
import type { OwnRule, OwnRuleKind, RuleOf } from '../../model/campaign/own-rules';
import type { Ruleset } from '../api/ruleset';
import { describeItem, ownItemFields } from './own-items';

export const KIND_NAMES: Record<OwnRuleKind, string> = {
  modifier: 'Modifier',
  critical: 'Critical hits',
  fumble: 'Fumbles',
  initiative: 'Individual initiative',
  death: 'Death threshold',
  table: 'Edited table',
  note: 'Note',
  spell: 'Spell',
  item: 'Item',
  class: 'Class',
};

export const ROLL_NAMES: Record<RuleOf<'modifier'>['roll'], string> = {
  attack: 'attack rolls',
  damage: 'damage',
  armor: 'armour',
  save: 'saves',
  check: 'checks',
  initiative: 'initiative',
};

export const CRITICAL_DAMAGE: Record<RuleOf<'critical'>['damage'], string> = {
  'twice-the-dice': 'twice the damage dice',
  doubled: 'double damage',
  maximum: 'the most that its dice can show',
  normal: 'its usual damage',
};

type Phrase = string | false | undefined;

const joined = (phrases: readonly Phrase[], by = ' '): string => phrases.filter(Boolean).join(by);
const anyOf = (word: string, tags: readonly string[] = []): Phrase => tags.length > 0 && `${word} ${tags.join(' or ')}`;
const OWNERS = { everyone: 'An', characters: 'A character’s', monsters: 'A monster’s' };

/** In a game that rolls under, the best face is the lowest, and a monster's attack is the player's roll to dodge. */
function facesOf(rule: RuleOf<'critical' | 'fumble'>, { advantage }: Ruleset): string {
  const [low, high] = rule.kind === 'critical' ? [rule.from, 20] : [1, rule.upTo];
  const span = (from: number, to: number): string => (from === to ? String(from) : `${from} to ${to}`);
  if (advantage === 'high') return `${OWNERS[rule.for]} attack roll of ${span(low, high)}`;
  const attack = rule.for !== 'monsters' && `A character’s attack roll of ${span(21 - high, 21 - low)}`;
  const dodge = rule.for !== 'characters' && `a monster’s attack against a dodge of ${span(low, high)}`;
  return capitalised(joined([attack, dodge], ', or ')) + (attack && dodge ? ',' : '');
}

function describeClass({
  like,
  hitDie,
  experience,
  casting,
  races,
  features = [],
  powers = [],
}: RuleOf<'class'>): string {
  const facts = [
    `Fights and saves as a ${like}`,
    `d${hitDie} hit die`,
    counted(experience.length, 'level') + (experience[1] ? `, the second at ${grouped(experience[1])} XP` : ''),
    casting && `casts ${casting.list} spells`,
    anyOf('open to', races),
    ...features.map((feature) => feature.replace(/\.$/, '')),
    ...powers.map((power) => `${power.name} (${describePower(power)})`),
  ];
  return joined(facts, '; ');
}

function effectOf(rule: OwnRule, rules: Ruleset): string {
  switch (rule.kind) {
    case 'modifier': {
      const { value, roll, who, when, unless } = rule;
      const whom = joined([`for ${rule.for}`, who?.length ? `(${who.join(' or ')})` : false]);
      return joined(
        [`${signed(value)} to ${ROLL_NAMES[roll]} ${whom}`, anyOf('with or against', when), anyOf('but not', unless)],
        ', ',
      );
    }
    case 'critical':
      return joined([
        facesOf(rule, rules),
        rule.alwaysHits ? 'always hits, and does' : 'that hits does',
        CRITICAL_DAMAGE[rule.damage],
        rule.extra && `and ${rule.extra} more`,
      ]);
    case 'fumble':
      return `${facesOf(rule, rules)} always misses${rule.losesRound ? ', and costs the next round’s attacks' : ''}`;
    case 'initiative':
      return `Each creature rolls a d${rule.die} ${rule.once ? 'once for the fight' : 'every round'}${rule.dexterity ? ', adjusted for Dexterity' : ''}. The ${rule.first}est acts first, and the party wins ties`;
    case 'death':
      return `A character dies at ${rule.at} hit points${rule.at < 0 ? ', and is down from 0' : ''}`;
    case 'table':
      return `Changes the table “${rules.tables.find(({ id }) => id === rule.tableId)?.title ?? rule.tableId}”`;
    case 'spell': {
      const power = withDuration({ ...rule.power, name: rule.name }, rules.time);
      const applied = describePower(power, 2 * rule.level - 1);
      const scales = JSON.stringify(power).includes('{L');
      const facts = [
        ...describeMeasures(power),
        applied && applied + (scales ? ` (from a caster of level ${2 * rule.level - 1})` : ''),
      ];
      return joined([`${capitalised(rule.list)} spell of level ${rule.level}`, ...facts], '; ');
    }
    case 'item':
      return capitalised(
        joined(
          [
            rule.like ?? rule.item.kind,
            ...describeItem(rules.items.makeEntry(ownItemFields(rule, rules.house.content.items)), rules.items),
          ],
          '; ',
        ),
      );
    case 'class':
      return describeClass(rule);
    case 'note':
      return '';
  }
}

/** What one of the referee's rules does, in a sentence or two. Its own `text` is not among them. */
export function describeRule(rule: OwnRule, printed: Ruleset): string {
  const effect = effectOf(rule, printed);
  return effect && `${effect}.`;
}
