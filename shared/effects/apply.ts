import { type Creature, isFoe } from '../campaign/creature';
import { isDead } from '../combat/lineup';
import { sumOf } from '../rules/core/d20';
import type { Peril, Ruling, Stage } from '../rules/ruleset';
import { halved, hurt, resisted, soaked } from './harm';
import { type Happening, sharedRoll, takeHold } from './outcomes';
import { modifiersOn, sharesTag, tagsOf } from './traits';
import { amountAt } from './amount';
import { deadTooLong } from './death';
import { immunityTo, kindsOf } from './immunity';

const BLOWS = ['melee', 'missile', 'blunt', 'slashing', 'piercing', 'dodge'];

/** Hit dice as one number, in which 4+3 is 4.3. A character counts a die for each level. */
export function hitDiceOf(creature: Creature): number {
  return isFoe(creature)
    ? creature.monster.hitDice.count + Math.min(9, creature.monster.hitDice.bonus) / 10
    : creature.level;
}

function tagsIn({ effect, cause }: Happening): string[] {
  return [
    ...(effect.tags ?? []),
    ...(cause.tags ?? []),
    ...(cause.isSpell ? ['spell', 'magic', cause.name.toLowerCase()] : []),
  ];
}

/** Everyone is, after the first round; in that round, those who have acted. */
function isFighting({ fight }: Stage, { source, target }: Happening): boolean {
  const seat = fight?.seats[target.id];
  return seat !== undefined && (fight?.round !== 1 || (seat.acted && target.id !== source?.id));
}

/** Whether the target is of the strength that this one of a spell's effects is for. */
function isOfRank({ target, effect: { hitDiceOver }, cause }: Happening): boolean {
  if (!hitDiceOver) return true;
  const over = Math.floor(isFoe(target) ? target.monster.hitDice.count : target.level) - cause.level;
  return over >= hitDiceOver[0] && over <= hitDiceOver[1];
}

/** A monster's hug or trampling, which armour soaks as it does a blow. */
function isBruteForce(happening: Happening): boolean {
  const { source } = happening;
  return source !== null && isFoe(source) && tagsIn(happening).every((tag) => BLOWS.includes(tag));
}

/** Why the effect is not for a creature of this kind, or in this state; null when it is. */
export function unfitness(stage: Stage, { target, effect }: Pick<Happening, 'target' | 'effect'>): string | null {
  if (!effect.onlyIf && !effect.unless) return null;
  const nature = tagsOf(stage.rules.traitsOf(target), target);
  if (isDead(stage.rules, target)) nature.push('dead', ...(target.death?.of ?? []).map((tag) => `killed by ${tag}`));
  if (effect.unless?.includes('infravision') && stage.rules.movement.infravision(target) > 0)
    nature.push('infravision');
  if (effect.onlyIf && !sharesTag(effect.onlyIf, nature)) return `${effect.onlyIf.join(' or ')} only`;
  const spared = effect.unless?.find((tag) => nature.includes(tag));
  if (spared === undefined) return null;
  return spared === 'infravision' ? 'has infravision' : `counts as ${spared}`;
}

/** Why the effect cannot touch this target at all; null when it can. */
export function exemption(stage: Stage, happening: Happening): string | null {
  const { target, effect } = happening;
  const unfit = unfitness(stage, happening);
  if (unfit !== null) return unfit;
  const dead = isDead(stage.rules, target);
  if (effect.belowHitDice !== undefined && hitDiceOf(target) >= effect.belowHitDice - 1e-9) return 'too many hit dice';
  if (!isOfRank(happening)) return 'another number of hit dice';
  const most =
    dead && effect.deadWithin !== undefined ? amountAt(effect.deadWithin, happening.cause.level).constant : Infinity;
  const late = deadTooLong(stage, target, most);
  if (late) return late;
  if (effect.sparesFighters && isFighting(stage, happening)) return 'already fighting';
  const immunity = immunityTo(stage, target, [...tagsIn(happening), ...kindsOf(effect)]);
  return immunity ? `immune to ${immunity}` : null;
}

