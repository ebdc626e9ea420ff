import { INVISIBLE } from '../../../../engine/effects/conditions';
import { endConditions } from '../../../../engine/effects/harm';
import { ROOM_BOUND, YIELDS } from '../../../../engine/effects/solo-conditions';
import { spellOf } from '../../../../engine/effects/spells';
import { isAmong } from '../../../../engine/party/allowed-gear';
import type { Creature } from '../../../../model/campaign/creature';
import type { Effect, Power, Spell } from '../../../../model/content/effect';
import type { Item } from '../../../../model/content/item';
import type { Usable } from '../../../api/combat';
import type { RulesContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { Ruleset } from '../../../api/ruleset';
import { isWardedOff } from './modifiers';
import { TRIBES } from './monsters';
import { ITEMS, SPELLS, WARD } from './house-rules';

const UNTIL_LEFT = { text: 'until the room is left' };
const TOP_SPELL_LEVEL = 2;

/** An effect that defeats a monster until the room is left, so that its treasure can be taken. */
function defeatingEffect(name: string, effect: Effect = {}, more: Partial<Effect['condition']> = {}): Effect {
  return { ...effect, condition: { name, traits: { helpless: true }, tags: [ROOM_BOUND, YIELDS], ...more } };
}

function lightEffects(feet: number, atEyes: Effect): Effect[] {
  const lit: Effect = { on: 'self', condition: { name: 'light', traits: { light: feet }, tags: [ROOM_BOUND] } };
  return [
    { ...lit, option: 'As a lamp' },
    { ...lit, option: 'At its eyes' },
    defeatingEffect('blinded', { ...atEyes, option: 'At its eyes' }),
  ];
}

/** Makes a spell's conditions end when the room is left. */
function roomBound({ effects }: Power): Partial<Power> {
  return {
    effects: effects.map((effect) =>
      effect.condition ? { ...effect, condition: { ...effect.condition, tags: [ROOM_BOUND] } } : effect,
    ),
  };
}

const SPELL_CHANGES = new Map<string, (spell: Power) => Partial<Power>>(
  Object.entries({
    'magic-user/charm-person': (): Partial<Power> => ({
      summary: `One ${TRIBES.join(', ')} or ogre saves, or stands by and gives up its treasure. It will not talk, follow or fight for the caster, and harm breaks the spell.`,
      effects: [
        defeatingEffect(
          'charmed',
          { tags: ['charm'], onlyIf: [...TRIBES, 'ogre'], save: 'negates' },
          { endsOn: 'harm' },
        ),
      ],
    }),
    'magic-user/light': (): Partial<Power> => ({
      summary: 'Lights the room. Cast at a monster’s eyes, it also beats that monster, with no save.',
      effects: lightEffects(15, {}),
    }),
    'magic-user/continual-light': (): Partial<Power> => ({
      summary: 'Lights the room. Cast at a monster’s eyes, it also blinds and beats one that fails its save.',
      effects: lightEffects(30, { save: 'negates' }),
    }),
    'magic-user/sleep': (): Partial<Power> => ({
      summary:
        'Sends a monster to sleep if 2d8 is more than its hit dice. No save. Draco lizards, lions, tigers and weretigers stay awake.',
      hitDicePool: '2d8-1',
      most: undefined,
      effects: [
        defeatingEffect(
          'asleep',
          { tags: ['sleep'], unless: ['draco', 'lion', 'tiger', 'weretiger', 'undead'] },
          { endsOn: 'harm' },
        ),
      ],
    }),
    'magic-user/web': (): Partial<Power> => ({
      summary: 'Binds a monster fast, with no save, and so beats it.',
      sustainedBy: undefined,
      effects: [defeatingEffect('webbed', { tags: ['web'] })],
    }),
    'magic-user/hold-portal': roomBound,
    'magic-user/protection-from-evil': roomBound,
    'magic-user/read-magic': roomBound,
    'magic-user/levitate': roomBound,
  }),
);

function alteredSpell<Kind extends Power>(spell: Kind, id = ''): Kind {
  const changes = SPELL_CHANGES.get(id)?.(spell);
  const effects = changes?.effects?.map((effect) => ({ ...effect, name: `${spell.name} (${SPELLS.label})` }));
  return effects ? { ...spell, ...changes, duration: UNTIL_LEFT, effects } : spell;
}

const PARALYSED = defeatingEffect('paralysed', {
  name: `Paralysis (${ITEMS.label})`,
  tags: ['paralysis', 'magic'],
  save: 'negates',
});

function holderOf({ itemBase, itemTags = [] }: Power): Pick<Item, 'base' | 'tags'> {
  return { base: itemBase, tags: [...itemTags] };
}

export function objectionInFight(house: House, power: Power): string | null {
  return house.on(ITEMS.id) && isAmong(['potion of healing'], holderOf(power))
    ? `not in a fight (${ITEMS.label})`
    : null;
}

/** Changes the spells, and the uses of items, by whichever of these rules are on. */
export function applyMagicRules(house: House, printed: readonly Spell[]): Pick<Ruleset, 'spells' | 'amendItemUse'> {
  const [spells, items, ward] = [SPELLS, ITEMS, WARD].map(({ id }) => house.on(id));
  if (!spells && !items && !ward) return { spells: printed };
  const amended = <Kind extends Power>(power: Kind): Kind =>
    spells ? alteredSpell(power, spellOf(printed, power)?.id) : power;

  function amendItemUse(usable: Usable): Usable {
    const { power } = usable;
    if (ward && isWardedOff(holderOf(power)))
      return { ...usable, objection: `it does nothing here (${WARD.label})`, power: { ...power, effects: [] } };
    if (items && isAmong(['wand of paralysation'], holderOf(power)))
      return { ...usable, power: { ...power, duration: UNTIL_LEFT, tags: [], effects: [PARALYSED] } };
    return { ...usable, power: amended(power) };
  }

  return { spells: printed.map(amended), amendItemUse };
}

/** Applies the castle's rules to a power that is about to act. Returns false if it fails. */
export function applyCastingRules(context: RulesContext, user: Creature, power: Power): boolean {
  const { fight, log, rules } = context;
  const { house } = rules;
  const objection = fight?.seats[user.id] && objectionInFight(house, power);
  if (objection)
    log?.({
      kind: 'note',
      about: ITEMS.id,
      who: user.name,
      did: 'drinks',
      warning: `Against the rules: ${objection}.`,
    });
  if (house.on(SPELLS.id) && power.isSpell && endConditions(context, user, ({ name }) => name === INVISIBLE).length > 0)
    log?.({
      kind: 'condition-ended',
      about: INVISIBLE,
      who: user.name,
      did: 'is no longer',
      what: INVISIBLE,
      why: SPELLS.label,
    });
  const spell = house.on(WARD.id) ? spellOf(rules.spells, power) : undefined;
  if (!spell || spell.spellLevel <= TOP_SPELL_LEVEL || !rules.party.index.isArcane(spell.classId)) return true;
  log?.({
    kind: 'spoiled',
    about: WARD.id,
    who: power.name,
    did: 'fails',
    why: `no spell above level ${TOP_SPELL_LEVEL} works (${WARD.label})`,
  });
  return false;
}
