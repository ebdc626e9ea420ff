import { type Character, type Condition, type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import type { Power, Spell } from '../../model/content/effect';
import type { Item } from '../../model/content/item';
import type { SpecialAction, Usable } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { gatherThrown } from '../items/throwing';
import { itemPowersOf, spendItemPower } from '../items/worn';
import { castableSpellsOf } from '../party/spellbook';
import { allowance } from './allowance';
import { conditionRule, hasCondition, setCondition } from './conditions';
import { groupActionsOf } from './group-actions';
import { endConditions } from './harm';
import { ownPowersOf } from './own-powers';
import { retrySave } from './recurring-conditions';
import { withDuration } from './spans';
import { findSpell } from './spells';
import { hasTrait } from './traits';
import { zoneActionsOf } from './zones';

function casting(spell: Spell): Pick<Usable, 'key' | 'power' | 'origin' | 'verb'> {
  return {
    key: spell.id,
    power: spell,
    origin: spell.spellLevel === 0 ? 'Cantrip' : `Level ${spell.spellLevel} spell`,
    verb: 'casts',
  };
}

/** Every spell of the character's classes, since the referee may allow any. */
function charactersSpells({ spells, party }: Ruleset, character: Character): Usable[] {
  return castableSpellsOf(spells, party.classes, character).map(({ spell, level, left, lack }) => ({
    ...casting(spell),
    level,
    left: left === Infinity ? 'at will' : left > 0 ? `${left} left` : undefined,
    objection: left > 0 ? null : lack,
    spend: left === Infinity ? undefined : () => void character.spells.cast.push(spell.id),
  }));
}

function monstersSpells(rules: Ruleset, clock: number, foe: Foe): Usable[] {
  const { level, once = [], atWill = [] } = foe.monster.spells ?? {};
  return [...new Set([...once, ...atWill])].flatMap((wanted) => {
    const spell = findSpell(rules, wanted);
    const perDay = atWill.includes(wanted) ? undefined : once.filter((each) => each === wanted).length;
    return spell ? { ...casting(spell), level, ...allowance(rules, clock, foe, spell.name, { perDay }) } : [];
  });
}

function actionsToEnd(
  rules: Ruleset,
  creature: Creature,
  condition: Condition,
): (SpecialAction & Pick<Usable, 'aboutId'>)[] {
  if (condition.zone) return zoneActionsOf(creature, condition);
  const { name, escape, pool, points = 0 } = condition;
  const end = (context: RulesContext): void => void endConditions(context, creature, (held) => held.name === name);
  const action = (title: string, summary: string, perform: SpecialAction['perform']): SpecialAction[] => [
    { power: { name: title, summary, targets: 'none', effects: [] }, perform },
  ];
  if (escape) {
    return action(`Break free: ${name}`, `A ${escape.check.toUpperCase()} roll ends it.`, (context) => {
      const { combat } = context.rules;
      const checks = combat.checksOf(creature).some(({ id }) => id === escape.check);
      const against = { name, tags: [], source: null, bonus: escape.bonus ?? 0 };
      if (
        checks
          ? combat.rollCheck(context, creature, escape.check, { bonus: escape.bonus }, null)
          : combat.rollSave(context, creature, against, {})
      )
        end(context);
    }).map((each) => ({ ...each, tactic: 'escape' }));
  }
  if (condition.retry) {
    const summary = 'For one who is told to act plainly against its own good. The clock rolls the regular saves.';
    return action(
      `Save afresh: ${name}`,
      summary,
      (context, [caster = null]) => void retrySave(context, creature, condition, caster),
    ).map((each) => ({ ...each, free: true, aboutId: condition.retry?.casterId }));
  }
  const wayOut = conditionRule(rules, name)?.wayOut;
  if (wayOut) return action(wayOut.name, wayOut.summary ?? 'Takes the round.', end);
  if (pool !== 'tally') return [];
  return action(`Roll for the ${name}`, `Once the adventure is over: ${points}% to be infected.`, (context) => {
    const face = context.rollerDice.roll(100);
    end(context);
    if (face <= points) setCondition(creature, { name: `infected (${name})`, rounds: null });
    context.log?.({
      kind: 'roll',
      about: name,
      success: face > points,
      who: creature.name,
      did: face <= points ? 'is infected' : 'is not infected',
      why: `d100 ${face}, infected on ${points} or less`,
    });
  });
}

export function usablesOf(rules: Ruleset, creature: Creature, clock: number): Usable[] {
  return everyUsable(rules, creature, clock).map((usable) => {
    const { sustainedBy, effects } = usable.power;
    if (sustainedBy === undefined || !hasCondition(creature, sustainedBy)) return usable;
    return {
      ...usable,
      verb: 'uses',
      left: 'still going',
      objection: null,
      spend: undefined,
      power: { ...usable.power, effects: effects.filter(({ condition }) => condition?.name !== sustainedBy) },
    };
  });
}

/** Some games have a save of their own against wands, rods and staffs. */
function fromItem(power: Power, item: Item): Power {
  const kinds = ['wand', 'rod', 'staff'].filter((tag) => item.tags?.includes(tag));
  const tags = kinds.length > 0 && { tags: [...(power.tags ?? []), ...kinds] };
  return { ...power, itemId: item.id, itemBase: item.base, itemTags: item.tags, ...tags };
}

function gatherActions(character: Character): SpecialAction[] {
  if (!character.gear.some(({ thrown }) => thrown)) return [];
  const summary = 'Takes the round. When the fight ends, they are gathered without asking.';
  return [
    {
      power: { name: 'Gather thrown weapons', summary, targets: 'none', effects: [] },
      perform: (context) => gatherThrown(context, character),
    },
  ];
}

const PROCEDURE_OF_TACTIC = { turn: 'turn-undead', backstab: 'backstab', escape: undefined };

/** A class may have a name of its own for one of the game's actions. */
function namedByFeature({ party }: Ruleset, creature: Creature, { power, tactic }: SpecialAction): Power {
  const procedure = tactic && PROCEDURE_OF_TACTIC[tactic];
  const name = procedure && party.index.feature(creature, procedure)?.name;
  return name ? { ...power, name } : power;
}

function everyUsable(rules: Ruleset, creature: Creature, clock: number): Usable[] {
  const conditionsByName = new Map(creature.conditions.map((condition) => [condition.name, condition]));
  const actions: SpecialAction[] = [
    ...[...conditionsByName.values()].flatMap((condition) => actionsToEnd(rules, creature, condition)),
    ...ownPowersOf(rules, creature).flatMap(({ power, level }) =>
      power.trigger ? [] : { power: withDuration(power, rules.time), free: power.free, ...(level && { level }) },
    ),
    ...(isFoe(creature)
      ? [...(rules.combat.actionsOfFoe?.(creature) ?? []), ...groupActionsOf(creature)]
      : [...rules.combat.actionsOf(creature), ...gatherActions(creature)]),
  ];
  const own = actions.map((action): Usable => ({
    ...action,
    power: namedByFeature(rules, creature, action),
    key: action.power.name,
    origin: 'Power',
    verb: 'uses',
    ...allowance(rules, clock, creature, action.power.name, action.power),
  }));
  const silenced = hasTrait(rules.traitsOf(creature), 'cannotCast');
  const spells = (isFoe(creature) ? monstersSpells(rules, clock, creature) : charactersSpells(rules, creature)).map(
    (spell) => (silenced ? { ...spell, objection: spell.objection ?? 'cannot cast now' } : spell),
  );
  if (isFoe(creature)) return [...own, ...spells];
  const items = itemPowersOf(rules.party.index, creature)
    .filter(({ power }) => !power.trigger)
    .map(({ key, item, power, left, objection }): Usable => {
      const limit = allowance(rules, clock, creature, `${item.base ?? item.id}: ${power.name}`, power);
      const spend = (context: RulesContext): void => {
        limit.spend?.(context);
        spendItemPower(context, creature, key);
      };
      return {
        key: `item/${key}`,
        power: fromItem(withDuration(power, rules.time), item),
        origin: item.name,
        verb: 'uses',
        left,
        objection: objection ?? limit.objection,
        spend,
      };
    });
  return [...own, ...spells, ...items.map((each) => rules.amendItemUse?.(each) ?? each)];
}
