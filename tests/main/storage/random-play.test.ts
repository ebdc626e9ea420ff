import { newCampaign } from '@shared/campaign/campaign';
import { execute } from '@shared/campaign/execute';
import { changeIn, newLedger, takeStep } from '@shared/campaign/ledger';
import { readOrder } from '@shared/combat/order';
import { seededDice } from '@shared/dice/source';
import { InputError } from '@shared/errors';
import { RULESET_IDS, rulesetOf } from '@shared/rules/registry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundledPack } from '../../../main/library/packs';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { scratchFolder } from '../../support/scratch';

const { monsters } = bundledPack();
const ORDERS = [
  '3',
  '30',
  '+1d8',
  '=0',
  'asleep 2',
  '-asleep',
  'attack',
  'save',
  'dex',
  'hit 2d6',
  'fall 20',
  'flee',
  'return',
  'will wait',
];
const PICTURE = { file: `${'0'.repeat(64)}.png`, width: 700, height: 700 };

/** A command that a referee might give next. Many will be refused, which must change nothing. */
function someCommand(campaign, dice) {
  const any = (list) => list[dice.roll(list.length) - 1];
  const anyId = (table) => any([...Object.keys(table), '999'].slice(0, Math.max(1, Object.keys(table).length)));
  const seats = campaign.fights[campaign.activeFightId]?.seats ?? campaign.characters;
  const order = () => readOrder(any(ORDERS), [anyId(seats)], rulesetOf(campaign.rulesetId)).command;
  const band = { monster: any(monsters), count: '1d3' };
  return any([
    order(),
    order(),
    order(),
    ...Array(4).fill({ type: 'turn/next' }),
    { type: 'turn/side-attacks', side: any(['party', 'monsters']) },
    { type: 'turn/side-attacks', side: 'monsters' },
    { type: 'turn/defend', index: 0 },
    { type: 'turn/target', ids: [anyId(seats)], targetId: anyId(seats) },
    { type: 'party/add', text: 'Bryn, fighter 1, 8 hp, leather' },
    { type: 'party/add', text: 'Pell, thief 2, 8 hp' },
    { type: 'party/remove', id: anyId(campaign.characters) },
    { type: 'party/award', extra: 10, divided: true },
    { type: 'encounter/add-monsters', id: any([null, anyId(campaign.encounters)]), ...band },
    { type: any(['encounter/duplicate', 'encounter/remove']), id: anyId(campaign.encounters) },
    { type: 'fight/start', encounterId: anyId(campaign.encounters) },
    { type: 'fight/improvise', ...band },
    { type: 'fight/reinforce', ...band },
    { type: 'fight/remove', ids: [anyId(seats)] },
    { type: 'fight/resume', id: anyId(campaign.fights) },
    { type: 'fight/end' },
    { type: 'map/add', name: 'Cave', picture: PICTURE, forFight: true },
    { type: 'map/remove', id: anyId(campaign.maps) },
    { type: 'screen/move', id: any(campaign.panels).id, to: 0 },
    { type: 'clock/light', name: 'Torch' },
    { type: 'clock/pass-turn' },
  ]);
}

test.each(RULESET_IDS)(
  'after any play in %s, reopening gives the end and undoing all gives the start',
  async (rulesetId) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const dice = seededDice(seed);
        const start = newCampaign('Start', rulesetId, []);
        const store = await CampaignStore.create(scratchFolder(), newLedger(start));
        for (let move = 0; move < 120; move++) {
          const kind = ['undo', 'redo'][dice.roll(15) - 1];
          try {
            const step = kind
              ? { kind }
              : {
                  kind: 'do',
                  change: execute(store.ledger.campaign, someCommand(store.ledger.campaign, dice), dice).change,
                };
            if (changeIn(store.ledger, step)) await store.commit(step);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
          }
        }
        await CampaignStore.open(store.folder);
        const { ledger } = await readCampaign(store.folder);
        expect(ledger.campaign).toEqual(store.ledger.campaign);
        expect(ledger.log).toEqual(store.ledger.log);
        while (ledger.undo.length > 0) takeStep(ledger, { kind: 'undo' });
        expect([ledger.campaign, ledger.log]).toEqual([start, []]);
      }),
      { numRuns: 12, endOnFailure: true },
    );
  },
);
