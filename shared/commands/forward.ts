import { z } from 'zod';
import { fightContextOf } from '../engine/combat/context';
import { endRound, goForward, lineupNow } from '../engine/combat/forward';
import { combatantOf } from '../engine/combat/lineup';
import { nextStep } from '../engine/combat/next-step';
import { proposalAt } from '../engine/combat/proposals';
import { awaitsPursuit, letThemGo } from '../engine/combat/retreat';
import { hurt } from '../engine/effects/harm';
import { DESTROYED, lethalTagsOf } from '../engine/effects/regeneration';
import { useOrDeclare } from '../engine/effects/use-or-declare';
import { snapshotOf } from '../engine/map/scene';
import { ordersSchema } from '../model/campaign/map';
import { id } from '../model/fields';
import { command } from './command';
import { endFight } from './fights';

export const forwardCommands = {
  /** Does the next thing in the fight, whatever that is. Without `spells`, it passes over a proposed spell. */
  'turn/forward': command(
    { orders: ordersSchema, spells: z.boolean().default(true) },
    (context, { orders, spells }) => {
      const { rules, campaign } = context;
      const step = nextStep(rules, lineupNow(context), campaign);
      if (step.kind === 'end' || step.kind === 'stand-off') return endFight(context);
      if (step.kind === 'let-go') {
        letThemGo(fightContextOf(context));
        return nextStep(rules, lineupNow(context), campaign).kind === 'end' ? endFight(context) : 'Let them go';
      }
      if (step.kind === 'burn') {
        for (const {
          creature: { id },
        } of step.rising) {
          const { creature } = combatantOf(fightContextOf(context), id);
          const tags = lethalTagsOf(creature, rules).slice(0, 1);
          hurt({ ...context, log: null }, creature, { damage: 1, why: '' }, tags);
          context.log({
            kind: 'death',
            about: DESTROYED,
            who: creature.name,
            did: 'is burnt',
            why: 'it will not rise again',
          });
        }
        return 'Burn the fallen';
      }
      const proposal = spells && campaign.appRolls ? proposalAt(rules, snapshotOf(campaign), step) : null;
      if (proposal) {
        const { caster, usable, option, targets, place } = proposal;
        const targetIds = targets.map((target) => target.id);
        return useOrDeclare(context, caster.id, { key: usable.key, targetIds, option, place, atBest: true }, false);
      }
      goForward(context, step, orders);
      if (step.kind === 'turn') return step.phase.side === 'party' ? 'The party’s turn' : 'The monsters’ turn';
      if (step.kind === 'defend') return 'The players’ saves and defences';
      return step.kind === 'roll' ? (step.phase.roll?.label ?? step.phase.label) : 'Move on';
    },
  ),

  /** Plays a round against monsters that are all retreating. */
  'turn/pursue': command({}, (context) => {
    const { fight } = fightContextOf(context);
    if (fight.phase === 'morale' && awaitsPursuit(context.rules, lineupNow(context))) endRound(context);
    fight.pursuedIn = fight.round;
    return 'Attack them as they go';
  }),

  'turn/who-rolls': command({ app: z.boolean() }, ({ campaign }, { app }) => {
    campaign.appRolls = app;
    return app ? 'Roll for the players' : 'Let the players roll';
  }),

  /** Whether a caster fights with its weapon or holds back, for the rest of the fight. With null, it chooses again. */
  'turn/use-weapon': command({ id, fights: z.boolean().nullable() }, (context, { id, fights }) => {
    const { seat, creature } = combatantOf(fightContextOf(context), id);
    if (fights === null) delete seat.usesWeapon;
    else seat.usesWeapon = fights;
    return `${creature.name} ${fights === null ? 'may cast again' : fights ? 'fights' : 'holds back'}`;
  }),
};
