import { expect, it } from 'vitest';
import { InputError } from '@shared/base/errors';
import { seededDice } from '@shared/dice/source';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { someCommand } from '../../support/random-commands';
import { HouseTable, RAIDER } from './playing';

const OWN = [
  ...['attack', 'damage', 'armor', 'save', 'check', 'initiative'].map((roll) => ({
    kind: 'modifier',
    name: `Better ${roll}`,
    roll,
    value: 1,
    who: ['person'],
  })),
  { kind: 'critical', name: 'Mighty blows', from: 16, extra: '1d4' },
  { kind: 'fumble', name: 'Slips', upTo: 4, losesRound: true },
  { kind: 'initiative', name: 'Each alone', dexterity: true },
  { kind: 'death', name: 'Grit', at: -6 },
  {
    kind: 'class',
    name: 'Friar',
    like: 'cleric',
    hitDie: 6,
    experience: [0, 900, 1800],
    casting: { list: 'cleric', slots: [[2]] },
  },
];

it.each(RULESET_IDS)('random play under %s with every kind of own rule leaves a valid campaign', (game) => {
  const table = new HouseTable(game, ...OWN);
  table.run({ type: 'party/create', name: 'Tuck', classId: 'friar' });
  table.against(RAIDER, 40, 40);
  const dice = seededDice(6);
  for (let step = 0; step < 250; step++) {
    try {
      table.run(someCommand(table.campaign, dice));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    const friar = Object.values(table.campaign.characters).find(({ name }) => name === 'Tuck');
    expect(friar?.classId ?? 'friar').toBe('friar');
  }
  expect(campaignSchema.safeParse(structuredClone(table.campaign)).success).toBe(true);
  expect(table.history.log.map(({ why }) => why).join()).toContain('Better');
});
