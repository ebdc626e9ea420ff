import { describePower, describeTraits } from '../../engine/effects/describe';
import { formatMoney } from '../../engine/items/coins';
import { isCalled, makeBy } from '../../engine/items/naming';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { Spell } from '../../model/content/effect';
import type { ItemTemplate } from '../../model/content/item';
import type { ItemRules } from '../api/items';

export function spellIdOf({ list, name }: RuleOf<'spell'>): string {
  return `${list}/own ${name.toLowerCase()}`;
}

export function spellOf(rule: RuleOf<'spell'>): Spell {
  const { name, text, list, level, power } = rule;
  return { isSpell: true, ...power, name, summary: text, id: spellIdOf(rule), classId: list, spellLevel: level };
}

export function thingOf({ name, text, like, item }: RuleOf<'item'>, items: ItemRules): ItemTemplate {
  const plain = like === undefined ? undefined : items.make(like);
  const given = Object.fromEntries(Object.entries({ ...item, notes: text }).filter(([, value]) => value !== undefined));
  const thing: ItemTemplate = { ...plain, face: undefined, filledIn: undefined, ...given, name };
  const tags = new Set([...(plain?.tags ?? []), ...(item.tags ?? [])]);
  if (thing.bonus) tags.add('magic');
  // Plain gear gives nothing until it can be put on.
  if (thing.traits && (thing.kind ?? 'gear') === 'gear' && !tags.has('pocket')) tags.add('apparel');
  return { ...thing, base: plain && (plain.base ?? plain.name), tags: [...tags] };
}

/** Its numbers and powers, each as a phrase. */
export function describeThing(thing: ItemTemplate, items: ItemRules): string[] {
  return [
    items.describe(thing),
    ...describeTraits(thing.traits ?? {}),
    thing.onHit && `on a hit, ${describePower({ name: '', targets: 'one', effects: thing.onHit })}`,
    ...(thing.powers ?? []).map((power) => `${power.name}: ${describePower(power)}`),
    thing.charges && `${thing.charges} charges`,
    thing.value && formatMoney(thing.value, items),
  ].filter((phrase) => typeof phrase === 'string' && phrase !== '') as string[];
}

/** Those that the referee has priced are sold in the store. One with the name of a thing of the game takes its place. */
export function withItems(items: ItemRules, rules: readonly RuleOf<'item'>[]): ItemRules {
  const things = rules.map((rule) => thingOf(rule, items));
  const forSale = things.filter((_, at) => rules[at]?.item.value !== undefined);
  const called = (name: string): ItemTemplate | undefined => things.find((thing) => isCalled(thing.name, name));
  const makeOwn = makeBy(called);
  const shelves = items.shelves.map((shelf) => ({
    ...shelf,
    things: shelf.things.filter(({ name }) => !called(name)),
  }));
  return {
    ...items,
    shelves: [...shelves, ...(forSale.length > 0 ? [{ title: 'House items', things: forSale }] : [])],
    magicNames: [
      ...items.magicNames.filter((name) => !called(name)),
      ...things.filter((thing) => !forSale.includes(thing)).map(({ name }) => name),
    ],
    makesOf: (thing) => (called(thing.name) ? [thing.name] : items.makesOf(thing)),
    make(text, dice) {
      const made = called(text) ?? makeOwn(text, dice);
      // Through JSON, which gives each holder a copy, without the fields that were left out.
      return called(made.name) ? (JSON.parse(JSON.stringify(made)) as ItemTemplate) : items.make(text, dice);
    },
    reference: [
      ...items.reference,
      ...things.map((thing) => ({
        section: 'House items',
        title: thing.name,
        text: [describeThing(thing, items).join(' · '), thing.notes].filter(Boolean).join('\n'),
      })),
    ],
  };
}
