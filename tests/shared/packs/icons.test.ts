import { icons } from '@iconify-json/game-icons';
import { describe, expect, it } from 'vitest';
import { CREATURE_ICONS, everyIcon, iconFor } from '@shared/packs/icons';

describe('creature icons', () => {
  it('are all in the game-icons set', () => {
    expect([...everyIcon()].filter((name) => !(name in icons.icons))).toEqual([]);
  });

  it('are each listed once', () => {
    expect(new Set(CREATURE_ICONS).size).toBe(CREATURE_ICONS.length);
  });
});

describe("a monster's icon", () => {
  it('is its own when that is bundled', () => {
    expect(iconFor({ name: 'Orc', icon: 'troll' })).toBe('troll');
  });

  it('is guessed when its own is not bundled', () => {
    expect(iconFor({ name: 'Orc', icon: 'teapot' })).toBe('orc-head');
  });

  it.each([
    ['Giant rat', 'rat'],
    ['Rat, Giant', 'rat'],
    ['RAT (GIANT)', 'rat'],
    ['Wolf spider', 'spider-alt'],
    ['Spider, Crab', 'spider-alt'],
    ['Dragon turtle', 'turtle'],
    ['Hound of the dragon', 'hound'],
    ['Swarm of bats', 'bat'],
    ['Megalo-centipede', 'centipede'],
    ['Hill giant', 'giant'],
    ['Giant, Frost', 'giant'],
  ])('follows the head noun: %s', (name, icon) => {
    expect(iconFor({ name })).toBe(icon);
  });

  it.each([
    ['Giant rats', 'rat'],
    ['Wolves', 'wolf-head'],
    ['Harpies', 'harpy'],
    ['Zombies', 'shambling-zombie'],
    ['Leeches', 'leeching-worm'],
    ['Lizard men', 'lizardman'],
  ])('is the same for a plural: %s', (name, icon) => {
    expect(iconFor({ name })).toBe(icon);
  });

  it('shows what a creature is before what it does', () => {
    expect(iconFor({ name: 'Orc shaman' })).toBe('orc-head');
    expect(iconFor({ name: 'Fire giant king' })).toBe('giant');
    expect(iconFor({ name: 'Men, Bandit' })).toBe('hood');
    expect(iconFor({ name: 'Magic-user' })).toBe('wizard-face');
  });

  it('is never guessed from part of a word', () => {
    expect(iconFor({ name: 'Pirate' })).toBe('pirate-captain');
    expect(iconFor({ name: 'Tyrant' })).toBe('monster-grasp');
  });

  it('is not a giant for a giant form of something else', () => {
    expect(iconFor({ name: 'Giant porcupine', kind: 'animal' })).toBe('paw-print');
    expect(iconFor({ name: 'Porcupine, Giant', kind: 'animal' })).toBe('paw-print');
  });

  it.each(['humanoid', 'animal', 'vermin', 'Undead', 'dragon', 'ooze', 'lycanthrope', 'magical'])(
    'comes from its kind when its name says nothing: %s',
    (kind) => {
      expect(iconFor({ name: 'Old Grum', kind })).not.toBe('monster-grasp');
    },
  );

  it('is a generic one when neither name nor kind is known', () => {
    expect(iconFor({ name: 'Constructor', kind: '???' })).toBe('monster-grasp');
  });
});
