import './party.css';
import { type ReactElement, useState } from 'react';
import { explainRefusal } from '@shared/base/refusals';
import { seededDice } from '@shared/dice/source';
import { pickSome, rolled } from '@shared/engine/party/chance';
import { classesIn, findClass, findRace, highestStartingLevel, objectionsTo } from '@shared/engine/party/classes';
import { alignmentsFor, bestClassFor, characterFromDraft, weaponsFor } from '@shared/engine/party/draft';
import { adjustedFor, pointObjections } from '@shared/engine/party/scores';
import { castingsOf, spellsOfLevel } from '@shared/engine/party/spellbook';
import { type CharacterOptions, particularsSchema } from '@shared/model/campaign/party';
import { NO_LIMIT } from '@shared/model/content/race';
import type { Scores } from '@shared/rules/api/classes';
import type { PartyRules } from '@shared/rules/api/party';
import { useRules } from '../../state/campaign-store';
import { useDraftState } from '../../state/drafts';
import { showError } from '../../state/notices';
import { showParty } from '../../state/party-view';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog } from '../../ui/Dialog';
import { asNumber, Field, Labelled } from '../../ui/Field';
import { AbilityRolls, rollAbilities } from './AbilityRolls';
import { CharacterOptionsForm } from './CharacterOptionsForm';
import { RaceAndClassPicker } from './RaceAndClassPicker';
import { freshDice, freshSeed, Objections, OwnDice, runWithDice, Select, SpellChoice, splitList } from './choices';

function suggestSkills({ creation: { skills } }: PartyRules): { text: string; why: string } {
  if (!skills) return { text: '', why: '' };
  const dice = freshDice();
  const { total, why } = rolled(dice, skills.count);
  return { text: pickSome(dice, skills.examples, total).join(', '), why };
}

interface CharacterDraft {
  readonly rolls: ReturnType<typeof rollAbilities>;
  readonly suggested: ReturnType<typeof suggestSkills>;
  readonly chosen: Record<
    'name' | 'player' | 'race' | 'classId' | 'alignment' | 'weapon' | 'skills' | 'languages' | 'faces',
    string
  > & { level: number; shops: boolean };
  readonly book: string[] | null;
  readonly cantrips?: string[];
  readonly seed: number;
  readonly particulars: CharacterOptions;
}

function newDraft(party: PartyRules): CharacterDraft {
  const suggested = suggestSkills(party);
  const chosen = {
    name: '',
    player: '',
    race: party.index.commonRace.id,
    classId: '',
    alignment: '',
    weapon: '',
    level: 1,
    skills: suggested.text,
    languages: '',
    faces: '',
    shops: false,
  };
  return { rolls: rollAbilities(party), suggested, chosen, book: null, seed: freshSeed(), particulars: {} };
}