function conclude(stage: Stage, happening: Happening, saved: boolean): void {
  const { target, effect, cause } = happening;
  const amount = saved ? (effect.damageIfSaved ?? (effect.save === 'half' ? effect.damage : undefined)) : effect.damage;
  if (amount !== undefined) {
    const { total, why, dice } = sharedRoll(stage, cause, amount);
    const half = saved && effect.damageIfSaved === undefined;
    const harm = {
      damage: half ? halved(total) : total,
      why: `${(effect.name ?? cause.name).toLowerCase()} ${why}${half ? ', halved' : ''}`,
    };
    const through = isBruteForce(happening) ? soaked(stage, target, harm) : harm;
    hurt(stage, target, resisted(stage, target, through, tagsIn(happening), dice), tagsIn(happening));
  }
  if (!saved) takeHold(stage, happening);
}

export function perilOf(happening: Happening): Peril {
  const { source, effect, cause } = happening;
  return {
    name: effect.name ?? cause.name,
    tags: tagsIn(happening),
    source,
    bonus: (effect.saveBonus ?? 0) + (effect.saveBonusByCount?.[(cause.among ?? 1) - 1] ?? 0),
  };
}

/** Rolls the save, and does what follows from it. */
export function resolveSave(stage: Stage, happening: Happening, ruling: Ruling = {}): void {
  const peril = perilOf(happening);
  const potency = peril.source ? sumOf(modifiersOn(stage.rules.traitsOf(peril.source), 'potency', peril.tags)) : 0;
  const saved = stage.rules.combat.rollSave(
    stage,
    happening.target,
    { ...peril, bonus: peril.bonus - potency },
    happening.effect.savesTwice ? { edge: 'disadvantage', ...ruling } : ruling,
  );
  conclude(stage, happening, saved);
}

/** Takes one effect through immunity, chance, attack roll and save. In a fight, a character's save waits for its player. */
export function applyEffect(stage: Stage, stated: Happening): void {
  const adapted = stage.rules.combat.adaptEffect?.(stated.effect, stated.cause) ?? stated.effect;
  const happening = adapted === stated.effect ? stated : { ...stated, effect: adapted };
  const { source, target, effect, cause } = happening;
  if (!isOfRank(happening)) return;
  const name = effect.name ?? cause.name;
  const spared = exemption(stage, happening);
  if (spared !== null) {
    // A rider that is only for some kinds of target is not worth a line on every other hit.
    if (cause.blow === undefined || !effect.onlyIf)
      stage.log?.({ who: target.name, did: 'is not affected', what: `by ${name.toLowerCase()}`, why: spared });
    return;
  }
  if (effect.chance !== undefined) {
    const face = stage.dice.roll(100);
    stage.log?.({
      who: `${name}:`,
      did: face <= effect.chance ? 'yes' : 'no',
      why: `d100 ${face}, needed ${effect.chance} or less`,
    });
    if (face > effect.chance) return;
  }
  if (effect.attackRoll && source && source.id !== target.id) {
    const { hit, why } = stage.rules.combat.rollToHit(
      stage,
      source,
      target,
      { name: name.toLowerCase(), tags: effect.tags, ranged: effect.tags?.includes('missile') },
      {},
    );
    stage.log?.({ who: source.name, did: hit ? 'touches' : 'misses', what: target.name, why });
    if (!hit) return;
  }
  const tooWeak = effect.savesFromHitDice !== undefined && hitDiceOf(target) < effect.savesFromHitDice;
  if (tooWeak || (effect.save === undefined && effect.damageIfSaved === undefined)) {
    conclude(stage, happening, false);
  } else if (source && !isFoe(target) && stage.fight?.seats[target.id]) {
    if (effect.damage !== undefined) sharedRoll(stage, cause, effect.damage);
    stage.fight.pending.push({
      attackerId: source.id,
      targetId: target.id,
      save: { effect, cause: { ...cause, rolled: { ...cause.rolled } } },
    });
  } else {
    resolveSave(stage, happening);
  }
}
