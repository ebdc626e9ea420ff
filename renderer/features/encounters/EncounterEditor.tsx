import { Ellipsis } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { counted, grouped } from '@shared/base/words';
import { livingParty } from '@shared/engine/combat/lineup';
import { experienceIn } from '@shared/engine/combat/rolls-needed';
import { SIDES } from '@shared/engine/combat/surprise';
import { placeOf } from '@shared/engine/exploring/rooms';
import { centreOf } from '@shared/engine/map/grid';
import { PAPERS } from '@shared/ipc/fields';
import { describeAmbush, type Encounter, foesOf } from '@shared/model/campaign/encounter';
import { useCampaign, useRules } from '../../state/campaign-store';
import { NAME_FIELD, runEncounter, showEncounter } from '../../state/navigation';
import { run, send } from '../../state/requests';
import { showOverlay, useView } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { asNumber, Field } from '../../ui/Field';
import { Choice, Menu, type MenuItem } from '../../ui/Menu';
import { ProseField } from '../../ui/ProseField';
import { RollsNeeded } from '../../ui/RollsNeeded';
import { RollTreasure, treasureTypesIn } from '../items';
import { NpcDialog } from '../party';
import { exportEncounter } from './actions';
import { ambushItems } from './ambush';
import { GroupEditor } from './GroupEditor';

type Edit = (changes: Partial<Encounter>) => Promise<unknown>;

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="stack">
      <h3 className="caption">{title}</h3>
      {children}
    </section>
  );
}

function OpeningEditor({ encounter, edit }: { encounter: Encounter; edit: Edit }): ReactElement {
  const { combat } = useRules();
  const maps = useCampaign((campaign) => campaign.maps);
  const { opening, place } = encounter;
  const chances = combat.surpriseChances(opening, foesOf(encounter));
  const room = useCampaign(({ rooms }) => Object.values(rooms).find(({ encounterId }) => encounterId === encounter.id));
  const unplaced = room && placeOf({ maps }, room) ? `In room ${room.number}` : 'No map';
  const mapChoices = (): MenuItem[] => [
    { label: unplaced, checked: place === null, act: () => void edit({ place: null }) },
    ...Object.values(maps).map((map) => ({
      label: map.name,
      checked: place?.mapId === map.id,
      act: () => void (place?.mapId === map.id || edit({ place: { mapId: map.id, ...centreOf(map) } })),
    })),
    'line',
    {
      label: place ? 'Move its marker in Map' : 'Add a map in Map',
      act: () => useView.setState({ place: 'Map', mapId: place?.mapId ?? null }),
    },
  ];
  return (
    <div className="wrap">
      <Choice
        text={describeAmbush(opening.ambush)}
        items={() => ambushItems(opening, (chosen) => void edit({ opening: chosen }))}
      />
      <Choice text={maps[place?.mapId ?? '']?.name ?? unplaced} items={mapChoices} />
      <span className="muted small">
        Surprised on a d{combat.surpriseDie}:
        {SIDES.map((side) => (
          <label key={side}>
            {' '}
            {side}
            <Field
              className="inline snug next"
              label={`Chance that the ${side} ${side === 'party' ? 'is' : 'are'} surprised`}
              style={{ textAlign: 'center' }}
              value={chances[side]}
              onCommit={asNumber((chance) =>
                edit({ opening: { ...opening, chances: { ...opening.chances, [side]: chance } } }),
              )}
            />
          </label>
        ))}
      </span>
    </div>
  );
}

export function EncounterEditor({ encounter }: { encounter: Encounter }): ReactElement {
  const rules = useRules();
  const party = livingParty(
    rules,
    useCampaign(({ characters }) => characters),
  );
  const { id, name, readAloud, notes, treasure, groups } = encounter;
  const edit: Edit = (changes) => run({ type: 'encounter/edit', id, changes });
  const xp = experienceIn(rules, encounter);
  const hoardTypes = [...new Set(treasureTypesIn(groups, rules.items).map(({ types }) => types))].join(', ');
  const more = (): MenuItem[] => [
    ...PAPERS.map((paper) => ({ label: `Export on ${paper}…`, act: () => void exportEncounter(id, paper) })),
    'line',
    { label: 'Add a non-player character…', act: () => showOverlay(NpcDialog, { encounterId: id }) },
    {
      label: 'Duplicate',
      act: () =>
        void run({ type: 'encounter/duplicate', id }).then((done) => done?.created && showEncounter(done.created)),
    },
    { label: 'Delete', act: () => send({ type: 'encounter/remove', id }) },
  ];
  return (
    <div className="editor stack scroll">
      <header>
        <div className="row">
          <Field
            id={NAME_FIELD}
            className="inline title grow"
            label="Encounter name"
            value={name}
            onCommit={(text) => edit({ name: text })}
          />
          <Menu items={more}>
            <IconButton icon={Ellipsis} look="quiet" label="Encounter menu" />
          </Menu>
          <Button onClick={() => void exportEncounter(id)}>Export PDF</Button>
          <Button look="primary" onClick={() => runEncounter(id)}>
            Run
          </Button>
        </div>
        <p className="muted">
          {counted(foesOf(encounter).length, 'creature')}
          {xp > 0 && ` · ${grouped(xp)} XP`}
        </p>
      </header>
      <ProseField
        className="read-aloud"
        label="Read-aloud text"
        placeholder="What the players see, to read aloud…"
        value={readAloud}
        onCommit={(text) => edit({ readAloud: text })}
      />
      <Section title="Monsters">
        {groups.length === 0 && (
          <p className="muted">Press + beside a monster, or type “2d4 orcs” in the search and press Enter.</p>
        )}
        {groups.length > 0 && (
          <ul className="groups">
            {groups.map((group) => (
              <GroupEditor key={group.id} id={id} group={group} />
            ))}
          </ul>
        )}
      </Section>
      <Section title="Opening">
        <OpeningEditor encounter={encounter} edit={edit} />
      </Section>
      <Section title="Treasure">
        <ProseField
          label="Treasure"
          placeholder="Coins, gems, magic…"
          value={treasure}
          onCommit={(text) => edit({ treasure: text })}
        />
        {hoardTypes && (
          <div>
            <RollTreasure types={hoardTypes} name={name} />
          </div>
        )}
      </Section>
      {groups.length > 0 && (
        <Section title="Rolls needed">
          {party.length > 0 ? (
            <div className="needed" tabIndex={0}>
              <RollsNeeded rules={rules} encounter={encounter} party={party} />
            </div>
          ) : (
            <p className="muted">Add characters in Party to see what each side needs to roll.</p>
          )}
        </Section>
      )}
      <Section title="Secret notes">
        <ProseField
          label="Secret notes"
          placeholder="Tactics, traps, what they know. Dice become buttons."
          value={notes}
          onCommit={(text) => edit({ notes: text })}
        />
      </Section>
    </div>
  );
}
