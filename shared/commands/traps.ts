import { mustExist } from '../base/errors';
import { listed } from '../base/words';
import { applyEffect } from '../engine/effects/apply';
import { roomOf, roomTitle } from '../engine/exploring/rooms';
import { attemptSkill, charactersTrying, oddsFor, skillAgainst, skillOf } from '../engine/exploring/skills';
import { trapEffectOf } from '../engine/exploring/traps';
import { type Trap, trapSchema } from '../model/campaign/adventure';
import { newId } from '../model/campaign/campaign';
import { id, type Id } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import type { Skill } from '../rules/api/exploring';
import { assignGiven, attemptingIds, changesTo, command } from './command';

const inRoom = { id, trapId: id };

function trapOf(context: CommandContext, { id, trapId }: { id: Id; trapId: Id }): Trap {
  return mustExist(
    roomOf(context.campaign, id).traps.find((trap) => trap.id === trapId),
    'trap',
  );
}

export const trapCommands = {
  'trap/add': command({ id, trap: trapSchema.omit({ id: true }) }, (context, { id, trap }) => {
    const created = newId(context.campaign);
    roomOf(context.campaign, id).traps.push({ ...trap, id: created });
    return { label: 'Set a trap', created };
  }),

  'trap/edit': command({ ...inRoom, changes: changesTo(trapSchema.omit({ id: true })) }, (context, input) => {
    assignGiven(trapOf(context, input), input.changes);
    return 'Edit a trap';
  }),

  'trap/remove': command(inRoom, (context, input) => {
    const { traps } = roomOf(context.campaign, input.id);
    traps.splice(traps.indexOf(trapOf(context, input)), 1);
    return 'Remove a trap';
  }),

  /** The search is rolled even when there is no trap, so that the players cannot tell. */
  'trap/search': command({ id, ids: attemptingIds }, (context, { id, ids }) => {
    const room = roomOf(context.campaign, id);
    const { here } = context.campaign;
    const place = here.roomId === id ? here : { roomId: id, spot: '' };
    const hidden = room.traps.filter(({ state }) => state === 'hidden');
    const usual = skillOf(context.rules, 'find-traps');
    const skillFor = (trap: Trap): Skill => skillAgainst(context.rules, usual.id, trap);
    const able = (skill: Skill): boolean =>
      charactersTrying(context, ids).some((character) => oddsFor(context.campaign, skill, character));
    const skills = [...new Set([usual, ...hidden.map(skillFor)])].filter(able);
    for (const skill of skills.length > 0 ? skills : [usual]) {
      if (!attemptSkill(context, skill, ids, {}, place)) continue;
      const seen = hidden.filter((trap) => skillFor(trap) === skill);
      for (const trap of seen) trap.state = 'found';
      const what = seen.map(({ name }) => name).join(', ') || undefined;
      context.log({
        kind: 'trap',
        success: seen.length > 0,
        who: `${roomTitle(room)}:`,
        did: what ? 'found' : 'no trap to find',
        what,
        secret: true,
      });
    }
    return `Search room ${room.number} for traps`;
  }),

  /** A failure leaves it as it was, and does not set it off. */
  'trap/disarm': command({ ...inRoom, ids: attemptingIds }, (context, input) => {
    const trap = trapOf(context, input);
    const place = { roomId: input.id, spot: `trap ${trap.id}` };
    if (attemptSkill(context, skillAgainst(context.rules, 'remove-traps', trap), input.ids, {}, place)) {
      trap.state = 'disarmed';
      context.log({ kind: 'trap', who: trap.name, did: 'is disarmed' });
    }
    return `Disarm ${trap.name}`;
  }),

  'trap/spring': command({ ...inRoom, ids: attemptingIds }, (context, input) => {
    const trap = trapOf(context, input);
    const victims = charactersTrying(context, input.ids);
    const warning = ['disarmed', 'sprung'].includes(trap.state) ? `It was already ${trap.state}.` : undefined;
    trap.state = 'sprung';
    context.log({
      kind: 'trap',
      who: trap.name,
      did: 'is sprung',
      what: `on ${listed(victims.map(({ name }) => name))}`,
      warning,
    });
    const cause = { name: trap.name, level: 1, isSpell: false, rolled: {} };
    for (const target of victims) applyEffect(context, { source: null, target, effect: trapEffectOf(trap), cause });
    return `Spring ${trap.name}`;
  }),
};
