import { readQuickCommand } from '@shared/commands/quick-command';
import { usablesOf } from '@shared/engine/effects/usables';
import { rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../../main/library/packs';

const { monsters } = bundledPack();
const ORDERS = [
  '3',
  '30',
  '8 fire',
  '2d6 half',
  '+1d8',
  '+20',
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

export const PICTURE = { file: `${'0'.repeat(64)}.png`, width: 1920, height: 1280 };

/** A command that a referee might give next. Many will be refused, which must change nothing. */
export function someCommand(campaign, dice) {
  const rules = rulesetOf(campaign.rulesetId);
  const any = (list) => list[dice.roll(Math.max(1, list.length)) - 1];
  const anyId = (table) => any(Object.keys(table)) ?? '999';
  const fight = campaign.fights[campaign.activeFightId];
  const seats = fight?.seats ?? campaign.characters;
  const point = () => ({ x: dice.roll(1900), y: dice.roll(1200) });
  const band = () => ({ monster: any(monsters), count: '1d4' });
  const [id, mapId, roomId] = [anyId(campaign.characters), anyId(campaign.maps), anyId(campaign.rooms)];
  const itemId = any(campaign.characters[id]?.gear ?? [])?.id ?? '999';
  const order = () => readQuickCommand(any(ORDERS), [anyId(seats)], rules).command;
  const use = () => {
    const userId = anyId(seats);
    const user = campaign.characters[userId] ?? fight?.foes[userId];
    const key = any(user ? usablesOf(rules, user, campaign.clock) : [])?.key ?? 'nothing';
    return { type: 'creature/use', id: userId, key, targetIds: [...new Set([anyId(seats), anyId(seats)])] };
  };

  const fighting = () => [
    order(),
    order(),
    use(),
    use(),
    { type: 'turn/next' },
    ...Array(3).fill({ type: 'turn/forward' }),
    any([{ type: 'turn/who-rolls', app: any([true, false]) }, { type: 'aftermath/share' }]),
    { type: 'turn/side-attacks', side: any(['party', 'monsters']) },
    { type: 'turn/side-attacks', side: 'monsters' },
    { type: 'turn/defend', index: 0 },
    { type: 'turn/target', ids: [anyId(seats)], targetId: anyId(seats) },
    { type: any(['turn/change-sides', 'fight/remove']), ids: [anyId(seats)] },
    { type: any(['fight/improvise', 'fight/reinforce']), ...band() },
    any([
      { type: 'fight/end' },
      { type: 'fight/resume', id: anyId(campaign.fights) },
      { type: 'fight/start', encounterId: anyId(campaign.encounters) },
    ]),
  ];
  const keeping = () => [
    { type: 'party/add', text: 'Bryn, fighter 1, 8 hp, leather' },
    { type: 'party/create' },
    { type: any(['party/remove', 'party/level-up', 'party/lose-level', 'store/change', 'gear/lift-curses']), id },
    { type: 'party/award', extra: 1000, divided: true },
    { type: 'party/service', id, serviceId: any(any(rules.party.locations).services).id, overrule: true },
    { type: 'party/respite', respiteId: any(rules.party.rests).id },
    { type: 'treasure/roll', types: any(['A', 'V', 'H']) },
    { type: 'treasure/share', id: anyId(campaign.hoards) },
    {
      type: 'gear/move',
      id: anyId(campaign.hoards),
      itemId: any(any(Object.values(campaign.hoards))?.gear ?? [])?.id ?? '999',
      to: id,
    },
    { type: 'gear/wear', id, itemId, worn: true },
    { type: any(['gear/use', 'store/sell', 'store/repair']), id, itemId },
  ];
  const exploring = () => [
    { type: 'encounter/add-monsters', id: any([null, anyId(campaign.encounters)]), ...band() },
    { type: any(['encounter/duplicate', 'encounter/remove']), id: anyId(campaign.encounters) },
    { type: any(['room/start', 'room/start', 'room/enter', 'room/restock', 'room/remove', 'trap/search']), id: roomId },
    { type: 'explore/skill', skillId: any(rules.exploring.skills).id },
    { type: any(['clock/pass-turn', 'clock/pass-hour', 'clock/rest', 'wandering/bring', 'wandering/fight']) },
    { type: 'clock/light', name: any(['Torch', null]) },
    { type: 'map/add', name: 'Cave', picture: any([PICTURE, null]), forFight: true },
    { type: any(['map/put-on-table', 'map/put-on-table', 'map/remove']), id: mapId },
    { type: 'map/draw-wall', id: mapId, from: point(), to: point() },
    { type: 'map/move-tokens', id: mapId, places: { [anyId(seats)]: point() } },
    { type: 'screen/move', id: any(campaign.panels).id, to: 0 },
  ];
  return any(any([fighting, fighting, keeping, exploring])());
}
