import { execute } from '@shared/campaign/execute';
import { changeIn, newLedger, takeStep } from '@shared/campaign/ledger';
import { seededDice } from '@shared/dice/source';
import { InputError } from '@shared/errors';
import { RULESET_IDS } from '@shared/rules/registry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleCampaign } from '../../../main/library/sample';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { scratchFolder } from '../../support/scratch';
import { PICTURE, someCommand } from '../../support/random-commands';

test.each(RULESET_IDS)(
  'after any play in %s, reopening gives the end and undoing all gives the start',
  async (rulesetId) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const dice = seededDice(seed);
        const start = sampleCampaign(rulesetId, PICTURE, []);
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
      { numRuns: 6, endOnFailure: true },
    );
  },
);
