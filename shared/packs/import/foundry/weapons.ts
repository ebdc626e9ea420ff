import { isBodily } from '../fields/attacks';
import { attackWords, diceWords } from '../records/attack-line';
import { type Data, pick, textAt } from '../records/values';
import { plainWords } from '../text/html';

const HELD =
  /weapon|sword|axe|mace|spear|dagger|club|bow|sling|hammer|staff|flail|javelin|pole|scimitar|lance|unarmed/i;

/** A document's own numbers: under `system` since Foundry 10, and `data` before. */
export function systemOf(document: unknown): unknown {
  return pick(document, 'system', 'data');
}

/** A description in plain words, with Foundry's links and roll buttons reduced to their labels. */
export function descriptionOf(html: string): string {
  return plainWords(html)
    .replace(/@\w+\[[^\]]{0,200}\](?:\{([^}]{0,200})\})?/g, '$1')
    .replace(/\[\[(?:\/\w+ )?([^\]#]{0,60})[^\]]{0,100}\]\](?:\{[^}]{0,100}\})?/g, '$1');
}

function damageOf(system: unknown): string {
  const stated = pick(system, 'damage', 'damageformula', 'damageroll', 'dmg');
  // Dice under a key that is not known must be reported as missing, and not pass for a harmless attack.
  if (stated === undefined && !/"damage\w*":""/.test(JSON.stringify(system ?? {}))) return '';
  const dice = diceWords(pick(stated, 'normal') ?? stated).replace(/ ?\+ ?@[\w.]+/g, '');
  // Some packs say in the description what else a hit does: "1d3 + poison".
  const described = descriptionOf(textAt(system, 'description')).replace(/^damage: |\.$/gi, '');
  if (!dice || dice === '0') return described.length < 60 && /^\p{L}/u.test(described) ? described : 'no damage';
  return described.length < 60 && described.startsWith(`${dice} + `) ? described : dice;
}

/**
 * An actor's weapons as an attacks line. Old-School Essentials gives those of one round the same colour. Elsewhere,
 * claws and bites are made together, and each held or thrown weapon is an alternative.
 */
export function attacksOf(weapons: readonly Data[]): string {
  const routines = new Map<unknown, string[]>();
  const sorted = weapons.toSorted((a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0));
  for (const weapon of sorted) {
    const system = systemOf(weapon);
    const [, joint = '', name = ''] = /^(and |or )?(.*)/is.exec(textAt(weapon, 'name')) ?? [];
    const colour = textAt(system, 'pattern').replace(/^(?:transparent|white)$/, '');
    const isMissile = pick(system, 'missile') === true && pick(system, 'melee') !== true;
    const standsAlone = isMissile || /or/i.test(joint) || (HELD.test(name) && !isBodily(name.toLowerCase()));
    const routine = colour || (standsAlone ? weapon : '');
    const count =
      Number(
        textAt(pick(system, 'counter'), 'max') ||
          textAt(pick(system, 'attack'), 'num') ||
          textAt(system, 'attacks', 'numattacks'),
      ) || 1;
    routines.set(routine, [...(routines.get(routine) ?? []), attackWords({ name, count, damage: damageOf(system) })]);
  }
  const usualFirst = [...routines].sort(([a], [b]) => Number(b === 'green') - Number(a === 'green'));
  return usualFirst.map(([, attacks]) => attacks.join(', ')).join(' or ');
}
