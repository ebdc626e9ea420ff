import { isBodily } from '../fields/attacks';
import { leadingDice } from '../fields/dice';
import { attackWords, diceWords } from '../records/attack-line';
import { type Data, pick, textAt } from '../records/values';
import type { Doubt } from '../result';
import { descriptionOf, systemOf } from './documents';

const HELD =
  /weapon|sword|axe|mace|spear|dagger|club|bow|sling|hammer|staff|flail|javelin|pole|scimitar|lance|unarmed/i;

function damageOf(system: unknown, ownBonus: number): string {
  const stated = pick(system, 'damage', 'damageformula', 'damageroll', 'dmg');
  // Dice under a key that is not known must be reported as missing, and not pass for a harmless attack.
  if (stated === undefined && !/"damage\w*":""/.test(JSON.stringify(system ?? {}))) return '';
  const rolled = diceWords(pick(stated, 'normal', 'value') ?? stated).replace(/ ?\+ ?@[\w.]+/g, '');
  const bonus = ownBonus + Number(textAt(system, 'damagebonus') || textAt(pick(system, 'bonuses'), 'damagebonus'));
  const [, plain, added = '0'] = /^(\d*d\d+)(?: ?([+-] ?\d+))?$/.exec(rolled) ?? [];
  const total = bonus + Number(added.replace(' ', ''));
  const dice = plain && bonus ? (leadingDice(`${plain}${total < 0 ? '' : '+'}${total}`)?.dice ?? rolled) : rolled;
  const special = textAt(stated, 'special');
  if (special) return [dice, special].filter(Boolean).join(' + ');
  // Some packs say in the description what else a hit does: "1d3 + poison".
  const described = descriptionOf(textAt(system, 'description')).replace(/^damage: |\.$/gi, '');
  if (!dice || dice === '0') return described.length < 60 && /^\p{L}/u.test(described) ? described : 'no damage';
  return described.length < 60 && described.startsWith(`${dice} + `) ? described : dice;
}

interface Wielder {
  readonly damageBonus: number;
  /** It may print the attacks, with the "and" or "or" that the sheet lacks. */
  readonly description: string;
}

/**
 * An actor's weapons as an attacks line. Old-School Essentials gives those of one round the same colour. Elsewhere,
 * claws and bites are made together, and each held or thrown weapon is an alternative.
 */
export function attacksOf(weapons: readonly Data[], { damageBonus, description }: Wielder, doubts: Doubt[]): string {
  const routines = new Map<unknown, string[]>();
  const line = /\b(?:atk|att|attacks:) .{0,200}/.exec(description.toLowerCase())?.[0] ?? '';
  const placeOf = (weapon: Data): number => line.indexOf(textAt(weapon, 'name').toLowerCase());
  const sorted = weapons.toSorted((a, b) => placeOf(a) - placeOf(b) || Number(a.sort ?? 0) - Number(b.sort ?? 0));
  for (const weapon of sorted) {
    const system = systemOf(weapon);
    const [, joint = '', name = ''] = /^(and |or )?(.*)/is.exec(textAt(weapon, 'name')) ?? [];
    const colour = textAt(system, 'pattern').replace(/^(?:transparent|white)$/, '');
    const isMissile = pick(system, 'missile') === true && pick(system, 'melee') !== true;
    const printed = [...line.matchAll(/\b(and|or) \d+ (?=(.{1,40}))/g)].find(([, , after = '']) =>
      after.startsWith(name.toLowerCase()),
    )?.[1];
    const isJoined = /and/i.test(printed ?? joint);
    const standsAlone = isMissile || /or/i.test(printed ?? joint) || (HELD.test(name) && !isBodily(name.toLowerCase()));
    const routine = colour || (isJoined ? ([...routines.keys()].at(-1) ?? '') : standsAlone ? weapon : '');
    const count =
      Number(
        textAt(pick(system, 'counter'), 'max') ||
          textAt(pick(system, 'attack'), 'num') ||
          textAt(system, 'attacks', 'numattacks'),
      ) || 1;
    routines.set(routine, [
      ...(routines.get(routine) ?? []),
      attackWords({ name, count, damage: damageOf(system, damageBonus) }),
    ]);
  }
  const bodily = [...routines.values()].filter(([attack = '']) =>
    isBodily(attack.replace(/^\d+ x /, '').toLowerCase()),
  );
  if (bodily.length > 2)
    doubts.push({
      field: 'routines',
      message: 'The sheet sets its claws, bites and the like apart, so they are alternatives. Check that.',
    });
  const rankOf = ([colour, attacks]: [unknown, string[]]): number =>
    colour === 'green' ? 0 : /\(\d*d?\d/.test(attacks.join()) ? 1 : 2;
  const usualFirst = [...routines].sort((a, b) => rankOf(a) - rankOf(b));
  return usualFirst.map(([, attacks]) => attacks.join(', ')).join(' or ');
}
