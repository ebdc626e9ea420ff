import { describe, expect, test } from 'vitest';
import { estimatePower } from '@shared/engine/combat/choices/power-estimate';
import { purposeFromEffects } from '@shared/engine/combat/choices/purpose';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { bestiaryOf, bundled, carrying, fighters, oddsAgainst } from '../../support/odds';

/*
 * Every bundled monster, spell and item is weighed. One that moves the chance to win by more than LARGE must be named
 * in EXPLAINED, and a power may never do its own side more than a little harm.
 */
const LARGE = 0.4;
const BACKFIRES = 0.25;
/** A swing that looks too large in a few fights is measured again in more. */
const [FEW, MANY, MOST] = [16, 80, 600];

const EXPLAINED = {
  'fells or disables a whole rank at once': [
    'sleep',
    'web',
    'fireball',
    'fire ball',
    'lightning bolt',
    'wall of fire',
    'cloudkill',
    'death spell',
  ],
  'takes several brutes out of the fight': ['hold person', 'hold monster', 'charm monster'],
  'doubles or halves the blows of a whole side': ['haste', 'slow'],
  'helps every roll of the whole party, in The Rat Hack': [
    'bless',
    'protection from evil, greater',
    'protection from good, greater',
  ],
  'casts a battle spell every round': [
    'wand of fear',
    'wand of fire',
    'wand of frost',
    'wand of lightning',
    'wand of magic missiles',
    'wand of paralysation',
  ],
  'makes one fighter worth two': ['gauntlets of ogre power', 'girdle of giant strength', 'defender'],
  'casts spells that take characters out of the fight': ['lammasu', 'neogi wizard'],
};

const isExplained = (name) => Object.values(EXPLAINED).some((names) => names.includes(name.toLowerCase()));

/** `gain` gives how much its owner's side gains by it, from so many fights. */
function faultOf(name, gain, { mayBackfire = false } = {}) {
  const isOff = (swing, slack) => (swing > LARGE - slack && !isExplained(name)) || (swing < -BACKFIRES && !mayBackfire);
  if (!isOff(gain(FEW), 0.05) || !isOff(gain(MANY), 0)) return [];
  const swing = gain(MOST);
  return isOff(swing, 0) ? [`${name}: ${Math.round(100 * swing)} points`] : [];
}

/** In The Rat Hack, chain mail turns nearly all of an orc's blow. */
const CROWD = { 'rat-hack': 'bugbear' };

const DREADED = ['poison', 'paralysis', 'drain'];
const afflicts = ({ routines }) =>
  routines
    .flat()
    .some(({ onHit = [] }) =>
      onHit.some(({ tags = [], chance }) => !chance && tags.some((tag) => DREADED.includes(tag))),
    );

