import type { Power } from '../../../effects/schema';
import type { Monster } from '../../monster';
import { leadingDice } from '../fields/dice';
import { abilitiesOf } from './abilities';
import { effectsOnHit } from './on-hit';
import { traitsIn } from './traits';

const BREATH = /\bbreath(?:es?)?\b(?! (?:under|water|air))/;
const ELEMENTS = {
  fire: /fire|flame/,
  cold: /cold|frost/,
  electricity: /lightning/,
  acid: /acid/,
  poison: /poison|gas/,
};

function breathIn(ability: string, isConverted: boolean): Power | null {
  const words = ability.slice(Math.max(0, ability.search(BREATH)));
  // Dice that count targets or rounds are not its damage.
  const stated = /(?<![\w+])(\d+d\d+(?: ?\+ ?\d+)?)(?![\d+]| (?:round|turn|time|minute|hour|day|nearby|target))/.exec(
    words,
  );
  // A fifth edition breath is meant for characters with far more hit points.
  const dice = stated?.[1]?.replace(/^\d+/, (count) => (isConverted ? String(Math.ceil(Number(count) / 2)) : count));
  const damage = leadingDice(dice ?? '')?.dice;
  if (!damage || /\bon \d+d\d/.test(words.slice(0, (stated?.index ?? 0) + 4))) return null;
  const element = Object.entries(ELEMENTS).find(([, pattern]) => pattern.test(ability))?.[0];
  const shape = /cone|line/.exec(words)?.[0] as 'cone' | 'line' | undefined;
  const feet = Number(/([1-9]\d{0,2})(?:['′’]|[- ]?(?:foot|feet|ft))/.exec(words)?.[1]);
  const [, times = ''] = /\b([1-9]|three)(?: times|x)? ?(?:\/|per|a) ?day/.exec(words) ?? [];
  return {
    name: element ? `Breath (${element})` : 'Breath',
    ...(shape && feet > 0 && { area: { shape, feet } }),
    targets: 'many',
    effects: [{ tags: [...(element ? [element] : []), 'dodge'], save: 'half', damage }],
    ...(words.includes('recharge') && { recharge: 3 }),
    ...(times && { perDay: Number(times) || 3 }),
  };
}

/** Gives a monster the powers that its special abilities plainly describe. Their words stay where they are. */
export function withPowers(monster: Monster): Monster {
  const abilities = abilitiesOf(monster);
  const attacks = monster.routines.flat();
  const traits = traitsIn(abilities, monster.kind);
  const breaths = [
    ...abilities.filter((ability) =>
      BREATH.test(ability.split(':')[0]?.replace(/(?:vs\.?|versus) (?:dragon )?breath/, '') ?? ''),
    ),
    ...attacks
      .filter(({ name }) => BREATH.test(name))
      .map(({ name, damage = '', effect = '' }) => `${name} ${damage} ${effect}`),
  ];
  const breath = breaths.map((words) => breathIn(words, monster.convertedFrom !== undefined)).find(Boolean);
  const routines = monster.routines.map((routine) =>
    routine.map((attack) => {
      const onHit = effectsOnHit(attack, attacks, abilities);
      return onHit.length > 0 ? { ...attack, onHit } : attack;
    }),
  );
  return { ...monster, routines, ...(traits && { traits }), ...(breath && { powers: [breath] }) };
}
