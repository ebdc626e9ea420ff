import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { expect } from '@playwright/test';
import { seededDice } from '../../shared/dice/source';
import { type Lanthorn, test } from './app';

const KILLS = Number(process.env.LANTHORN_KILLS ?? 3);
const SEED = Number(process.env.LANTHORN_TEST_SEED ?? 1974);
const MOST_ACTS = 8;
/** Past this length the notes are begun again. */
const MOST_TYPED = 400;

const notesOf = ({ campaign }) => campaign.panels.find(({ content }) => content.kind === 'notes');

/** Asks main what it holds, after doing something in the page. Text crosses many times faster than objects. */
async function stateAfter({ page }: Lanthorn, request?: string, given?: unknown) {
  const reply = await page.evaluate(
    async ([name, input]) => {
      if (name) await window.lanthorn[name](input);
      return (await window.lanthorn.startAsText()).value;
    },
    [request, given],
  );
  const { campaign, logLength, log, history } = JSON.parse(reply).open;
  return { campaign, logLength, log: log.slice(-5), history };
}

/** The notes are judged apart, since a kill may fall anywhere in a run of typing. */
function essence({ campaign, logLength, log }) {
  return [{ ...campaign, panels: campaign.panels.filter(({ content }) => content.kind !== 'notes') }, logLength, log];
}

/** One thing that a referee might do. `typed` is what the notes will hold when it is done. */
function someAct(lanthorn: Lanthorn, shown, dice) {
  const { page } = lanthorn;
  const any = (list) => list[dice.roll(list.length) - 1];
  const { campaign } = shown;
  const { id, content } = notesOf(shown);
  const send = (command) => ({ run: () => stateAfter(lanthorn, 'execute', { command, faces: [] }) });
  const press = (key) => ({ run: () => page.keyboard.press(key).then(() => stateAfter(lanthorn)) });
  const write = (text) => ({ ...send({ type: 'screen/write', id, text }), typed: text });
  const words = ` rat ${dice.roll(999)}`;
  const fight = () =>
    campaign.activeFightId === null
      ? send({ type: 'fight/start', encounterId: any(Object.keys(campaign.encounters)) })
      : send({ type: dice.roll(10) > 1 ? 'turn/next' : 'fight/end' });
  const type = () => ({
    typed: content.text + words,
    async run() {
      if (!(await page.locator('.whole-screen').isVisible())) await page.keyboard.press('s');
      await page.getByRole('article', { name: 'Notes' }).waitFor();
      await page.evaluate(() => document.querySelector('[aria-label="Edit notes"]')?.click());
      await page.getByRole('textbox', { name: 'Notes', exact: true }).pressSequentially(words);
      await page.evaluate(() => document.activeElement.blur());
      await page.keyboard.press('s');
      const state = await stateAfter(lanthorn);
      expect(notesOf(state).content.text).toBe(content.text + words);
      return state;
    },
  });
  return any([
    fight,
    fight,
    () => press('t'),
    () => press('Control+z'),
    () => send({ type: 'roll/dice', dice: '3d6' }),
    () => (content.text.length > MOST_TYPED ? write(words) : type()),
    () => write(content.text.slice(0, MOST_TYPED) + words),
    // A long paste fills the journal, so that kills fall among folds and backups too.
    () => (dice.roll(8) === 1 ? write(words.repeat(4000)) : fight()),
    () => ({ run: () => stateAfter(lanthorn, 'backUp') }),
  ])();
}

test(`killed at ${KILLS} random moments of play, it opens with every change shown as saved`, async ({ lanthorn }) => {
  test.setTimeout(90_000 * KILLS);
  await lanthorn.openSample();
  let [acts, underWay, whileTyping] = [0, 0, 0];
  let shown = await stateAfter(lanthorn);
  for (let round = 1; round <= KILLS; round++) {
    const dice = seededDice(SEED * 100_000 + round);
    const pid = await lanthorn.app.evaluate(() => process.pid);
    const ended = once(lanthorn.app.process(), 'exit');
    let isKilled = false;
    let act;
    try {
      // The kill falls within about one action's time of a random action, however busy the machine is.
      for (let left = dice.roll(MOST_ACTS); ; acts++) {
        const began = Date.now();
        act = someAct(lanthorn, shown, dice);
        shown = await act.run();
        if (--left === 0)
          setTimeout(() => (isKilled = process.kill(pid, 'SIGKILL')), (dice.roll(100) / 100) * (Date.now() - began));
      }
    } catch (error) {
      if (!isKilled) throw error;
    }
    await ended;

    const page = await lanthorn.launch();
    const where = `kill ${round} of seed ${SEED}`;
    await lanthorn.saved();
    // A kill can cut a long line short, and that is said.
    for (const told of await page.getByRole('dialog').or(page.getByRole('alert')).allInnerTexts()) {
      expect(told, where).toContain('ends in the middle of a change');
      await page.keyboard.press('Escape');
    }
    let opened = await stateAfter(lanthorn);
    const [before, after] = [shown, opened].map((state) => notesOf(state).content.text);
    if (act.typed !== undefined) whileTyping++;
    // The one change that was under way may have reached the disk as well.
    if (before !== after || !isDeepStrictEqual(essence(opened), essence(shown))) {
      underWay++;
      if (act.typed === undefined) opened = await stateAfter(lanthorn, opened.history.redo === null ? 'undo' : 'redo');
      const text = notesOf(opened).content.text;
      const isPartTyped = text.startsWith(before) && act.typed?.startsWith(text);
      if (!isPartTyped) expect(text, where).toBe(act.typed ?? before);
      expect(essence(opened), where).toEqual(essence(shown));
    }
    shown = opened;
    if (round % 100 === 0) console.log(`${round} kills so far`);
  }
  console.log(
    `${KILLS} kills among ${acts} actions, ${whileTyping} of them while writing notes: nothing lost. ${underWay} also kept the change under way.`,
  );
});
