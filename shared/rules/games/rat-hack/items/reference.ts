import type { Article } from '../../../api/adventure';

const NOTES = {
  Quality:
    'Poor arms and armour roll their highest result again, and good ones their lowest. Listed prices are for poor; normal costs half as much again, and good three times as much. Clubs and slings are always poor.',
  'Weapon traits':
    'Short: +1 on initiative.\nLong: disadvantage in close quarters, unless it is spear-like.\nSet: hits a charging enemy without a roll.\nReach: strikes from the second rank.\nHalfsword: can be shortened for cramped places, at one die size less.\nWarhammer and crossbow: 1 off the enemy’s armour. A crossbow takes a round to reload.\nSilver: ten times the price, and counts as magical.',
  'Armour and wear':
    'A suit rolls its die against each hit, and a shield or enchantment adds to it. When the die soaks its highest value, roll under 10 on d20 or it drops a size. Below d4 it is gone.',
  Proficiency:
    'Armour that a class does not allow adds its points to every attack and defence roll: the sides of its die when new, or a shield’s bonus.\nFighter: anything.\nThief: one-handed swords, daggers, bows; gambeson, leather, small shield.\nCleric: blunt weapons; anything but plate.\nMagic-user: light one-handed weapons, staff; gambeson.',
  Encumbrance:
    'A character carries as many items as STR freely. With more, every test is at disadvantage and a move goes no further than Nearby. STR plus CON is the limit. A backpack adds 3 and a sack 1, and neither counts itself. Armour counts 1 to 4, and a quiver or a pile of like gems counts 1.',
  'Usage dice':
    'After a supply is used, roll its die. On 1 or 2 it steps down: d20, d12, d10, d8, d6, d4, gone. Food is rolled for at dawn, and fresh food spoils in 1d6 days.',
  Loot: 'Each silver piece’s worth brought back to civilisation is a point of experience. The game has no treasure tables: a monster’s type is rolled as in First Quest, with silver in place of gold. That is filled in, as are its healing potions, scrolls and enchanted arms.',
};

export const NOTE_ARTICLES: readonly Article[] = Object.entries(NOTES).map(([title, text]) => ({
  section: 'Equipment',
  title,
  text,
}));