describe.each(RULESET_IDS)('%s', (rulesetId) => {
  const rules = rulesetOf(rulesetId);
  const monsters = bestiaryOf(rulesetId);
  const parties = new Map();
  /** Their swords are magical, so that no monster wins merely by being proof against steel. */
  const peersOf = ({ hitDice }) => {
    const level = Math.min(rules.sheet.topLevel, Math.max(1, Math.floor(hitDice.count)));
    if (!parties.has(level)) parties.set(level, fighters(rulesetId, level, 'long sword +1'));
    return parties.get(level);
  };

  test('no poisoner, paralyser or drainer is a skirmish for as many characters of its level', () => {
    const dreaded = monsters.filter(afflicts);
    const isMild = (monster, fights) => oddsAgainst(peersOf(monster), monster, 4, fights).danger === 'Skirmish';
    const mild = dreaded.filter((monster) => isMild(monster, FEW) && isMild(monster, MANY));
    expect(dreaded.length).toBeGreaterThan(2);
    expect(mild.map(({ name }) => name)).toEqual([]);
  });

  test('every monster has a danger word, and no power of one swings a fight unexplained', () => {
    const faults = monsters.flatMap((monster) => {
      const wins = (kind, fights) => oddsAgainst(peersOf(monster), kind, 3, fights).partyWins;
      const { danger, noDangerBecause } = oddsAgainst(peersOf(monster), monster, 3, 3);
      if (danger === null && !isExplained(monster.name)) return noDangerBecause;
      if (!monster.powers && !monster.spells) return [];
      const plain = { ...monster, powers: undefined, spells: undefined };
      return faultOf(monster.name, (fights) => wins(plain, fights) - wins(monster, fights));
    });
    expect(faults).toEqual([]);
  });

  const party = fighters(rulesetId, 3);
  let bands;
  /** A crowd of weaklings and a few brutes, each enough to win more often than not. */
  const bandsOf = () =>
    (bands ??= [CROWD[rulesetId] ?? 'orc', 'ogre'].map((id) => {
      const monster = bundled(rulesetId, id);
      let count = 1;
      while (oddsAgainst(party, monster, count, FEW).partyWins > 0.5) count += Math.ceil(count / 8);
      return { monster, count, wins: oddsAgainst(party, monster, count, 3 * MANY).partyWins };
    }));

  function faultsWith(name, thing, options = {}) {
    const armed = carrying(party, thing);
    // A thing with no power can do no more to a crowd than to a few.
    return bandsOf()
      .slice(thing.powers ? 0 : 1)
      .flatMap(({ monster, count, wins }) =>
        faultOf(name, (fights) => oddsAgainst(armed, monster, count, fights).partyWins - wins, options).map(
          (fault) => `${fault} against ${count} ${monster.id}s`,
        ),
      );
  }

  test('no spell swings a fight unexplained', () => {
    const spells = [...new Map(rules.spells.map((spell) => [spell.name, spell])).values()];
    const used = spells.filter((power) => estimatePower(rules, party.party[0], { power, level: 9 }));
    const faults = used.flatMap(({ spellLevel, ...spell }) => {
      const power = { ...spell, casting: undefined, perDay: 1, level: Math.max(1, 2 * spellLevel - 1) };
      return faultsWith(spell.name, { name: 'talisman', powers: [power] });
    });
    expect(used.length).toBeGreaterThan(10);
    expect(faults).toEqual([]);
  });

  const wares = rules.items.shelves.flatMap(({ things }) => things.filter(({ powers }) => powers));
  const things = [...wares, ...rules.items.magicNames.map((name) => rules.items.make(name))];

  test('no item swings a fight unexplained', () => {
    const distinct = [
      ...new Map(things.filter(({ kind }) => kind !== 'scroll').map((thing) => [thing.name, thing])).values(),
    ];
    // Wielding a dagger or a leather coat in place of better gear is the sweep's doing, and so is putting on a curse.
    const faults = distinct.flatMap((thing) =>
      faultsWith(thing.name, thing, { mayBackfire: Boolean(thing.curse) || ['weapon', 'armor'].includes(thing.kind) }),
    );
    expect(faults).toEqual([]);
  });

  test('every power says what it is for', () => {
    const powers = [...rules.spells, ...[...things, ...monsters].flatMap(({ powers = [] }) => powers)];
    expect(powers.filter(({ purpose }) => purpose === undefined).map(({ name }) => name)).toEqual([]);
  });

  test('no spell that hurts or heals is left out of fights by oversight', () => {
    const NOT_IN_A_FIGHT = ['Cause disease', 'Slow poison', 'Feign death', 'Animal friendship'];
    const idle = rules.spells.filter(({ purpose, sustainedBy }) => purpose === 'none' && !sustainedBy);
    const overlooked = idle.filter((spell) => ['attack', 'heal'].includes(purposeFromEffects(rules, spell)));
    expect(overlooked.map(({ name }) => name).filter((name) => !NOT_IN_A_FIGHT.includes(name))).toEqual([]);
  });
});
