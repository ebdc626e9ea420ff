import './exploring.css';
import { type ReactElement, useState } from 'react';
import { capitalised, signed } from '@shared/base/words';
import { keyedRooms, roomTitle } from '@shared/engine/exploring/rooms';
import { ableParty, oddsFor } from '@shared/engine/exploring/skills';
import type { Character } from '@shared/model/campaign/creature';
import type { Skill } from '@shared/rules/api/exploring';
import type { Ruling } from '@shared/rules/api/combat';
import { campaignNow, useCampaign, useRules } from '../../state/campaign-store';
import { run, send, sendRoll } from '../../state/requests';
import { Button, Rollable } from '../../ui/Button';
import { asNumber, Field } from '../../ui/Field';
import { Choice, type MenuItem } from '../../ui/Menu';
import { SkillGrid } from './SkillGrid';

const BONUSES = [4, 2, 1, -1, -2, -4];

function PartyLocation(): ReactElement {
  const { roomId, spot } = useCampaign(({ here }) => here);
  const rooms = useCampaign((campaign) => campaign.rooms);
  const room = rooms[roomId ?? ''];
  const items = (): MenuItem[] => [
    { label: 'Not in a numbered room', checked: !room, act: () => send({ type: 'explore/leave' }) },
    ...keyedRooms(rooms).map((each) => ({
      label: roomTitle(each),
      checked: each === room,
      act: () => send({ type: 'room/enter', id: each.id }),
    })),
  ];
  return (
    <div className="whereabouts">
      <Choice compact text={room ? roomTitle(room) : 'Which room?'} items={items} />
      <Field
        label="The spot being searched"
        title="Some skills may be tried only once on each door, chest or wall"
        placeholder="Searching what?"
        value={spot}
        onCommit={(text) => run({ type: 'explore/name-spot', spot: text })}
      />
    </div>
  );
}

function SkillBonuses({ character }: { character: Character }): ReactElement[] {
  const { exploring, combat } = useRules();
  return exploring.skillBonusesOf(character).map(({ name }, index) => (
    <Choice
      key={index}
      compact
      text={`${character.name}: ${name}`}
      items={() =>
        combat.checksOf(character).map(({ id: check, label }) => ({
          label,
          act: () => sendRoll({ type: 'explore/knack', id: character.id, skillBonus: name, check }),
        }))
      }
    />
  ));
}

function nameOf({ bonus, edge }: Ruling): string {
  return edge ? capitalised(edge) : bonus ? signed(bonus) : 'No modifier';
}

/** Rolls for the whole party, each in one press. `brief` leaves out what another panel shows. */
export function Exploring({ brief }: { brief?: boolean }): ReactElement {
  const rules = useRules();
  const party = ableParty(
    useCampaign(({ characters }) => characters),
    rules,
  );
  const [ruling, setRuling] = useState<Ruling>({});
  const [percent, setPercent] = useState('50');
  const [first] = party;
  if (!first)
    return <p className="muted small">Secret rolls need somebody on their feet. Characters are added in Party.</p>;

  // A ruling is for one roll only.
  const takeRuling = (): Ruling => {
    setRuling({});
    return ruling;
  };
  const rulings: Ruling[] = [
    {},
    { edge: 'advantage' },
    { edge: 'disadvantage' },
    ...BONUSES.map((bonus) => ({ bonus })),
  ];
  const { skills, skillBonusesOf, reactionTableId } = rules.exploring;
  const oddsOfAll = (skill: Skill): string =>
    party
      .map((character) => `${character.name} ${oddsFor(campaignNow(), skill, character)?.text ?? 'cannot'}`)
      .join(', ');
  return (
    <div className="stack exploring">
      <PartyLocation />
      <div className="wrap" role="group" aria-label="The whole party">
        {skills
          .filter(({ by }) => by === 'party')
          .map((skill) => (
            <Button
              key={skill.id}
              compact
              title={oddsOfAll(skill)}
              onClick={() => sendRoll({ type: 'explore/skill', skillId: skill.id, ruling: takeRuling() })}
            >
              {skill.label}
            </Button>
          ))}
        {reactionTableId && (
          <Button compact onClick={() => sendRoll({ type: 'roll/table', tableId: reactionTableId })}>
            Monsters’ reaction
          </Button>
        )}
      </div>
      <div className="wrap party-checks small" role="group" aria-label="A secret roll for everyone">
        <span className="muted">Roll for everyone:</span>
        {rules.combat.checksOf(first).map(({ id: check, label }) => (
          <Rollable
            key={check}
            title={`${label} for everyone, in secret`}
            onClick={() => sendRoll({ type: 'explore/check', check, ruling: takeRuling() })}
          >
            {label}
          </Rollable>
        ))}
      </div>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          asNumber((chance) => sendRoll({ type: 'explore/percent', percent: chance }))(percent);
        }}
      >
        <Choice
          compact
          text={nameOf(ruling)}
          items={() =>
            rulings.map((each) => ({
              label: nameOf(each),
              checked: nameOf(each) === nameOf(ruling),
              act: () => setRuling(each),
            }))
          }
        />
        <span className="grow" />
        <input
          className="input number"
          aria-label="Percent chance"
          value={percent}
          onChange={({ target }) => setPercent(target.value)}
        />
        <Button compact type="submit" title="Roll d100 in secret, against this chance">
          % chance: roll
        </Button>
      </form>
      <SkillGrid
        skills={skills.filter(({ by, tableId }) => by === 'one' && !(brief && tableId))}
        takeRuling={takeRuling}
      />
      {party.some((character) => skillBonusesOf(character).length > 0) && (
        <details>
          <summary className="muted small">Use a character’s own skill…</summary>
          <div className="wrap">
            {party.map((character) => (
              <SkillBonuses key={character.id} character={character} />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
