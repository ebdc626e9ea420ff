import { z } from 'zod';
import { InputError } from '../base/errors';
import { didYouMean } from '../base/unknown-keys';
import { listed, quote } from '../base/words';
import type { DiceExpression } from '../dice/expression';
import { parseDice } from '../dice/parse';
import { explainRoll, roll } from '../dice/roll';
import { rollCheckFor } from '../engine/combat/checks';
import { creatureOf } from '../engine/combat/context';
import { isDead } from '../engine/combat/lineup';
import { overrideStat } from '../engine/combat/stat-overrides';
import { conditionName, setCondition } from '../engine/effects/conditions';
import { endConditions, hurt, resisted } from '../engine/effects/harm';
import { formatRounds } from '../engine/time/clock';
import { type Creature, hitPoints, isFoe, statsSchema } from '../model/campaign/creature';
import { idsByWord } from '../model/content/aliases';
import { routineSchema } from '../model/content/monster';
import { id, type Id, name } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { guessAttack } from '../packs/guess/attack';
import type { Ruleset } from '../rules/api/ruleset';
import { assignGiven, command, rulingSchema, selectedIds } from './command';

/** Does something to each creature, and returns their names for the label. */
function forEach(context: CommandContext, ids: readonly Id[], act: (creature: Creature) => void): string {
  const creatures = ids.map((id) => creatureOf(context, id));
  creatures.forEach(act);
  return listed(creatures.map(({ name }) => name));
}

function rollAmount({ rollerDice }: CommandContext, dice: DiceExpression): { points: number; why: string | undefined } {
  const rolled = roll(dice, rollerDice);
  return { points: Math.max(0, rolled.total), why: rolled.dice.length > 0 ? explainRoll(rolled) : undefined };
}

function repeated({ terms, constant }: DiceExpression, times: number): DiceExpression {
  return {
    terms: times > 0 ? terms.map((term) => ({ ...term, count: term.count * times })) : [],
    constant: constant * times,
  };
}

/** The id of the condition that the referee means. Any other words are a condition of their own. */
function conditionTyped({ conditions }: Ruleset, typed: string): string {
  return idsByWord(conditions).get(typed.toLowerCase()) ?? typed;
}

/** Any word may be put on a creature as a reminder, but one that looks like a slip for a real condition is questioned. */
function doubtAbout({ conditions }: Ruleset, name: string): string | undefined {
  const known = idsByWord(conditions);
  const offer = known.has(name) ? '' : didYouMean(name.toLowerCase(), known.keys());
  return offer ? `No rule knows ${quote(name)}, so it is only a reminder.${offer}` : undefined;
}

