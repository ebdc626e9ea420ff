import { describe, expect, test } from 'vitest';
import { entriesOf } from '@shared/engine/exploring/reference';
import { searchEntries } from '@shared/engine/exploring/search';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';

const QUESTIONS: [string, RegExp][] = [
  ['check for traps', /traps/i],
  ['how long does my torch last', /^Light/],
  ['how much can I carry', /Movement|Carrying/],
  ['knock him out', /Subduing/],
  ['take a nap', /rest|Healing|Returning/i],
  ['can I jump the pit', /Jumping/],
  ['bribe them', /Bribes/],
  ['disarm him', /Disarming/],
  ['disarm the trap', /traps/i],
  ['pick the lock', /locks|thieves|Doors/],
  ['bind wounds', /Binding|dying/],
  ['parry', /Parrying/],
  ['identify', /Identify|tower/],
  ['listen at the door', /listening/i],
  ['bash the door', /Doors/],
  ['spike the door', /Doors/],
  ['I hide', /Hiding|thieves|Stealth/],
  ['shoot into melee', /Missiles/],
  ['I’m dying', /Damage|Dying|Death/],
  ['drink a potion', /Potions/],
  ['two weapons', /Two weapons/],
  ['level up', /Experience|level|Training/],
  ['who goes first?', /Initiative|round/],
  ['we ran out and are running away', /Running away/],
  ['he falls into a pit', /Falling/],
  ['she tries to sneak past the guards', /Hiding|sneaking|thieves|Stealth/],
  ['attack the sleeping orc', /Helpless/],
  ['I got bitten by a snake', /Poison/],
  ['do the goblins surrender', /Morale|Playing monsters/],
];

describe.each(RULESET_IDS)('%s', (id) => {
  const entries = entriesOf(rulesetOf(id));

  test('a question from the table finds its procedure first', () => {
    const answers = QUESTIONS.map(([asked, wanted]) => ({
      asked,
      wanted,
      got: searchEntries(entries, asked)[0]?.title,
    }));
    expect(answers.filter(({ wanted, got = '' }) => !wanted.test(got))).toEqual([]);
  });

  test('a spell’s own name still finds it, and so does its beginning', () => {
    for (const typed of ['cure light wounds', 'cure lig'])
      expect(searchEntries(entries, typed)[0].title).toBe('Cure light wounds');
  });
});
