import { capitalised, signed } from '../base/words';
import { describeMorale } from '../engine/combat/morale';
import { groupAttacks } from '../engine/combat/routines';
import { describeTraits } from '../engine/effects/describe';
import { actionsOf, describeOnHit } from '../engine/monsters/facts';
import { descendingArmorClass, formatArmorClass } from '../model/content/armor-class';
import type { Monster, Routine } from '../model/content/monster';

function routineText(routine: Routine, monster: Monster): string {
  return groupAttacks(routine)
    .map(({ attack, times }) => {
      const { name, damage, effect = describeOnHit(attack, monster) } = attack;
      // "1d3 + 5% chance" would read as dice with a bonus.
      const blow = [damage, effect].filter(Boolean).join(/^\d/.test(effect) ? ' and ' : ' + ');
      return `${times} × ${name}${blow && ` (${blow})`}`;
    })
    .join(', ');
}

/** The source's words, then each power that says something they do not. */
function withPowers(words = '', powers: readonly string[]): string {
  const said = words.toLowerCase();
  const unsaid = powers.filter((power) =>
    power
      .toLowerCase()
      .match(/\p{L}{4,}|\d+/gu)
      ?.some((word) => !said.includes(word.slice(0, 5))),
  );
  return [words, ...unsaid.map((power) => `${capitalised(power)}.`)].join(' ').trim();
}

/** Fields in the spellings that stat blocks use, so that a person or an importer can read them back. */
export const STATED = {
  /** A lone number would not say which way it runs, so an ascending one always has its descending twin. */
  armorClass: (monster) =>
    formatArmorClass({ ...monster, armorClass: { ...monster.armorClass, descending: descendingArmorClass(monster) } }),
  attacks: (monster) =>
    monster.routines.map((routine) => routineText(routine, monster)).join(' or ') ||
    (monster.weaponUse ? 'by weapon' : ''),
  specialAttacks: (monster) =>
    withPowers(
      monster.specialAttacks,
      actionsOf(monster).map((action) => action.join(': ')),
    ),
  specialDefenses: ({ specialDefenses, traits = {} }) => withPowers(specialDefenses, describeTraits(traits)),
  attackBonus: ({ attackBonus }) => (attackBonus === undefined ? '' : signed(attackBonus)),
  xp: ({ xp, xpPerHp }) => (xp === undefined ? '' : `${xp}${xpPerHp ? ` + ${xpPerHp}/hp` : ''}`),
  morale: ({ morale }) => (morale ? describeMorale(morale) : ''),
} satisfies Record<string, (monster: Monster) => string>;
