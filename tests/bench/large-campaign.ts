import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '@shared/commands';
import { execute } from '@shared/commands/execute';
import { seededDice } from '@shared/dice/source';
import { type CampaignHistory, newHistory, takeStep, UNDO_DEPTH } from '@shared/model/campaign/history';
import { newPack } from '@shared/model/content/pack';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { bundledPack, PackLibrary } from '../../main/library/packs';
import { sampleCampaign } from '../../main/library/sample';
import { CampaignStore } from '../../main/storage/campaign-store';
import { storePicture } from '../../main/storage/pictures';
import { Settings } from '../../main/storage/settings';

export interface Size {
  readonly monsters: number;
  readonly encounters: number;
  readonly maps: number;
  readonly logLines: number;
  readonly fight: number;
  readonly rulesetId?: RulesetId;
}

export const SMALL: Size = { monsters: 0, encounters: 3, maps: 1, logLines: 100, fight: 6 };
export const LARGE: Size = { monsters: 10_000, encounters: 1000, maps: 50, logLines: 100_000, fight: 200 };

const WALLS_A_MAP = 500;
const PICTURE = join(import.meta.dirname, '../../assets/samples/tallow-undercroft.webp');
const bundled = bundledPack().monsters;

/** The sample, grown to a size by a referee's commands, with a fight on the table. */
function grown(history: CampaignHistory, size: Size, picture) {
  const dice = seededDice(1);
  const run = (command: Command) => {
    const { change, created } = execute(history.campaign, command, dice);
    if (change) takeStep(history, { kind: 'do', change });
    return created;
  };
  const point = () => ({ x: dice.roll(1900), y: dice.roll(1200) });
  for (let made = Object.keys(history.campaign.maps).length; made < size.maps; made++) {
    const id = run({ type: 'map/add', name: `Level ${made + 1}`, picture });
    run({ type: 'map/draw-wall', id, from: point(), to: point() });
    const walls = Array.from({ length: WALLS_A_MAP }, point).map(({ x, y }) => [x, y, x + dice.roll(64), y]);
    const { plans } = history.campaign;
    history.campaign = { ...history.campaign, plans: { ...plans, [id]: { ...plans[id], walls } } };
  }
  history.undo = [];
  for (let made = Object.keys(history.campaign.encounters).length; made < size.encounters; made++) {
    const id = run({ type: 'encounter/create', name: `Room ${made + 1}` });
    run({ type: 'encounter/add-monsters', id, monster: bundled[made % bundled.length], count: '1d8' });
  }
  run({ type: 'fight/improvise', monster: bundled.find(({ id }) => id === 'orc'), count: String(size.fight) });

  // Or the party would fall in the first round, and leave no fight to measure.
  for (const id of Object.keys(history.campaign.characters))
    run({ type: 'creature/edit', id, changes: { maxHp: 5000 } });
  const foes = Object.values(history.campaign.fights[history.campaign.activeFightId].foes);
  for (let made = 0; made < Math.min(UNDO_DEPTH / 2, size.logLines / 4); made++) {
    const { id } = foes[made % foes.length];
    run({ type: 'creature/edit', id, changes: { maxHp: 500 + made } });
  }
  const earlier = Array.from({ length: size.logLines - history.log.length }, (_, at) => ({
    who: `Orc ${dice.roll(200)}`,
    did: 'hits',
    what: 'Maud',
    harm: dice.roll(8),
    why: `d20 ${dice.roll(20)} + 1 strength against ${dice.roll(20)} · 1d8 ${dice.roll(8)}`,
    at,
  }));
  return { ...history, log: [...earlier, ...history.log] };
}

/** Fills a `LANTHORN_HOME` with a pack and a campaign of some size, which the app will open at launch. */
export async function furnishHome(home: string, size = LARGE): Promise<CampaignStore> {
  const library = await PackLibrary.load(join(home, 'packs'));
  const monsters = Array.from({ length: size.monsters }, (_, at) => {
    const monster = bundled[at % bundled.length];
    return { ...monster, id: `${monster.id}-${at}`, name: `${monster.name} of Level ${at}` };
  });
  if (monsters.length > 0) await library.put('horde-1', newPack('Horde', monsters));

  const folder = join(home, 'campaigns', 'Campaign');
  mkdirSync(folder, { recursive: true });
  const picture = await storePicture(folder, PICTURE);
  const packIds = ['first-quest', ...(monsters.length > 0 ? ['horde-1'] : [])];
  const start = sampleCampaign(size.rulesetId ?? 'first-quest', picture, packIds);
  await (await Settings.load(home, 'A4')).update({ openFolder: folder });
  return CampaignStore.create(folder, grown(newHistory(start), size, picture));
}
