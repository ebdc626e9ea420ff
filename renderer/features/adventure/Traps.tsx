import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { describeEffect } from '@shared/engine/effects/describe';
import { ableParty, oddsFor, skillAgainst } from '@shared/engine/exploring/skills';
import { trapEffectOf, TRAP_TAGS } from '@shared/engine/exploring/traps';
import type { Room, Trap } from '@shared/model/campaign/adventure';
import type { Id } from '@shared/model/fields';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { campaignNow, useRules } from '../../state/campaign-store';
import { run, send, sendRoll } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Field, LabelledField } from '../../ui/Field';
import { toggled } from '../../ui/lists';
import { Choice, type MenuItem, OneOf } from '../../ui/Menu';

type Edit = (changes: Partial<Trap>) => unknown;

const STATES = (['hidden', 'found', 'disarmed', 'sprung'] as const).map(
  (state) => [state, capitalised(state)] as const,
);
const SAVES = [
  [null, 'No save'],
  ['negates', 'A save avoids it'],
  ['half', 'A save halves it'],
] as const;

function disarmItems(rules: Ruleset, id: Id, trap: Trap): MenuItem[] {
  const campaign = campaignNow();
  const items = ableParty(campaign.characters, rules).flatMap((character): MenuItem[] => {
    const odds = oddsFor(campaign, skillAgainst(rules, 'remove-traps', trap), character);
    const act = (): void => sendRoll({ type: 'trap/disarm', id, trapId: trap.id, ids: [character.id] });
    return odds ? [{ label: character.name, hint: odds.text, act }] : [];
  });
  return items.length > 0 ? items : [{ heading: 'Nobody here has the skill' }];
}

function springItems(rules: Ruleset, id: Id, trap: Trap): MenuItem[] {
  const spring = (ids: Id[] | null) => (): void => sendRoll({ type: 'trap/spring', id, trapId: trap.id, ids });
  const party = ableParty(campaignNow().characters, rules);
  const saveRequest = { name: trap.name, tags: trap.tags, source: null, bonus: 0 };
  return [
    ...party.map((character) => ({
      label: character.name,
      hint: trap.save ? rules.combat.describeSave(character, saveRequest) : undefined,
      act: spring([character.id]),
    })),
    'line',
    { label: 'The front two', disabled: party.length < 2, act: spring(party.slice(0, 2).map((each) => each.id)) },
    { label: 'Everyone', act: spring(null) },
  ];
}

function TrapForm({ trap, edit }: { trap: Trap; edit: Edit }): ReactElement {
  const field = (key: 'damage' | 'condition' | 'rounds', label: string, placeholder: string): ReactElement => (
    <LabelledField
      label={label}
      placeholder={placeholder}
      value={trap[key] ?? ''}
      onCommit={(text) => edit({ [key]: text.trim() || null })}
    />
  );

  return (
    <>
      <div className="trap-fields">
        {field('damage', 'Damage', 'none')}
        {field('condition', 'Condition', 'none')}
        {field('rounds', 'Rounds', 'until removed')}
      </div>
      <div className="wrap">
        <OneOf compact options={SAVES} value={trap.save} onValue={(save) => edit({ save })} />
        <Choice
          compact
          text={`Kind: ${trap.tags.join(', ') || 'a plain blow'}`}
          items={() =>
            TRAP_TAGS.map((tag) => ({
              label: capitalised(tag),
              checked: trap.tags.includes(tag),
              act: () => edit({ tags: toggled(trap.tags, tag) }),
            }))
          }
        />
        {trap.condition && trap.rounds && trap.damage && (
          <Checkbox
            className="small"
            label="The damage comes when the condition ends"
            checked={trap.delayed}
            onChange={(checked) => edit({ delayed: checked })}
          />
        )}
      </div>
    </>
  );
}

function TrapCard({ id, trap }: { id: Id; trap: Trap }): ReactElement {
  const rules = useRules();
  const [editing, setEditing] = useState(trap.damage === null && trap.condition === null);
  const edit: Edit = (changes) => run({ type: 'trap/edit', id, trapId: trap.id, changes });
  return (
    <li className="stack room-card" aria-label={trap.name}>
      <div className="row">
        <Field label="Trap name" className="inline grow" value={trap.name} onCommit={(name) => edit({ name })} />
        <OneOf compact options={STATES} value={trap.state} onValue={(state) => edit({ state })} />
        <Choice compact text="Disarm" items={() => disarmItems(rules, id, trap)} />
        <Choice compact text="Spring" items={() => springItems(rules, id, trap)} />
      </div>
      <div className="row">
        <p className="muted small grow">{describeEffect(trapEffectOf(trap)) || 'It does no harm.'}</p>
        <IconButton
          icon={Pencil}
          look="quiet"
          label="Edit the trap"
          aria-pressed={editing}
          onClick={() => setEditing(!editing)}
        />
        <IconButton
          icon={Trash2}
          look="quiet"
          label="Remove the trap"
          onClick={() => send({ type: 'trap/remove', id, trapId: trap.id })}
        />
      </div>
      {editing && <TrapForm trap={trap} edit={edit} />}
    </li>
  );
}

export function Traps({ room: { id, traps } }: { room: Room }): ReactElement {
  const { exploring } = useRules();
  const kinds = (): MenuItem[] =>
    [...exploring.traps, { name: 'A trap of your own' }].map((trap) => ({
      label: trap.name,
      act: () => send({ type: 'trap/add', id, trap }),
    }));
  return (
    <section className="stack" aria-label="Traps">
      <div className="row">
        <h3 className="caption grow">Traps</h3>
        <Button compact onClick={() => sendRoll({ type: 'trap/search', id })}>
          Search for traps
        </Button>
        <Choice compact text="Add a trap" items={kinds} />
      </div>
      {traps.length > 0 && (
        <ul className="stack">
          {traps.map((trap) => (
            <TrapCard key={trap.id} id={id} trap={trap} />
          ))}
        </ul>
      )}
    </section>
  );
}
