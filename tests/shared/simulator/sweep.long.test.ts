import { describe, expect, test } from 'vitest';
import { estimatePower } from '@shared/engine/combat/choices/power-estimate';
import { purposeFromEffects } from '@shared/engine/combat/choices/purpose';
import { shareLostTo } from '@shared/engine/combat/choices/worth';
import { findSpell } from '@shared/engine/effects/spells';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { partySetupOf } from '@shared/simulator/setup';
import { abilitiesOf, hasRules } from '../../support/applied';
import { bestiaryOf, bundled, carrying, extremesOf, fighters, oddsAgainst } from '../../support/odds';
import { Table } from '../../support/table';

/*
 * Every bundled monster, spell and item is weighed. One that moves the chance to win by more than LARGE must be of
 * a kind that can, or be named in EXPLAINED, and a power may never do its own side more than a little harm.
 */
const LARGE = 0.4;
const BACKFIRES = 0.25;
/** A swing that looks too large in a few fights is measured again in more. */
const [FEW, MANY, MOST] = [16, 80, 600];

const EXPLAINED = {
  'casts a battle spell every round': ['wand of magic missiles', 'major circlet of blasting', 'mage’s sword'],
  'gives the body of a great monster': ['shape change'],
  'trebles its damage once it has a hold': ['aurumvorax', 'volt'],
  'makes one fighter worth two': [
    'gauntlets of ogre power',
    'girdle of giant strength',
    ...['hill', 'stone', 'frost', 'fire', 'cloud', 'storm'].map((kind) => `girdle of ${kind} giant strength`),
    'hammer of thunderbolts',
    'defender',
  ],
};

const isExplained = (name) => Object.values(EXPLAINED).some((names) => names.includes(name.toLowerCase()));

/** Whether a power reaches a whole rank, brings help, or takes a creature out of the fight at a stroke. */
const isMighty = (rules, { targets, wall, effects }) =>
  targets === 'many' || wall !== undefined || effects.some((each) => each.summons || shareLostTo(rules, each) >= 0.5);

/** An elemental may turn on whoever called it. */
const isTreacherous = ({ effects }) => effects.some(({ summons }) => summons?.controlledBy);

/** `gain` gives how much its owner's side gains by it, from so many fights. */
function faultOf(name, gain, { mayBackfire = false, maySwing = false }) {
  const isOff = (swing, slack) =>
    (swing > LARGE - slack && !maySwing && !isExplained(name)) || (swing < -BACKFIRES && !mayBackfire);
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

  const powersOf = ({ powers = [], spells: { once = [], atWill = [] } = {} }) => [
    ...powers,
    ...[...once, ...atWill].flatMap((id) => findSpell(rules, id) ?? []),
  ];
  const allowedBy = (powers) => ({
    maySwing: powers.some((power) => isMighty(rules, power)),
    mayBackfire: powers.some(isTreacherous),
  });
  const forms = monsters.flatMap(extremesOf);

  test('no power of a monster swings a fight unexplained', () => {
    const faults = forms
      .filter(({ powers, spells }) => powers ?? spells)
      .flatMap((monster) => {
        const wins = (kind, fights) => oddsAgainst(peersOf(monster), kind, 3, fights).partyWins;
        const plain = { ...monster, powers: undefined, spells: undefined };
        const allowed = allowedBy(powersOf(monster));
        // Powers that may swing a fight can only be at fault by losing one that the monster would win without them.
        const gain = (fights) => {
          const without = wins(plain, fights);
          return allowed.maySwing && without > 1 - BACKFIRES ? 0 : without - wins(monster, fights);
        };
        return faultOf(monster.name, gain, allowed);
      });
    expect(faults).toEqual([]);
  });

  test('a party of high level gets sound odds against every monster, and a danger word unless a ruling is needed', () => {
    const level = Math.min(12, rules.sheet.topLevel);
    const mage = rulesetId === 'first-quest' ? 'wizard' : 'magic-user';
    const arms = { fighter: 'plate mail, long sword +5', cleric: 'plate mail, mace +3', [mage]: 'dagger +2' };
    const lines = Object.entries(arms).map(([id, gear]) => `The ${id}, ${id} ${level}, 60 hp, INT 17 WIS 17, ${gear}`);
    const lords = partySetupOf(new Table(rulesetId, lines).campaign);
    const needsRuling = (monster) =>
      [...abilitiesOf(rules, [{ ...monster, finePoints: [] }]).values()].includes(false) ||
      powersOf(monster).some(({ purpose }) => purpose === 'ruling') ||
      [...monster.routines.flat(), ...(monster.powers ?? [])]
        .flatMap(({ onHit = [], effects = onHit }) => effects)
        .some(({ note, condition }) => note !== undefined || (condition && !hasRules(rules, condition)));
    let wordless = 0;
    const faults = forms.flatMap((monster) => {
      const { danger, noDangerBecause, ...odds } = oddsAgainst(lords, monster, 1, 2);
      const figures = Object.entries(odds).filter(([key]) => !['notCounted', 'interval'].includes(key));
      const unsound = figures.filter(([, figure]) => !(figure >= 0 && figure < Infinity));
      if (unsound.length > 0) return `${monster.name}: ${unsound.join(' ')}`;
      if (danger === null) wordless++;
      return danger === null && !needsRuling(monster) ? noDangerBecause : [];
    });
    console.log(`${rulesetId}: ${wordless} of ${forms.length} monsters and variants get no danger word`);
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

  function faultsWith(name, thing, mayBackfire = false) {
    const { powers = [], onHit = [] } = thing;
    const allowed = allowedBy([...powers, { effects: onHit }]);
    const options = { ...allowed, mayBackfire: mayBackfire || allowed.mayBackfire };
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
      faultsWith(thing.name, thing, Boolean(thing.curse) || ['weapon', 'armor'].includes(thing.kind)),
    );
    expect(faults).toEqual([]);
  });

  test('every power says what it is for', () => {
    const powers = [...rules.spells, ...[...things, ...monsters].flatMap(({ powers = [] }) => powers)];
    expect(powers.filter(({ purpose }) => purpose === undefined).map(({ name }) => name)).toEqual([]);
  });

  test('no spell that hurts or heals is left out of fights by oversight', () => {
    const NOT_IN_A_FIGHT = [
      'Cause disease',
      'Slow poison',
      'Feign death',
      'Animal friendship',
      'Charm plants',
      'Astral spell',
      'Cure disease',
      'Resurrection',
      'Reincarnate',
    ];
    const idle = rules.spells.filter(({ purpose, sustainedBy }) => purpose === 'none' && !sustainedBy);
    const overlooked = idle.filter((spell) => ['attack', 'heal'].includes(purposeFromEffects(rules, spell)));
    expect(overlooked.map(({ name }) => name).filter((name) => !NOT_IN_A_FIGHT.includes(name))).toEqual([]);
  });
});
