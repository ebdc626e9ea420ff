import { counted } from '../../../../base/words';
import type { Effect, Spell } from '../../../../model/content/effect';
import type { House } from '../../../api/game';
import { spellBook, type SpellEntry } from '../../../kit/spell-book';
import { roundsIn } from '../time';
import { EVERYDAY } from './everyday';
import { HARMING } from './harming';
import { HELPING } from './helping';
import { DRUIDS_GIFTS, LISTS, REVERSIBLE } from './lists';
import { useInFights } from './purposes';
import { LASTING, type Workings } from './working';

const WORKINGS: Workings = { ...EVERYDAY, ...HARMING, ...HELPING };

function lastingFor(duration: string, effects: readonly Effect[]): Effect[] {
  const rounds = roundsIn(duration);
  return effects.map((effect) => {
    if (effect.condition?.rounds !== LASTING) return effect;
    const condition = { ...effect.condition, rounds };
    if (rounds === undefined) delete condition.rounds;
    return { ...effect, condition };
  });
}

function entryOf(list: string, row: string): SpellEntry {
  const [name = '', casting = '', range = '', duration = ''] = row.trim().replaceAll('/L', ' a level').split(' | ');
  const found = WORKINGS[`${list}/${name}`] ?? WORKINGS[name];
  if (!found) throw new Error(`Nothing says what ${name} does`);
  const { reversed, ...working } = found;
  const entry: SpellEntry = {
    ...working,
    name,
    casting: /^\d$/.test(casting) ? counted(Number(casting), 'segment') : casting,
    range,
    duration,
    effects: lastingFor(duration, working.effects),
  };
  if (!reversed || !REVERSIBLE[list]?.test(name)) return entry;
  const targets = reversed.targets ?? 'one';
  return { ...entry, reversed: { ...reversed, targets, effects: lastingFor(duration, reversed.effects) } };
}

/** `levels` starts with the cantrips. */
function spellsOn(list: string, levels: readonly string[]): Spell[] {
  return spellBook(
    list,
    levels.map((rows) => (rows ? rows.split('\n').map((row) => entryOf(list, row)) : [])),
  ).map((spell) => ({ ...spell, ...useInFights(spell.name), spellLevel: spell.spellLevel - 1 }));
}

export const spells: readonly Spell[] = Object.entries(LISTS).flatMap(([list, levels]) => spellsOn(list, levels));

const WITH_GIFTS = [...spells, ...spellsOn('druid', DRUIDS_GIFTS)];

export function spellsUnder(house: House): readonly Spell[] {
  return house.on('deities') ? WITH_GIFTS : spells;
}
