import { expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { COMMANDS } from '@shared/commands';
import { execute } from '@shared/commands/execute';
import { seededDice } from '@shared/dice/source';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { changeIn, newHistory, takeStep } from '@shared/model/campaign/history';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../../../main/library/packs';
import { sampleCampaign } from '../../../main/library/sample';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { attemptsAt } from '../../support/any-command';
import { PICTURE, someCommand } from '../../support/random-commands';
import { scratchFolder } from '../../support/scratch';
import fc from 'fast-check';

const TYPES = Object.keys(COMMANDS);

/** Makes the first of the commands that is not refused, and resolves to its type. */
async function makeOneOf(store: CampaignStore, commands, dice) {
  for (const command of commands) {
    try {
      const { change, next } = execute(store.history.campaign, command, dice);
      if (!change) continue;
      await store.commit({ kind: 'do', change }, next);
      return command.type;
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(JSON.stringify(command).slice(0, 400), { cause: error });
    }
  }
}

test.each(RULESET_IDS)(
  'after any play in %s, reopening gives the end and undoing all gives the start',
  async (rulesetId) => {
    const start = sampleCampaign(rulesetId, PICTURE, []);
    const { monsters } = bundledPack(rulesetOf(rulesetId).packId);
    const made = new Set();
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.shuffledSubarray(TYPES, { minLength: TYPES.length }), async (seed, types) => {
        const dice = seededDice(seed);
        const store = await CampaignStore.create(scratchFolder(), newHistory(start));
        for (const type of types) {
          made.add(await makeOneOf(store, [someCommand(store.history.campaign, dice)], dice));
          made.add(await makeOneOf(store, attemptsAt(type, store.history.campaign, dice, monsters), dice));
          for (const kind of [['undo'], ['undo', 'undo', 'redo']][dice.roll(15) - 1] ?? [])
            if (changeIn(store.history, { kind })) await store.commit({ kind });
        }
        const end = JSON.parse(JSON.stringify(store.history));
        // What this build wrote is opened unchecked, so it must be just what checking it would give.
        expect(campaignSchema.parse(end.campaign)).toEqual(end.campaign);
        expect((await readCampaign(store.folder)).history).toEqual(end);
        await store.rest();
        const { store: reopened, problems } = await CampaignStore.open(store.folder, { isForeign: true });
        const { history } = reopened;
        expect([problems, history.campaign, history.log]).toEqual([[], end.campaign, end.log]);
        while (history.undo.length > 0) takeStep(history, { kind: 'undo' });
        expect([history.campaign, history.log]).toEqual([start, []]);
      }),
      { numRuns: 3, endOnFailure: true },
    );
    expect(TYPES.filter((type) => made.has(type)).length / TYPES.length).toBeGreaterThan(0.6);
  },
  600_000,
);
