import type { HouseRule, Preset } from '../../../api/game';

function rule(id: string, entries: string, label: string, effect: string): HouseRule {
  return { id: `lion-${id}`, label, source: `Lion Castle, ${entries}`, effect };
}

export const TALKING: HouseRule = {
  decides: 'initiative',
  ...rule(
    'talking',
    'R7',
    'Talking',
    'Whoever wins the initiative may talk. A shared language ends the fight; any other hands the initiative to the monsters.',
  ),
};
export const RETREAT = rule(
  'retreat',
  'R8',
  'Parting blow',
  'Only a faster character can retreat, and takes one attack at +2 with no shield on the way out.',
);
export const GIFTS = rule(
  'gifts',
  'R8',
  'Thrown gifts',
  'Treasure thrown to a thinking monster, or a ration to any other, stops it on 1 to 3 on a d6. It keeps its own treasure.',
);
export const MORALE = rule(
  'morale',
  'R9',
  'Morale at first blood',
  'Each monster tests morale once, after its first wound. One that fails runs: it escapes if it is faster, and is otherwise hit at +2.',
);
export const FISTS = rule('fists', 'R11', 'Bare fists', 'A fist does 1 point of damage, with any bonus for Strength.');
export const POISON = rule(
  'poison',
  'R11',
  'Poison by hit dice',
  'A failed save against a monster’s poison costs 1 hit point for each of its hit dice, in place of death.',
);
export const STINGS = rule(
  'stings',
  'R12',
  'Bees and stirges',
  'A bee dies as it stings, and its stinger does 1 more point, once. A stirge that hits drains 1d3 each round until it is beaten.',
);
export const LYCANTHROPES = rule(
  'lycanthropes',
  'R12',
  'Wolfsbane and lycanthropy',
  'A lycanthrope hit with wolfsbane saves against poison or runs. Losing over half one’s hit points to one brings the disease: in 2d12 days a human changes, and anyone else dies.',
);
export const RATS = rule(
  'rats',
  'R12',
  'Rat fever',
  'One giant rat bite in 20 calls for a save against poison. On a failure a d4 decides: 1 is death in 1d6 days, and the rest are −1 to hit until cured.',
);
export const DARKNESS = rule(
  'darkness',
  'R13',
  'Darkness',
  'When the light goes out, a character with no infravision is “in the dark”: hits at −4, is hit at +4, and cannot study spells.',
);
export const WERE_ROLL = rule(
  'were-roll',
  'R14',
  'Were-creature roll',
  'A wandering boar, giant rat or tiger is a lycanthrope on 1 to 3 on a d6.',
);
export const RESTING = rule(
  'resting',
  'R15',
  'Resting and hunger',
  'A rest takes a day and a ration, or 2 hit points from anyone with none. A monster comes on 1 on a d6; otherwise each regains 1 hit point. Spells come back.',
);
export const SPELLS = rule(
  'spells',
  'R16',
  'Altered spells',
  'Sleep needs 2d8 over the hit dice, charm person takes only six kinds of monster, light in the eyes wins a fight, and levitate escapes one. Most spells end with the room.',
);
export const ITEMS = rule(
  'items',
  'R17',
  'Altered items',
  'Two rings of protection add up. A potion of healing cannot be drunk in a fight. A wand of paralysation holds until the room is left. Elven boots do nothing.',
);
export const WARD = rule(
  'ward',
  'R10 and R17',
  'The wizard’s ward',
  'Magic-user and elf spells above level 2 fail, as do the ring of invisibility and potions of gaseous form, invisibility and levitation.',
);

export const LION_CASTLE_RULES: readonly HouseRule[] = [
  TALKING,
  RETREAT,
  GIFTS,
  MORALE,
  FISTS,
  POISON,
  STINGS,
  LYCANTHROPES,
  RATS,
  DARKNESS,
  WERE_ROLL,
  RESTING,
  SPELLS,
  ITEMS,
  WARD,
];

export const LION_CASTLE_PRESET: Preset = {
  id: 'lion-castle',
  label: 'Lion Castle',
  ruleIds: LION_CASTLE_RULES.map(({ id }) => id),
};