export const creatureCommands = {
  /** One roll serves every creature. A `blow` still has to get through armour, and with `tags`, past immunities. */
  'creature/harm': command(
    { ids: selectedIds, amount: z.string(), blow: z.boolean().default(false), tags: z.array(name).default([]) },
    (context, { ids, amount, blow, tags }) => {
      const { points, why } = rollAmount(context, parseDice(amount));
      const names = forEach(context, ids, (creature) => {
        const soaked = blow ? context.rules.combat.soak(context, creature, points) : { damage: points, why: '' };
        const harm = {
          damage: soaked.damage,
          why: soaked.why || tags.length > 0 ? `${why ?? points}${soaked.why}` : (why ?? ''),
        };
        hurt(context, creature, tags.length > 0 ? resisted(context, creature, harm, tags) : harm, tags);
      });
      return `${points} damage to ${names}`;
    },
  ),

  'creature/fall': command({ ids: selectedIds, feet: z.int().min(0).max(5000) }, (context, { ids, feet }) => {
    const { dice, perFeet, filledIn } = context.rules.combat.fallDamage;
    const count = Math.floor(feet / perFeet);
    const names = forEach(context, ids, (creature) => {
      const { points, why } = rollAmount(context, repeated(parseDice(dice), count));
      const harm = {
        damage: points,
        why: `falls ${feet} ft${filledIn ? ' (filled in)' : ''}: ${why ?? 'too short to hurt'}`,
      };
      hurt(context, creature, resisted(context, creature, harm, ['fall']));
    });
    return `A fall for ${names}`;
  }),

  'creature/heal': command({ ids: selectedIds, amount: z.string() }, (context, { ids, amount }) => {
    const { points, why } = rollAmount(context, parseDice(amount));
    const names = forEach(context, ids, (creature) => {
      const warning = isDead(context.rules, creature) ? 'Healing does not raise the dead.' : undefined;
      context.log({ kind: 'healing', who: creature.name, did: 'is healed', healed: points, why, warning });
      context.rules.combat.heal(context, creature, points);
    });
    return `Heal ${names}`;
  }),

  /** Sets hit points directly, without applying the rules for dying or recovery. */
  'creature/set-hit-points': command({ ids: selectedIds, hp: hitPoints }, (context, { ids, hp }) => {
    const names = forEach(context, ids, (creature) => {
      context.log({
        kind: 'note',
        who: creature.name,
        did: 'is set to',
        what: `${hp} hit points`,
        why: `was ${creature.hp}`,
      });
      creature.hp = hp;
    });
    return `Set the hit points of ${names}`;
  }),

  'creature/afflict': command(
    { ids: selectedIds, name, rounds: z.string().nullable() },
    (context, { ids, name: typed, rounds }) => {
      const name = conditionTyped(context.rules, typed);
      const span = rounds === null ? null : rollAmount(context, parseDice(rounds));
      if (span?.points === 0) throw new InputError('A condition lasts at least one round.');
      const who = forEach(context, ids, (creature) => setCondition(creature, { name, rounds: span?.points ?? null }));
      const what = span ? `for ${formatRounds(span.points, context.rules.time)}` : undefined;
      context.log({
        kind: 'condition',
        about: name,
        who: `${who} ${ids.length > 1 ? 'are' : 'is'}`,
        did: conditionName(context.rules, name),
        what,
        why: span?.why,
        warning: doubtAbout(context.rules, name),
      });
      return `${who}: ${name}`;
    },
  ),

  'creature/relieve': command({ ids: selectedIds, name }, (context, { ids, name }) => {
    const conditionId = conditionTyped(context.rules, name);
    const names = [name, conditionId];
    const who = forEach(
      context,
      ids,
      (creature) => void endConditions(context, creature, (held) => names.includes(held.name)),
    );
    context.log({
      kind: 'condition-ended',
      about: conditionId,
      who,
      did: `${ids.length > 1 ? 'are' : 'is'} no longer`,
      what: name,
    });
    return `${who}: not ${name}`;
  }),

  'creature/check': command(
    { ids: selectedIds, check: name, ruling: rulingSchema, againstId: id.optional() },
    (context, input) => {
      const against = input.againstId === undefined ? null : creatureOf(context, input.againstId);
      const names = forEach(context, input.ids, (creature) => {
        rollCheckFor(context, creature, input.check, input.ruling, against && isFoe(against) ? against : null);
      });
      return `A roll for ${names}`;
    },
  ),

  'creature/edit': command(
    { id, changes: z.object({ name, maxHp: hitPoints.min(1), routine: routineSchema }).partial() },
    (context, { id, changes: { routine, ...changes } }) => {
      const creature = creatureOf(context, id);
      // A creature at full hit points stays at full hit points.
      if (changes.maxHp !== undefined)
        creature.hp = creature.hp === creature.maxHp ? changes.maxHp : Math.min(creature.hp, changes.maxHp);
      assignGiven(creature, changes);
      if (routine && isFoe(creature))
        Object.assign(creature, { routine: routine.map(guessAttack), routineBy: 'referee' });
      return `Edit ${creature.name}`;
    },
  ),

  'creature/type-over': command(
    { id, stat: statsSchema.keyof(), text: z.string().max(200) },
    (context, { id, stat, text }) => {
      const creature = creatureOf(context, id);
      overrideStat(creature.stats, stat, text, context.rules.sheet, creature);
      return `Edit ${creature.name}`;
    },
  ),
};
