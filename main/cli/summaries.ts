import { capitalised } from '@shared/base/words';
import { formatDice } from '@shared/dice/expression';
import { parseDice } from '@shared/dice/parse';
import { asChosen } from '@shared/engine/monsters/variants';
import { specimenOf } from '@shared/model/campaign/encounter';
import { CONTENT_KINDS, entriesOf, type Entry, type PackContent } from '@shared/model/content/content';
import type { Monster } from '@shared/model/content/monster';
import type { SpellEntry } from '@shared/model/content/spell';
import type { Ruleset } from '@shared/rules/api/ruleset';

export function summariseMonster({
  name,
  aliases,
  armorClass,
  hitDice,
  routines,
  morale,
  xp,
  xpPerHp,
  convertedFrom,
}: Monster): object {
  const damage = routines[0]?.flatMap((attack) => (attack.damage ? formatDice(parseDice(attack.damage)) : [])) ?? [];
  return {
    name,
    ...(aliases && { aliases }),
    armorClass: { descending: armorClass?.descending ?? null, ascending: armorClass?.ascending ?? null },
    hitDice: { count: hitDice.count, bonus: hitDice.bonus },
    damage: damage.length > 0 ? damage : null,
    morale: morale?.score ?? null,
    xp: xp ?? null,
    ...(xpPerHp && { xpPerHp }),
    ...(convertedFrom && { convertedFrom }),
  };
}

/** Each choice of a monster's variants follows it, as a monster of its own. */
export function summariseWithVariants(rules: Ruleset, monster: Monster): object[] {
  const forms = (monster.variants ?? []).flatMap((variant) =>
    variant.choices.map((choice) => {
      const form = asChosen({ ...monster, variants: [{ ...variant, choices: [choice] }] });
      const aliases = [choice.name, ...(choice.aliases ?? [])].map((word) => `${monster.name} (${word})`);
      const xp = form.xp ?? rules.experience.forMonster(specimenOf(form));
      return { ...summariseMonster({ ...form, aliases, xp }), variantOf: monster.name };
    }),
  );
  return [summariseMonster(monster), ...forms];
}

function summariseEntry({ id, name, aliases = [] }: Entry & { readonly aliases?: readonly string[] }): object {
  return { id, name: capitalised(name), aliases };
}

/** A reversed form follows its spell, as a spell of its own. */
function summariseSpell(spell: SpellEntry): object[] {
  const { id, list, level, houseRule, reversed } = spell;
  const forms = [
    summariseEntry(spell),
    ...(reversed ? [{ ...summariseEntry({ id: `${id}-reversed`, ...reversed }), reverses: id }] : []),
  ];
  return forms.map((form) => ({ ...form, list, level, houseRule }));
}

/** A list for each kind of entry but monsters. */
export function summariseEntries(pack: PackContent): object {
  return {
    ...Object.fromEntries(CONTENT_KINDS.map((kind) => [kind, entriesOf(pack, kind).map(summariseEntry)])),
    spells: pack.spells?.flatMap(summariseSpell) ?? [],
  };
}
