import { expect, test } from 'vitest';
import { distanceAndWidth } from '@shared/engine/map/arrival';
import { dangerOf } from '@shared/simulator/danger';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { sampleCampaign } from '../../../main/library/sample';

const PICTURE = { file: `${'0'.repeat(64)}.webp`, width: 2560, height: 1856 };

test('the first-edition adventure runs from skirmishes to one deadly fight', () => {
  const campaign = sampleCampaign('first-edition', PICTURE, []);
  const dangers = Object.values(campaign.encounters).map(({ name, groups, opening, place }) => {
    const encounter = { groups, opening: { ...distanceAndWidth(campaign, place), ...opening } };
    return [name, dangerOf(new Simulation(fightSetupOf(partySetupOf(campaign), encounter)).run(300))];
  });
  expect(Object.fromEntries(dangers)).toEqual({
    'The sundial court': 'Skirmish',
    'The meridian hall': 'Skirmish',
    'The refectory': 'Skirmish',
    'The gallery of lenses': 'Risky',
    'The library': 'Risky',
    'The astronomers’ crypt': 'Risky',
    'The orrery': 'Deadly',
  });
}, 120_000);
