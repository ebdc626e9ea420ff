import { current } from 'immer';
import { z } from 'zod';
import { listed } from '../base/words';
import { attackNow, attackWithSide } from '../engine/combat/attacks';
import { isFrailCaster } from '../engine/combat/casters';
import { fightContextOf } from '../engine/combat/context';
import { yetToAct } from '../engine/combat/declaring';
import { endRound } from '../engine/combat/forward';
import { combatantOf, lineupOf } from '../engine/combat/lineup';
import { defend, defendAll } from '../engine/combat/pending';
import { currentPhase, finishPhase, phasesOf } from '../engine/combat/round';
import { orderAttack, refreshTargets } from '../engine/combat/targets';
import { CHARMED } from '../engine/effects/conditions';
import { releaseDeclared, withdrawDeclaration } from '../engine/effects/use-or-declare';
import { id, name, side } from '../model/fields';
import type { Phase } from '../rules/api/combat';
import type { CommandContext } from '../rules/api/context';
import { command, rulingSchema, selectedIds } from './command';

function warnOfSkipped({ rules, campaign, fight, log }: CommandContext, phase: Phase): void {
  if (!fight || phase.side === undefined) return;
  const skipped = yetToAct(rules, phase, lineupOf(current(fight), current(campaign.characters)));
  if (skipped.length === 0) return;
  const who = listed(skipped.map(({ creature }) => creature.name));
  const warning = 'If that was not meant, undo it.';
  log({ kind: 'note', who, did: `${skipped.length > 1 ? 'lose' : 'loses'} the turn`, warning });
}

export const turnCommands = {
  /** Ends the phase, though some have not acted in it, and moves on by one. */
  'turn/next': command({}, (context) => {
    const fightContext = fightContextOf(context);
    // Listing the phases reads every creature, which is many times quicker from a copy than through the draft.
    const list = (): readonly Phase[] =>
      phasesOf(context.rules, lineupOf(current(fightContext.fight), current(context.campaign.characters)));
    const phase = currentPhase(context.rules, fightContext, list());
    defendAll(fightContext);
    if (releaseDeclared(context, phase)) return 'What was declared';
    warnOfSkipped(context, phase);
    if (finishPhase(fightContext, list)) return phase.roll?.label ?? 'Next phase';
    endRound(context);
    return 'Next round';
  }),

  'turn/attack': command({ ids: selectedIds, ruling: rulingSchema }, (context, { ids, ruling }) => {
    const fightContext = fightContextOf(context);
    const attackers = ids.map((id) => combatantOf(fightContext, id));
    for (const attacker of attackers) attackNow(fightContext, attacker, ruling);
    return `Attack with ${listed(attackers.map(({ creature }) => creature.name))}`;
  }),

  'turn/side-attacks': command({ side }, (context, { side }) => {
    const fightContext = fightContextOf(context);
    const phase = currentPhase(context.rules, fightContext);
    const released = phase.side === side && releaseDeclared(context, phase);
    if (!released || yetToAct(context.rules, phase, fightContextOf(context)).length > 0)
      attackWithSide(fightContextOf(context), side);
    return side === 'party' ? 'The party’s attacks' : 'The monsters’ attacks';
  }),

  /** One queued defence, or all of them. */
  'turn/defend': command({ index: z.int().min(0).nullable(), ruling: rulingSchema }, (context, { index, ruling }) => {
    if (index === null) defendAll(fightContextOf(context));
    else defend(fightContextOf(context), index, ruling);
    return 'Defence';
  }),

  'turn/target': command({ ids: selectedIds, targetId: id }, (context, { ids, targetId }) => {
    const fightContext = fightContextOf(context);
    const { creature } = combatantOf(fightContext, targetId);
    for (const id of ids)
      if (id !== targetId)
        orderAttack(fightContext, combatantOf(fightContext, id), combatantOf(fightContext, targetId));
    for (const attacker of ids.filter((id) => id !== targetId).map((id) => combatantOf(fightContext, id))) {
      withdrawDeclaration(attacker);
      if (isFrailCaster(context.rules, attacker.creature)) attacker.seat.usesWeapon = true;
    }
    for (const queued of fightContext.fight.pending)
      if (!queued.save && ids.includes(queued.attackerId) && queued.attackerId !== targetId) queued.targetId = targetId;
    return `Target ${creature.name}`;
  }),

  'turn/declare': command({ ids: selectedIds, intent: name.nullable() }, (context, { ids, intent }) => {
    const fightContext = fightContextOf(context);
    for (const combatant of ids.map((id) => combatantOf(fightContext, id))) {
      withdrawDeclaration(combatant);
      combatant.seat.intent = intent;
    }
    return 'Declare an action';
  }),

  'turn/change-sides': command({ ids: selectedIds }, (context, { ids }) => {
    const fightContext = fightContextOf(context);
    const turncoats = ids.map((id) => combatantOf(fightContext, id));
    for (const { seat } of turncoats)
      Object.assign(seat, {
        side: seat.side === 'party' ? 'monsters' : 'party',
        targetId: null,
        left: null,
        retreat: undefined,
      });
    // A charmed creature that is talked into fighting goes back to its own side when the charm ends.
    for (const { seat, creature } of turncoats) {
      const charm = creature.conditions.find(
        ({ name, turncoat }) => turncoat ?? (name === seat.leftBy && name === CHARMED),
      );
      if (!charm) continue;
      if (charm.turncoat) delete charm.turncoat;
      else charm.turncoat = true;
      delete seat.leftBy;
    }
    for (const { seat } of fightContext.combatants) if (ids.includes(seat.targetId ?? '')) seat.targetId = null;
    refreshTargets(fightContext);
    const who = listed(turncoats.map(({ creature }) => creature.name));
    context.log({ kind: 'note', who, did: 'changed sides' });
    return `${who} changed sides`;
  }),

  'turn/leave': command(
    { ids: selectedIds, how: z.enum(['fled', 'surrendered']).nullable() },
    (context, { ids, how }) => {
      const fightContext = fightContextOf(context);
      const leavers = ids.map((id) => combatantOf(fightContext, id));
      for (const { seat } of leavers) {
        seat.left = how;
        if (seat.retreat) Object.assign(seat, { retreat: undefined, manoeuvre: undefined, intent: null });
        // A creature that the referee sends away does not return when its conditions end.
        if (how !== null) delete seat.leftBy;
      }
      const who = listed(leavers.map(({ creature }) => creature.name));
      context.log({ kind: how ? 'departure' : 'arrival', who, did: how ?? 'came back' });
      return `${who} ${how ?? 'came back'}`;
    },
  ),
};
