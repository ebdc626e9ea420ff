import { keyedRooms, roomTitle } from '@shared/engine/exploring/rooms';
import { asRuleTable, canWander, tablesOf } from '@shared/engine/exploring/tables';
import { ANY_PARTY } from '@shared/engine/parsing/npcs';
import type { Campaign } from '@shared/model/campaign/campaign';
import { rulesOf } from '@shared/rules/registry';
import { createTable, fightWanderers, showAdventure, showRoom } from '../../state/adventure-view';
import { runAtTable } from '../../state/navigation';
import { send, sendRoll } from '../../state/requests';
import type { PaletteItem } from '../feature';
import { CLOCK_ACTIONS } from './ClockMenu';
import { beginNight, createRoom, showRoomToPlayers } from './actions';

export function adventurePaletteItems(campaign: Campaign): PaletteItem[] {
  const { rooms, ownTables, wanderers } = campaign;
  const rules = rulesOf(campaign);
  const actions = [
    ...(wanderers ? [{ label: `Fight the wandering ${wanderers.name}`, act: fightWanderers }] : []),
    ...CLOCK_ACTIONS,
    { label: 'Pass a turn', act: () => send({ type: 'clock/pass-turn' }) },
    ...rules.time.lights.map(({ name }) => ({
      label: `Light a ${name.toLowerCase()}`,
      act: () => send({ type: 'clock/light', name }),
    })),
    { label: 'New room', act: () => void createRoom() },
    { label: 'New table', act: () => void createTable() },
    { label: 'Begin a game night', act: () => void beginNight() },
    { label: 'Open the journal', act: () => showAdventure({ tab: 'Journal' }) },
  ];
  return [
    ...keyedRooms(rooms).flatMap((room): PaletteItem[] => {
      const { id, encounterId } = room;
      const title = roomTitle(room);
      const fight = {
        label: `Fight in room ${title}`,
        hint: 'Fight',
        act: () => runAtTable({ type: 'room/start', id }),
      };
      return [
        { label: `Room ${title}`, hint: 'Room', icon: 'scroll-unfurled', act: () => showRoom(id) },
        { label: `Show room ${title} to the players`, hint: 'Action', act: () => showRoomToPlayers(room) },
        ...(encounterId === null ? [] : [fight]),
      ];
    }),
    ...Object.values(ownTables)
      .map(asRuleTable)
      .flatMap(({ id, title, dice = '' }): PaletteItem[] => [
        {
          label: title,
          hint: 'Your table',
          icon: 'open-book',
          act: () => showAdventure({ tab: 'Tables', tableId: id }),
        },
        { label: `Roll on ${title}`, hint: dice, act: () => sendRoll({ type: 'roll/table', tableId: id }) },
      ]),
    ...tablesOf(campaign, rules)
      .filter((table) => canWander(table, rules))
      .map(({ id, title }) => ({
        label: `Wandering table: ${title}`,
        hint: 'Setting',
        act: () => send({ type: 'wandering/set', changes: { tableId: id } }),
      })),
    ...(rules.party.npcs.encounters ? [{ name: ANY_PARTY }, ...rules.party.npcs.encounters.parties] : []).map(
      ({ name }) => ({
        label: name === ANY_PARTY ? name : `${ANY_PARTY}: ${name}`,
        hint: 'Roll',
        words: 'rival adventurers non-player characters',
        act: () => sendRoll({ type: 'roll/npcs', words: name }),
      }),
    ),
    ...rules.exploring.skills
      .filter(({ by }) => by === 'party')
      .map(({ id, label, secret }) => ({
        label: `Roll for the party: ${label}`,
        hint: secret ? 'Secret' : 'Action',
        act: () => sendRoll({ type: 'explore/skill', skillId: id }),
      })),
    ...actions.map((action) => ({ ...action, hint: 'Action' })),
  ];
}
