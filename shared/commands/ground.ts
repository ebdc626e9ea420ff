import { z } from 'zod';
import { listed } from '../base/words';
import { explainRoll, roll } from '../dice/roll';
import { statedDice } from '../dice/stated';
import { fightContextOf } from '../engine/combat/context';
import { combatantOf } from '../engine/combat/lineup';
import { declareManoeuvre } from '../engine/combat/manoeuvres';
import { formRanks } from '../engine/combat/ranks';
import { refreshTargets } from '../engine/combat/targets';
import { MOST_CREATURES, MOST_FEET } from '../model/campaign/encounter';
import { MANOEUVRES } from '../model/campaign/fight';
import { ARMS_LENGTH } from '../model/content/monster';
import type { FightContext } from '../rules/api/context';
import { command, selectedIds } from './command';

/** The distance becomes the encounter's own, so that surprise does not alter it. */
function setGap({ fight }: FightContext, feet: number): void {
  fight.gap = Math.max(ARMS_LENGTH, feet);
  delete fight.advanced;
  if (fight.round === 1) fight.opening.feet = fight.gap;
}

export const groundCommands = {
  /** With no feet, it rolls the game's encounter distance. */
  'ground/set-distance': command({ feet: z.int().min(0).max(MOST_FEET).nullable() }, (context, { feet }) => {
    const { dice, filledIn } = context.rules.combat.moves.meeting;
    const rolled = feet === null ? roll(statedDice(dice), context.rollerDice) : null;
    const fightContext = fightContextOf(context);
    setGap(fightContext, feet ?? 10 * (rolled?.total ?? 0));
    const why = rolled ? `${explainRoll(rolled)}, in tens of feet${filledIn ? ' (filled in)' : ''}` : undefined;
    context.log({
      kind: 'movement',
      about: 'distance',
      who: 'The sides',
      did: `are ${fightContext.fight.gap} ft apart`,
      why,
    });
    return 'Set the distance';
  }),

  'ground/set-frontage': command({ abreast: z.int().min(1).max(MOST_CREATURES).nullable() }, (context, { abreast }) => {
    const fightContext = fightContextOf(context);
    if (abreast === null) delete fightContext.fight.frontage;
    else fightContext.fight.frontage = abreast;
    formRanks(fightContext);
    return 'Set how many fight abreast';
  }),

  'ground/set-rank': command({ ids: selectedIds, inFront: z.boolean() }, (context, { ids, inFront }) => {
    const fightContext = fightContextOf(context);
    const movers = ids.map((id) => combatantOf(fightContext, id));
    for (const { seat } of movers) seat.rank = inFront ? 'front' : 'held';
    refreshTargets(fightContext);
    return `Move ${listed(movers.map(({ creature }) => creature.name))} to the ${inFront ? 'front' : 'back'}`;
  }),

  'turn/manoeuvre': command(
    { ids: selectedIds, manoeuvre: z.enum(MANOEUVRES).nullable() },
    (context, { ids, manoeuvre }) => {
      const fightContext = fightContextOf(context);
      for (const mover of ids.map((id) => combatantOf(fightContext, id))) {
        if (manoeuvre !== null) declareManoeuvre(fightContext, mover, manoeuvre);
        else if (mover.seat.manoeuvre) Object.assign(mover.seat, { manoeuvre: undefined, intent: null });
      }
      return 'Declare a move';
    },
  ),
};
