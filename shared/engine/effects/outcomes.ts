import { counted } from '../../base/words';
import { isFoe } from '../../model/campaign/creature';
import { ABILITIES, type Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { decipherScrolls, studyItems } from '../items/identify';
import { corrodeArmor } from '../items/wear';
import type { EffectApplication } from './application';
import { changeScore, move, split } from './bodily';
import { cureConditions, dispelPotions } from './cures';
import { drainFoe } from './drain';
import { POLYMORPHED } from './forms';
import { addCondition, changeSide } from './giving-conditions';
import { kill } from './harm';
import { scheduleRising } from './recurring-conditions';
import { restoreLevel } from './restoration';
import { sharedRoll } from './shared-roll';
import { canRise, rise, summon } from './summoning';
import { adjustedScore, hasTrait } from './traits';

function age(context: RulesContext, { target, cause }: EffectApplication, amount: number | string): void {
  if (isFoe(target)) return;
  const years = typeof amount === 'number' ? amount : sharedRoll(context, cause, amount).total;
  if (target.age !== undefined) target.age = Math.max(1, target.age + years);
  const why = target.age === undefined ? 'no age is on the sheet' : `${cause.name.toLowerCase()}: now ${target.age}`;
  context.log?.({
    kind: 'drain',
    about: 'age',
    who: target.name,
    did: years < 0 ? 'sheds' : 'ages',
    what: counted(Math.abs(years), 'year'),
    why,
  });
}

function pointsHealed(
  lost: number,
  effect: Effect,
  { total, why }: { total: number; why: string },
): { total: number; why: string } {
  if (effect.healsAllBut !== undefined) return { total: Math.max(0, lost - total), why: `all but ${why}` };
  if (effect.healsPercent === undefined) return { total, why };
  return { total: Math.floor((lost * Math.min(100, total)) / 100), why: `${why} percent of the ${lost} lost` };
}

function heal(context: RulesContext, { target, effect, cause }: EffectApplication, amount: string): void {
  const blocked = isDead(context.rules, target) || hasTrait(context.rules.traitsOf(target), 'cannotHeal');
  if (blocked) {
    context.log?.({
      kind: 'no-effect',
      who: target.name,
      did: 'cannot be healed',
      why: `by ${cause.name.toLowerCase()}`,
    });
    return;
  }
  const { total, why } = pointsHealed(target.maxHp - target.hp, effect, sharedRoll(context, cause, amount));
  context.log?.({ kind: 'healing', who: target.name, did: 'is healed', healed: total, why });
  context.rules.combat.heal(context, target, total);
}

function animate(context: RulesContext, { source, target, effect, cause }: EffectApplication, monsterId: string): void {
  if (!canRise(context, target)) {
    if (cause.blow === undefined) context.log?.({ kind: 'no-effect', who: target.name, did: 'is no corpse to raise' });
  } else if (effect.risesInDays) scheduleRising(context, target, monsterId, effect.risesInDays);
  else rise(context, target, monsterId, source);
}

function hasScoreAtZero({ rules }: RulesContext, { target, effect: { changesScore } }: EffectApplication): boolean {
  if (isFoe(target) || isDead(rules, target)) return false;
  return ABILITIES.some((ability) => {
    const score = target.abilities[ability];
    if (score === 0) return ability === changesScore?.ability;
    return score !== undefined && adjustedScore(rules.traitsOf(target), ability, score) === 0;
  });
}

/** Applies every part of an effect except its damage, once it has got past immunities and saves. */
export function applyOutcomes(context: RulesContext, application: EffectApplication): void {
  const { target, effect, cause } = application;
  const { rules, log } = context;
  const name = effect.name ?? cause.name;
  if (effect.removes ?? effect.dispels) cureConditions(context, application);
  if (effect.raises && isDead(rules, target)) {
    target.hp = 1;
    if (target.death) delete target.death;
    log?.({ kind: 'revival', who: target.name, did: 'lives again', why: `${name}: at 1 hit point` });
  }
  const healing = effect.healsAllBut ?? effect.healsPercent ?? effect.heal;
  if (healing !== undefined) heal(context, application, healing);
  if (effect.kills && !isDead(rules, target)) {
    log?.({ kind: 'death', who: target.name, did: 'is killed', what: `by ${name.toLowerCase()}` });
    kill(context, target, effect.tags);
  }
  for (let level = 0; level < (effect.drainsLevels ?? 0) && !isDead(rules, target); level++) {
    if (isFoe(target)) drainFoe(context, target);
    else rules.party.loseLevel(context, target);
  }
  if (effect.restoresLevelWithin !== undefined)
    restoreLevel(context, target, sharedRoll(context, cause, effect.restoresLevelWithin).total);
  dispelPotions(context, application);
  if (effect.changesScore) changeScore(context, application, effect.changesScore);
  if (effect.moves) move(context, application, effect.moves);
  if (effect.splits) split(context, application);
  if (effect.ages) age(context, application, effect.ages);
  if (effect.corrodes && !isFoe(target)) corrodeArmor(context, target, application.source);
  if (effect.identifies !== undefined && !isFoe(target)) studyItems(context, target, effect.identifies, cause.level);
  if (effect.deciphers && !isFoe(target))
    for (const trap of decipherScrolls(context, target))
      applyOutcomes(context, {
        source: null,
        target,
        effect: trap,
        cause: { ...cause, name: 'Cursed scroll', isSpell: false },
      });
  const wasDead = isDead(rules, target);
  const condition = effect.condition ?? (effect.transforms && { name: POLYMORPHED });
  if (condition && !wasDead) addCondition(context, application, condition);
  else if (effect.changesSide) changeSide(context, application);
  if (effect.tags?.includes('drain') && hasScoreAtZero(context, application)) {
    log?.({
      kind: 'death',
      about: 'drain',
      who: target.name,
      did: 'is drained to nothing',
      why: 'a score has fallen to 0',
    });
    kill(context, target);
  }
  if (effect.becomes !== undefined && !(effect.condition && wasDead)) animate(context, application, effect.becomes);
  if (effect.summons) summon(context, application.source, effect.summons, cause);
  const rolled = effect.rolls === undefined ? undefined : sharedRoll(context, cause, effect.rolls);
  if (rolled ?? effect.note)
    log?.({
      kind: rolled ? 'roll' : 'note',
      who: `${name}:`,
      did: rolled ? String(rolled.total) : target.name,
      why: rolled?.why,
      warning: effect.note,
    });
}
