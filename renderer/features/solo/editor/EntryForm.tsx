import type { ReactElement } from 'react';
import type { Adventure, SoloEntry } from '@shared/model/content/solo-adventure';
import { run, send } from '../../../state/requests';
import { Button } from '../../../ui/Button';
import { Checkbox } from '../../../ui/Checkbox';
import { Field } from '../../../ui/Field';
import { useSolo } from '../actions';
import { List, MonsterFields, Passage, useMonsters } from './inputs';

const MARKS = {
  dark: 'Dark',
  check: 'Wandering check',
  open: 'Can be seen from the air',
  cures: 'Cures disease',
  ending: 'An ending',
} as const;

const SAVES = ['poison', 'wand', 'paralysis', 'breath', 'spell'];

export function EntryForm({ adventure, entry }: { adventure: Adventure; entry: SoloEntry }): ReactElement {
  const { id, title, placeId, text, monster, hazard, finds, choices } = entry;
  const edit = (changes: Partial<SoloEntry>): Promise<unknown> => run({ type: 'solo/edit-entry', id, changes });
  const drop = (without: 'monster' | 'hazard'): Promise<unknown> =>
    run({ type: 'solo/edit-entry', id, changes: {}, without });
  const rename = async (typed: string): Promise<void> => {
    if (await edit({ id: typed })) useSolo.setState({ entryId: typed.trim().toUpperCase() });
  };
  const [firstMonster] = useMonsters(adventure);
  return (
    <>
      <header className="row">
        <Field className="input short" label="Entry number" value={id} onCommit={rename} />
        <Field
          className="input grow"
          label="Entry title"
          placeholder="Title"
          value={title}
          onCommit={(title) => edit({ title })}
        />
        <select
          className="input"
          aria-label="Place"
          value={placeId}
          onChange={({ target }) => void edit({ placeId: target.value })}
        >
          {!adventure.places.some((place) => place.id === placeId) && <option value={placeId}>No place</option>}
          {adventure.places.map((place) => (
            <option key={place.id} value={place.id}>
              {place.name}
            </option>
          ))}
        </select>
        <Button onClick={() => send({ type: 'solo/remove-entry', id })}>Remove</Button>
      </header>
      <Passage
        label="Entry text"
        hint="What the player reads. Give a room’s size and its doors, for the map."
        value={text}
        onCommit={(text) => edit({ text })}
      />
      <div className="wrap">
        {(Object.keys(MARKS) as (keyof typeof MARKS)[]).map((mark) => (
          <Checkbox
            className="solo-tick"
            key={mark}
            label={MARKS[mark]}
            checked={entry[mark]}
            onChange={(on) => edit({ [mark]: on })}
          />
        ))}
      </div>
      <List
        title="Choices"
        each="choice"
        items={choices}
        fresh={{ text: 'Go on', to: adventure.start, needs: '', spends: false }}
        onChange={(choices) => edit({ choices })}
      >
        {(choice, change, name) => (
          <>
            <Field
              className="input grow"
              label={`Words of ${name}`}
              value={choice.text}
              onCommit={(text) => change({ text })}
            />
            <Field
              className="input short"
              label={`Where ${name} leads`}
              value={choice.to}
              onCommit={(to) => change({ to })}
            />
            <Field
              label={`What ${name} needs`}
              placeholder="Item or spell needed"
              value={choice.needs}
              onCommit={(needs) => change({ needs })}
            />
            <Checkbox
              className="solo-tick"
              label="Used up"
              checked={choice.spends}
              onChange={(spends) => change({ spends })}
            />
          </>
        )}
      </List>
      <List
        title="Monster: kind, hit points, treasure"
        each="monster"
        items={monster ? [monster] : []}
        fresh={monster || !firstMonster ? null : { monsterId: firstMonster.id, treasure: '', text: '' }}
        onChange={([monster]) => (monster ? edit({ monster }) : drop('monster'))}
      >
        {(value, change) => (
          <>
            <MonsterFields adventure={adventure} name="the monster" value={value} change={change} />
            <Passage
              label="Monster’s text"
              hint="What is read while it is there"
              value={value.text}
              onCommit={(text) => change({ text })}
            />
          </>
        )}
      </List>
      <List
        title="Things to take"
        each="find"
        items={finds}
        fresh={{ text: '', things: '10 gp' }}
        onChange={(finds) => edit({ finds })}
      >
        {(find, change, name) => (
          <>
            <Field
              className="input grow"
              label={`Things in ${name}`}
              placeholder="30 gp, potion of healing"
              value={find.things}
              onCommit={(things) => change({ things })}
            />
            <Passage
              label={`Text of ${name}`}
              hint="The sentence that is crossed out once they are taken"
              value={find.text}
              onCommit={(text) => change({ text })}
            />
          </>
        )}
      </List>
      <List
        title="Hazard"
        each="hazard"
        items={hazard ? [hazard] : []}
        fresh={hazard ? null : { name: 'A trap', damage: '1d6', save: '' }}
        onChange={([hazard]) => (hazard ? edit({ hazard }) : drop('hazard'))}
      >
        {(value, change) => (
          <>
            <Field
              className="input grow"
              label="Name of the hazard"
              value={value.name}
              onCommit={(name) => change({ name })}
            />
            <Field
              className="input short"
              label="Damage of the hazard"
              value={value.damage}
              onCommit={(damage) => change({ damage })}
            />
            <select
              className="input"
              aria-label="Save against the hazard"
              value={value.save}
              onChange={({ target }) => change({ save: target.value })}
            >
              {[...new Set(['', ...SAVES, value.save])].map((save) => (
                <option key={save} value={save}>
                  {save ? `Save against ${save}` : 'No save'}
                </option>
              ))}
            </select>
          </>
        )}
      </List>
    </>
  );
}
