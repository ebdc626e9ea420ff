import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { execute } from '@shared/commands/execute';
import { seededDice } from '@shared/dice/source';
import { newHistory, replay, takeStep } from '@shared/model/campaign/history';
import { stepFor } from '@shared/model/campaign/typing-run';
import { sampleCampaign } from '../../../main/library/sample';
import { readCampaign } from '../../../main/storage/campaign-store';
import { PICTURE } from '../../support/random-commands';
import { machine } from '../../support/stored';
import fc from 'fast-check';

const SAMPLE = sampleCampaign('first-quest', PICTURE, []);
const notesOf = (campaign) => campaign.panels.find(({ content }) => content.kind === 'notes');
const first = (table) => Object.keys(table)[0];

async function writer() {
  const { workspace } = await machine();
  await workspace.create('Notes', 'first-quest');
  const notes = () => notesOf(workspace.current.history.campaign);
  return {
    workspace,
    text: () => notes().content.text,
    write: (text: string) => workspace.execute({ type: 'screen/write', id: notes().id, text }),
  };
}

function play(history, command) {
  const { change, next } = execute(history.campaign, command, seededDice(1));
  const step = change && stepFor(history, change, next, true);
  if (step) takeStep(history, step);
  expect(history.campaign).toEqual(next);
  return step;
}

test('300 pauses in a long note are one change, take little room, and push out no backup', async () => {
  const { workspace, text, write } = await writer();
  const long = 'The crypt is damp. '.repeat(1600);
  await write(long);
  await workspace.execute({ type: 'roll/dice', dice: '3d6' });
  await workspace.finish();
  const size = () => statSync(join(workspace.folder, 'campaign.json')).size;
  const [before, backups] = [size(), await workspace.current.backups.list()];
  for (let pause = 0; pause < 300; pause++) await write(`${text()}word `);
  expect((await readCampaign(workspace.folder)).history).toEqual(workspace.current.history);
  await workspace.finish();
  expect(size() - before).toBeLessThan(2 * 1500 + 500);
  expect(await workspace.current.backups.list()).toEqual(expect.arrayContaining(backups));
  expect([await workspace.undoOrRedo('undo'), text()]).toEqual(['Write notes', long]);
  expect(await workspace.undoOrRedo('undo')).toMatch(/^Roll/);
});

test('a long pause, a large deletion and an undo each end a run', async () => {
  const { workspace, text, write } = await writer();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  await write('One');
  vi.setSystemTime(Date.now() + 6 * 60_000);
  await write('One two'.repeat(50));
  await write('');
  await workspace.undoOrRedo('undo');
  await workspace.undoOrRedo('redo');
  await write('Three');
  const undone = [];
  while (await workspace.undoOrRedo('undo')) undone.push(text());
  expect(undone).toEqual(['', 'One two'.repeat(50), 'One', '']);
});

test.each([
  ['a name', (name) => ({ type: 'campaign/rename', name })],
  ['a room', (secrets) => ({ type: 'room/edit', id: first(SAMPLE.rooms), changes: { secrets } })],
  ['an encounter', (notes) => ({ type: 'encounter/edit', id: first(SAMPLE.encounters), changes: { notes } })],
])('typing in %s is one change', (_name, command) => {
  const history = newHistory(SAMPLE);
  for (const text of ['R', 'Ra', 'Rats']) play(history, command(text));
  takeStep(history, { kind: 'undo' });
  expect([history.undo, history.campaign]).toEqual([[], SAMPLE]);
});

test('moving from room to room is not typing', () => {
  const history = newHistory({ ...SAMPLE, here: { roomId: '1', spot: '' } });
  const next = { ...SAMPLE, here: { roomId: '2', spot: '' } };
  const change = {
    label: 'Move',
    patches: [{ op: 'replace', path: ['here'], value: next.here }],
    inverse: [],
    log: [],
  };
  expect(stepFor(history, change, next, true)).toEqual({ kind: 'do', change });
});

test('any edits replay from their stored form, undo to the start and redo to the end', () => {
  const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(6), fc.string({ unit: fc.constantFrom('a', 'b', '\n', '🐀') })));
  fc.assert(
    fc.property(edits, (all) => {
      const [history, again] = [newHistory(SAMPLE), newHistory(SAMPLE)];
      const steps = all.flatMap(([at, cut, added]) => {
        const { id, content } = notesOf(history.campaign);
        const text = content.text.slice(0, at) + added + content.text.slice(at + cut);
        return play(history, { type: 'screen/write', id, text }) ?? [];
      });
      replay(again, JSON.parse(JSON.stringify(steps)));
      expect([again, again.undo.length]).toEqual([history, Math.min(1, steps.length)]);
      if (steps.length === 0) return;
      takeStep(again, { kind: 'undo' });
      expect(again.campaign).toEqual(SAMPLE);
      takeStep(again, { kind: 'redo' });
      expect(again.campaign).toEqual(history.campaign);
    }),
    { numRuns: 40 },
  );
});
