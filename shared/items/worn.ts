import type { Character, Creature } from '../campaign/creature';
import type { Power, TraitSource } from '../effects/schema';
import type { Attack } from '../packs/monster';
import type { Scene } from '../rules/ruleset';

export function wornSources({ gear }: Character): TraitSource[] {
  return gear.flatMap(({ name, worn, traits }) => (worn && traits ? [{ label: name.toLowerCase(), traits }] : []));
}

export interface ItemPower {
  /** Unique among the character's. */
  readonly key: string;
  readonly itemName: string;
  readonly power: Power;
  /** What is left, in a word or two: "12 charges". */
  readonly left: string;
  /** Why the rules would not let this character use it now. */
  readonly objection: string | null;
}

export function itemPowersOf({ gear }: Character): ItemPower[] {
  return gear.flatMap(({ id, name, powers = [], charges }) =>
    powers.map((power, index) => ({
      key: `${id}/${index}`,
      itemName: name,
      power,
      left: String(charges ?? ''),
      objection: null,
    })),
  );
}

/** Pays for one use: a charge, the potion itself, the spell off the scroll. */
export function spendItemPower(_scene: Scene, character: Character, key: string): void {
  const item = character.gear.find(({ id }) => key.startsWith(`${id}/`));
  if (item?.charges) item.charges--;
}

/** What an attack does to the attacker's own gear: arrows spent, silver bent, metal eaten by the defender. */
export function wearWeapon(scene: Scene, attacker: Character, attack: Attack, defender: Creature, hit: boolean): void {
  void [scene, attacker, attack, defender, hit];
}

/** A hit by something that eats metal. */
export function corrodeArmor(scene: Scene, character: Character): void {
  void [scene, character];
}

/** Lets go of cursed things, after a spell or the temple has removed the curse. */
export function liftCurses(scene: Scene, character: Character): void {
  void [scene, character];
}