/** Every step starts out filled, so the character can be accepted at any point. */
export function CreateDialog(): ReactElement {
  const { party, spells, sheet } = useRules();
  const { creation } = party;
  const [start] = useState(() => newDraft(party));
  const { value, set, discard, isResumed } = useDraftState(
    {
      name: 'character',
      title: ({ chosen }) => `Character: ${chosen.name || 'nameless'}`,
      opens: { at: 'character' },
    },
    start,
  );
  const { rolls, suggested, chosen, book, seed, particulars } = value;
  const change = (changes: Partial<CharacterDraft>): void => set((before) => ({ ...before, ...changes }));
  const choose = (changes: Partial<CharacterDraft['chosen']>): void =>
    set((before) => ({ ...before, chosen: { ...before.chosen, ...changes } }));
  const abilities: Scores = Object.fromEntries(rolls.map((each) => [each.ability, each.total]));
  const { shops } = chosen;
  // A house rule may have taken a race or a class away since the draft was begun.
  const race = findRace(party, chosen.race) ? chosen.race : start.chosen.race;
  const isOffered = chosen.classId.split('/').every((id) => findClass(party.classes, id));
  const classId = isOffered ? chosen.classId : bestClassFor(party, abilities, race);
  const classes = classesIn(party, classId);
  const weapons = weaponsFor(classes);
  const weapon = weapons.includes(chosen.weapon) ? chosen.weapon : weapons[0];
  const allowed = alignmentsFor(party, classId);
  const alignment = chosen.alignment || (allowed.includes('neutral') ? 'neutral' : (allowed[0] ?? ''));
  const top = highestStartingLevel(party, { race, classId, abilities: adjustedFor(findRace(party, race), abilities) });
  const level = Math.min(top, chosen.level);
  const draft = { race, classId, alignment, level, abilities, weapon, particulars, seed };
  const dice = seededDice(seed);
  const { character } = characterFromDraft(party, { dice, rollerDice: dice }, draft);
  const bookCasters = castingsOf(party.classes, character).filter(({ rule, slots }) => rule.book && slots.length > 0);
  const bookChoices = bookCasters.map(({ rule }) => {
    const study = rule.study?.(character);
    return { listed: spellsOfLevel(spells, rule, 1), room: study?.chosen ?? rule.book ?? 0, chance: study?.chance };
  });
  const firstSpells = bookChoices.flatMap(({ listed }) => listed);
  const usual = bookChoices.flatMap(({ listed, room }) => listed.slice(0, room).map(({ id }) => id));
  const known = book?.filter((id) => firstSpells.some((spell) => spell.id === id)) ?? usual;
  const cantripChoices = bookCasters.flatMap(({ rule }) =>
    rule.cantrips ? { listed: spellsOfLevel(spells, rule, 0), room: rule.cantrips(character) } : [],
  );
  const allCantrips = cantripChoices.flatMap(({ listed }) => listed);
  const usualCantrips = cantripChoices.flatMap(({ listed, room }) => listed.slice(0, room).map(({ id }) => id));
  const cantrips = value.cantrips?.filter((id) => allCantrips.some((spell) => spell.id === id)) ?? usualCantrips;
  const extraLanguages = creation.languages?.extra(character) ?? 0;
  const literacy = classes[0]?.literacy;
  const purse = creation.money ?? classes.flatMap(({ money }) => money ?? []).join(' or ');
  const create = async (): Promise<void> => {
    const done = await runWithDice(
      {
        type: 'party/create',
        name: chosen.name.trim() || undefined,
        player: chosen.player,
        ...{ ...draft, known: [...known, ...cantrips], shops },
        skills: splitList(chosen.skills),
        languages: extraLanguages > 0 && chosen.languages.trim() ? splitList(chosen.languages) : undefined,
        working: [
          ...rolls.map(
            ({ ability, total, why }) =>
              `${ability.toUpperCase()} ${why || `${total}, ${creation.points ? 'bought' : 'typed'}`}`,
          ),
          ...(suggested.why ? [`skills ${suggested.why}`] : []),
        ],
      },
      chosen.faces,
    );
    if (!done) return;
    discard();
    closeOverlay();
    showParty('Sheet', done.created);
  };
  const text = (label: string, key: 'name' | 'player' | 'skills' | 'languages', placeholder = ''): ReactElement => (
    <Labelled text={label}>
      <input
        className="input"
        placeholder={placeholder}
        value={chosen[key]}
        onChange={({ target }) => choose({ [key]: target.value })}
      />
    </Labelled>
  );
  return (
    <Dialog title="A new character" wide>
      <div className="creation">
        <div className="stack">
          <h3 className="caption">1 · Abilities</h3>
          <AbilityRolls
            rolls={rolls}
            adjustments={findRace(party, race)?.adjustments}
            onChange={(next) => change({ rolls: next })}
          />
          <h3 className="caption">2 · Race and class</h3>
          <RaceAndClassPicker character={character} onChange={choose} />
        </div>
        <div className="stack">
          <h3 className="caption">3 · Who they are</h3>
          <div className="field-row">
            {text('Name', 'name', 'Rolled if empty')}
            {text('Player', 'player')}
          </div>
          <div className="field-row">
            <Select
              label="Alignment"
              value={alignment}
              options={party.alignments}
              onChange={(value) => choose({ alignment: value })}
            />
            <Select
              label="Weapon"
              value={weapon ?? ''}
              options={weapons}
              onChange={(value) => choose({ weapon: value })}
            />
            <Labelled text={top < NO_LIMIT ? `Level, to ${Math.min(top, sheet.topLevel)}` : 'Level'}>
              <Field
                label="Level"
                value={level}
                onCommit={asNumber((value) => choose({ level: Math.min(top, Math.max(1, value)) }))}
              />
            </Labelled>
          </div>
          <OwnDice value={chosen.faces} onChange={(faces) => choose({ faces })} />
          {creation.skills && text(creation.skills.label ?? `Good at: ${suggested.why}`, 'skills')}
          {extraLanguages > 0 &&
            text(
              `${extraLanguages} more beside ${findRace(party, race)?.languages.join(', ') ?? ''}`,
              'languages',
              'Languages, rolled if empty',
            )}
          <CharacterOptionsForm
            character={character}
            onChange={(changes) => {
              const { error } = particularsSchema.safeParse(changes);
              if (error) showError(explainRefusal(error));
              else change({ particulars: { ...particulars, ...changes } });
            }}
          />
          {firstSpells.length > 0 && (
            <>
              <h3 className="caption">
                4 · Spell book: {known.length} of {usual.length}
                {bookChoices[0]?.chance !== undefined && `, and ${bookChoices[0].chance}% for each other`}
              </h3>
              <SpellChoice spells={firstSpells} chosen={known} onChange={(ids) => change({ book: ids })} />
            </>
          )}
          {allCantrips.length > 0 && (
            <>
              <h3 className="caption">
                Cantrips: {cantrips.length} of {usualCantrips.length}
              </h3>
              <SpellChoice spells={allCantrips} chosen={cantrips} onChange={(ids) => change({ cantrips: ids })} />
            </>
          )}
          <p className="muted small">
            Rolled on creation: hit points{purse && `, ${purse} coins`}
            {literacy !== undefined && `, and literacy (${literacy}% in each language)`}. Starts with{' '}
            {[weapon ?? [], ...new Set(classes.flatMap(({ kit }) => kit)), creation.kit].flat().join(', ')}.{' '}
            {creation.filledIn}
          </p>
        </div>
        <footer className="row">
          <div className="grow">
            <Objections
              of={[
                ...(creation.points ? pointObjections(creation.points, abilities) : []),
                ...objectionsTo(party, character),
              ]}
            />
          </div>
          {classes.some(({ shopping }) => shopping) && (
            <Checkbox checked={shops} onChange={(checked) => choose({ shops: checked })} label="Buy the usual gear" />
          )}
          {isResumed && value !== start && <Button onClick={discard}>Start again</Button>}
          <Button look="primary" onClick={() => void create()}>
            Create the character
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
