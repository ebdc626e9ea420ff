import { tagsOf } from '../../../../engine/effects/traits';
import { usePower } from '../../../../engine/effects/use';
import { type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import type { Power } from '../../../../model/content/effect';
import type { SpecialAction } from '../../../api/combat';
import { turningAction, turningRow, type TurningRule } from '../../../kit/turning';
import type { FirstEditionParts } from '../parts';

/** The row for undead that have none of their own, by hit dice. */
const BY_HIT_DICE = [
  'skeleton',
  'skeleton',
  'ghoul',
  'shadow',
  'wight',
  'wraith',
  'mummy',
  'spectre',
  'vampire',
  'vampire',
  'ghost',
];

const COMMAND: Power = {
  name: 'Command undead',
  targets: 'one',
  effects: [{ changesSide: true, condition: { name: 'under command', reminder: true, rounds: String(24 * 60) } }],
};

/** An evil cleric rules for a day those that another would destroy. */
function commandBy(cleric: Creature): NonNullable<TurningRule['overcome']> {
  return (context, undead, why) => {
    context.log?.({ kind: 'turning', success: true, about: 'commanded', who: undead.name, did: 'is commanded', why });
    usePower(context, cleric, COMMAND, [undead]);
  };
}

export function createTurning({ house, index, traitsOf }: FirstEditionParts): (creature: Creature) => SpecialAction[] {
  const table = house.table('turn-undead');
  const kindOf = (undead: Foe): string => turningRow(table, undead, BY_HIT_DICE) ?? 'lich';
  const cellOf = (undead: Foe, level: number): string => String(table.cell(kindOf(undead), level));
  const ruleAffecting = (dice: string): TurningRule => ({
    summary: 'One d20 against every undead chosen. Up to 1d12 of them, the weakest first, flee for 3d4 rounds.',
    dice: 'd20',
    cellOf,
    note: table.note,
    affects: { dice, counting: 'creatures' },
    rounds: '3d4',
    retry: { seconds: 3600, why: 'it has withstood this cleric once', unlessTurned: true },
    alsoTurns: ({ monster }) => monster.turnedAs === 'fiend',
  });
  return (creature) => {
    const level = index.levelFor(creature, 'turn-undead');
    if (level < 1) return [];
    const perform: SpecialAction['perform'] = (context, targets) => {
      const undead = targets.filter(isFoe);
      const sweeping = undead.length > 0 && undead.every((each) => cellOf(each, level) === 'D+');
      const dice = undead.every((each) => kindOf(each) === 'fiend') ? '1d2' : sweeping ? '1d6+6' : '1d12';
      const isEvil = tagsOf(traitsOf(creature), creature).includes('evil');
      const rule = { ...ruleAffecting(dice), ...(isEvil && { overcome: commandBy(creature) }) };
      turningAction(rule, creature, level).perform?.(context, targets);
    };
    return [{ ...turningAction(ruleAffecting('1d12'), creature, level), perform }];
  };
}
