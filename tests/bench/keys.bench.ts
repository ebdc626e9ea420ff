import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { median, percentile, report } from './figures';
import { LARGE } from './large-campaign';
import { emptyWindow, lanthornWith, Running } from './running';

const FRAME_MS = 1000 / 60;
const HELD_MS = 90;
/** A result is whole when nothing has changed for this long. */
const STILL_MS = 70;

/**
 * Runs in the page. Each change within `regions` puts a dot in the same frame, and Element Timing says when that frame
 * reached the screen. `nextResult` gives the time from the key to the last of them, or null if the key changed nothing.
 */
function watchPaints({ regions, still }: { regions: string; still: number }) {
  let [pressed, painted, changed] = [0, 0, 0];
  let dot: HTMLElement | null = null;
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), true);
  new MutationObserver((changes) => {
    const within = ({ target }) => (target.closest ? target : target.parentElement)?.closest(regions);
    if (!changes.some(within)) return;
    changed = performance.now();
    dot?.remove();
    dot = Object.assign(document.createElement('div'), { textContent: '.', id: String(changed) });
    dot.style.cssText = 'position: fixed; top: 0; left: 0; z-index: 999; contain: strict; width: 9px; height: 20px';
    dot.setAttribute('elementtiming', 'dot');
    document.documentElement.append(dot);
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  new PerformanceObserver((list) => {
    for (const { id, renderTime } of list.getEntries() as never[]) if (id === dot.id) painted = renderTime;
  }).observe({ type: 'element' });
  const isSaving = () => document.querySelector('[data-testid=save-state][aria-busy=true]') !== null;
  window.nextResult = async () => {
    await new Promise((resolve) => addEventListener('keydown', resolve, { capture: true, once: true }));
    do await new Promise((resolve) => setTimeout(resolve, still));
    while (
      painted < changed ||
      performance.now() - changed < still ||
      (isSaving() && document.activeElement === document.body)
    );
    return changed > pressed ? painted - pressed : null;
  };
}

/** The key is held as long as a finger would hold it, and nothing is asked of the page while it works. */
async function press(page: Page, key: string): Promise<number[]> {
  await page.evaluate(() => void (window.result = window.nextResult()));
  await page.keyboard.press(key, { delay: HELD_MS });
  const time = await page.evaluate(() => window.result);
  return time === null ? [] : [time];
}

const typing = (...phrases: string[]) => phrases.flatMap((text) => [...text, ...Array.from(text, () => 'Backspace')]);
const times = (count: number, keys: string[]) => Array.from({ length: count }, () => keys).flat();

test('a key’s result is painted within 2 frames in a fight and 3 in a search, 95 times in 100, in the large campaign', async () => {
  const empty = await new Running(emptyWindow()).page();
  await empty.evaluate(watchPaints, { regions: 'main', still: STILL_MS });
  await empty.locator('input').focus();
  const running = new Running(await lanthornWith(LARGE));
  const page = await running.page();
  await page.locator('.combatant').first().waitFor();
  await page.evaluate(watchPaints, { regions: 'main, [role=dialog]', still: STILL_MS });

  const measure = async (name: string, keys: string[], most = 3) => {
    await running.settled();
    const [ours, theirs] = [[], []];
    const before = running.processorTime;
    for (const [at, key] of keys.entries()) {
      // Or every key would fall at the same point of a frame.
      await sleep(at % 17);
      ours.push(...(await press(page, key)));
      if (at % 4 === 0) theirs.push(...(await press(empty, 'x')));
    }
    const [slow, usual, bare] = [percentile(ours, 0.95), median(ours), percentile(theirs, 0.95)].map(
      (ms) => ms / FRAME_MS,
    );
    const work = ((running.processorTime - before) / keys.length).toFixed(0);
    const detail = `95th percentile of ${ours.length} keys; median ${usual.toFixed(2)}; an empty window ${bare.toFixed(2)}; ${work} ms of processor time a key`;
    report(`Key to paint, ${name}`, slow, 'frames', most, detail);
  };

  await measure('a fight of 200', times(12, ['Space', ...times(5, ['ArrowDown', '2', 'Enter']), 'ArrowUp']), 2);

  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').waitFor();
  await measure('Ctrl+K', times(2, typing('goblin', '6 orcs', 'room 51', 'morale', 'skelton', 'fireball', '3d6+2')));
  await page.keyboard.press('Escape');

  await page.getByRole('navigation').getByRole('button', { name: 'Monsters' }).click();
  await page.getByPlaceholder(/Search 10,?\d\d\d monsters/).focus();
  await measure(
    'the monster search',
    times(2, typing('goblin', 'giant rat', 'undead', 'skelton', 'level', 'paralysis')),
  );
});
