import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import type { Foe } from '../../model/campaign/creature';
import type { SpecialAction } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import { findMonster, findShape } from '../combat/find-monster';
import { rollPercentChance } from './chance';
import { inWords } from './describe-traits';
import { summonCreatures } from './summoning';

/** A free action that makes one percentile roll for all the monsters of a kind. */
function createBandRoll(
  foe: Foe,
  name: string,
  summary: string,
  chance: number,
  then: (context: RulesContext, band: Foe[]) => void,
): SpecialAction {
  return {
    power: { name, summary, targets: 'none', effects: [], perDay: 1 },
    free: true,
    perform(context) {
      const band = Object.values(context.fight?.foes ?? {}).filter(
        ({ monster, hp }) => monster.id === foe.monster.id && hp > 0,
      );
      const record = foe.used?.[name];
      if (record) for (const other of band) other.used = { ...other.used, [name]: { ...record } };
      if (rollPercentChance(context, context.rollerDice, name, chance)) then(context, band);
    },
  };
}

function mountsOf(foe: Foe): SpecialAction[] {
  if (!foe.monster.mounts) return [];
  const { monsterId, chance, count } = foe.monster.mounts;
  const summary = `In ${chance}% of bands, ${count ?? 'all'} ride a ${inWords(monsterId)} each. The mounts join the fight.`;
  return [
    createBandRoll(foe, 'Mounts', summary, chance, (context, band) => {
      const rolled = count === undefined ? null : roll(statedDice(count), context.rollerDice);
      const riders = Math.max(1, Math.min(band.length, rolled?.total ?? band.length));
      if (rolled)
        context.log?.({ kind: 'roll', about: 'riders', who: 'Riders:', did: String(riders), why: explainRoll(rolled) });
      summonCreatures(context, findMonster(context.rules, monsterId), riders, foe);
    }),
  ];
}

function bowsOf(foe: Foe): SpecialAction[] {
  const { bowChance, routines } = foe.monster;
  const bow = bowChance === undefined ? undefined : routines.find(([attack]) => attack?.ranged);
  if (!bow || bowChance === undefined) return [];
  return [
    createBandRoll(
      foe,
      'Bows',
      `${bowChance}% of bands carry bows, and then each takes one up.`,
      bowChance,
      (_context, band) => {
        for (const archer of band) archer.routine = bow.map((attack) => ({ ...attack }));
      },
    ),
  ];
}

function shapesOf(foe: Foe): SpecialAction[] {
  return Object.entries(foe.monster.shapes ?? {}).map(([shape, monsterId]) => ({
    power: {
      name: `Change shape: ${shape}`,
      summary: 'Takes the round. It keeps its wounds, and has the armour and attacks of the new shape.',
      targets: 'none',
      effects: [],
    },
    perform({ rules, log }) {
      const monster = findShape(rules, foe.monster, monsterId);
      foe.monster = monster;
      foe.routine = monster.routines[0] ?? null;
      log?.({ kind: 'note', about: 'shape', who: foe.name, did: 'is now in the shape of', what: `a ${shape}` });
    },
  }));
}

/** The actions for a monster's other shapes, mounts and bows. */
export function groupActionsOf(foe: Foe): SpecialAction[] {
  return [...shapesOf(foe), ...mountsOf(foe), ...bowsOf(foe)];
}
