import { type ReactElement, useState } from 'react';
import type { Monster } from '@shared/model/content/monster';
import type { Adventure, SoloPlace } from '@shared/model/content/solo-adventure';
import { run } from '../../../state/requests';
import { Button } from '../../../ui/Button';
import { Checkbox } from '../../../ui/Checkbox';
import { Field, Labelled, LabelledField, SearchField } from '../../../ui/Field';
import { useBrowsing } from '../../monsters';
import { Sketch } from '../Sketch';
import { List, MonsterFields, Passage, useMonsters } from './inputs';

const MOST_FOUND = 6;

const edit = (changes: Partial<Adventure>): Promise<unknown> => run({ type: 'solo/edit', changes });

function freshPlace({ places }: Adventure): SoloPlace {
  let number = places.length + 1;
  while (places.some(({ id }) => id === `place-${number}`)) number++;
  return { id: `place-${number}`, name: `Place ${number}`, wandering: '', warded: false, map: [] };
}

function GivenMap({
  place,
  change,
}: {
  place: SoloPlace;
  change: (changes: Partial<SoloPlace>) => unknown;
}): ReactElement {
  const [label, setLabel] = useState('');
  return (
    <details className="solo-given">
      <summary className="muted">The part of its map that the player is given</summary>
      <input
        className="input"
        aria-label="Mark new rooms with"
        placeholder="Mark new rooms with"
        maxLength={12}
        value={label}
        onChange={({ target }) => setLabel(target.value)}
      />
      <Sketch given={[]} shapes={place.map} label={label} onChange={(map) => change({ map })} />
    </details>
  );
}

/** Copies a monster from the library into the adventure, so that its file carries it. */
function CopyMonster({ monsters }: Pick<Adventure, 'monsters'>): ReactElement {
  const { filters, change, shown } = useBrowsing();
  const add = (monster: Monster): void => {
    void edit({ monsters: [...monsters.filter(({ id }) => id !== monster.id), monster] });
    change({ query: '' });
  };
  return (
    <div className="wrap">
      <SearchField label="Find a monster to copy in" value={filters.query} onChange={(query) => change({ query })} />
      {filters.query.trim() !== '' &&
        shown.slice(0, MOST_FOUND).map(({ key, monster, pack }) => (
          <Button key={key} compact onClick={() => add(monster)}>
            {monster.name} <span className="muted">{pack.name}</span>
          </Button>
        ))}
    </div>
  );
}

export function AdventureForm({ adventure }: { adventure: Adventure }): ReactElement {
  const { title, start, introduction, places, wanderers, monsters } = adventure;
  const [first] = useMonsters(adventure);
  return (
    <>
      <header className="row">
        <div className="grow">
          <Labelled text="Title">
            <Field label="Adventure title" value={title} onCommit={(title) => edit({ title })} />
          </Labelled>
        </div>
        <LabelledField className="input short" label="Starts at" value={start} onCommit={(start) => edit({ start })} />
      </header>
      <Passage
        label="Introduction"
        hint="What is read before a character is chosen"
        value={introduction}
        onCommit={(introduction) => edit({ introduction })}
      />
      <List
        title="Places, and their wandering dice"
        each="place"
        items={places}
        fresh={freshPlace(adventure)}
        onChange={(places) => edit({ places })}
      >
        {(place, change, name) => (
          <>
            <Field
              className="input grow"
              label={`Name of ${name}`}
              value={place.name}
              onCommit={(name) => change({ name })}
            />
            <Field
              label={`Wandering dice of ${name}`}
              placeholder="Wandering dice: d12+6"
              value={place.wandering}
              onCommit={(typed) => change({ wandering: typed.trim() })}
            />
            <Checkbox
              className="solo-tick"
              label="Under the wizard’s ward"
              checked={place.warded}
              onChange={(warded) => change({ warded })}
            />
            <GivenMap place={place} change={change} />
          </>
        )}
      </List>
      <List
        title="Wandering monsters: kind, hit points, treasure"
        each="row"
        items={wanderers}
        fresh={first ? { monsterId: first.id, treasure: '' } : null}
        onChange={(wanderers) => edit({ wanderers })}
      >
        {(row, change, name, index) => (
          <>
            <b className="list-mark">{index + 1}</b>
            <MonsterFields adventure={adventure} name={name} value={row} change={change} />
          </>
        )}
      </List>
      <List
        title="Its own monsters"
        each="monster"
        items={monsters}
        fresh={null}
        onChange={(monsters) => edit({ monsters })}
      >
        {({ name }) => name}
      </List>
      <CopyMonster monsters={monsters} />
    </>
  );
}
