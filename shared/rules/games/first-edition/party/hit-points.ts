import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { hasProcedure, thresholdOf } from '../../../../engine/party/classes';
import type { Character } from '../../../../model/campaign/creature';
import type { ClassCareer } from '../../../api/classes';
import type { House } from '../../../api/game';
import type { ExplainedRoll, PartyRules } from '../../../api/party';
import { labelOf } from './house-rules';
import { scoresOf } from './scores';

/** One class's part in a level. Past its last hit die it has a fixed number and no `dice`. */
interface Part extends ExplainedRoll {
  readonly dice: number;
  readonly warrior: boolean;
}

export function partRoller(house: House): (dice: Dice, career: ClassCareer) => Part {
  return (dice, { rule, level }) => {
    const { hitDie: sides, firstHitDice = 1, lastHitDie = level, laterHitPoints = 0, leastHitPoints = 0 } = rule;
    const warrior = hasProcedure(rule, 'warrior-constitution');
    if (level > lastHitDie) return { total: laterHitPoints, why: `a fixed ${laterHitPoints}`, dice: 0, warrior };
    const count = level === 1 ? firstHitDice : 1;
    const part = (total: number, why: string): Part => ({ total, why, dice: count, warrior });
    if (level === 1 && house.on('full-first-hit-die'))
      return part(count * sides, `a full ${count}d${sides}, ${count * sides} (${labelOf('full-first-hit-die')})`);
    const { total, why } = rolled(dice, `${count}d${sides}`);
    const least = level === 1 && house.on('least-hit-points') ? leastHitPoints : 0;
    return total < least
      ? part(least, `${why}, raised to ${least} (${labelOf('least-hit-points')})`)
      : part(total, why);
  };
}

function joined(parts: readonly ExplainedRoll[]): ExplainedRoll {
  return { total: parts.reduce((sum, { total }) => sum + total, 0), why: parts.map(({ why }) => why).join(' and ') };
}

/** To the nearest point, with a half going up, unless another way is given. */
function divided({ total, why }: ExplainedRoll, divisor: number, rule?: string, round = Math.round): ExplainedRoll {
  const note = rule ? ` (${rule})` : '';
  if (divisor === 1) return { total, why: why + note };
  return { total: round(total / divisor), why: `${why}, ${total} ÷ ${divisor} = ${round(total / divisor)}${note}` };
}

export function hitPointRoller(house: House, party: () => PartyRules): PartyRules['rollHitPoints'] {
  const [constitution, scores, rollPart] = [house.table('constitution'), scoresOf(house), partRoller(house)];
  const toughened = (
    character: Character,
    { total, why }: ExplainedRoll,
    dice: number,
    warrior: boolean,
  ): ExplainedRoll => {
    const bonus = dice * constitution.number(scores(character, true).con ?? 10, warrior ? 'warrior' : 'hit-points');
    const added = bonus === 0 ? '' : ` ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} Constitution${constitution.note}`;
    return { total: total + bonus, why: why + added };
  };

  function gainOf(
    dice: Dice,
    character: Character,
    careers: readonly ClassCareer[],
    gained: ClassCareer | null,
  ): ExplainedRoll | null {
    const each = (parts: Part[]): ExplainedRoll =>
      joined(parts.map((part) => toughened(character, part, part.dice, part.warrior)));
    const roll = (): Part[] => (gained ? [gained] : careers).map((career) => rollPart(dice, career));
    if (careers.length === 1) return each(roll());
    if (careers.some(({ former }) => former)) {
      if (house.on('open-dual-classing')) return divided(each(roll()), 1, labelOf('open-dual-classing'));
      const passed = careers.every(({ former, level }) => !former || level < (gained?.level ?? 0));
      return passed ? each(roll()) : null;
    }
    const parts = roll();
    if (house.on('multi-class-hit-points'))
      return divided(each(parts), careers.length, labelOf('multi-class-hit-points'));
    const open = house.on('open-multi-classing') ? labelOf('open-multi-classing') : undefined;
    if (gained && open) return divided(each(parts), 1, open);
    if (gained) {
      const rising = careers.filter((career) => career === gained || thresholdOf(party(), character, career) !== null);
      return divided(each(parts), rising.length);
    }
    const average = divided(joined(parts), careers.length, open, open ? Math.ceil : Math.round);
    return toughened(
      character,
      average,
      1,
      parts.some(({ warrior }) => warrior),
    );
  }

  return (dice, character, careers, gained) => {
    const gain = gainOf(dice, character, careers, gained);
    const before = gained ? character.maxHp : 0;
    if (!gain) return { total: character.maxHp, why: 'no hit die until the new class has passed the old' };
    return { total: before + Math.max(1, gain.total), why: gain.why + (gained ? `, added to ${before}` : '') };
  };
}
