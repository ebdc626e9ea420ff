import './encounters.css';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { describeGroups, type Encounter } from '@shared/model/campaign/encounter';
import type { Monster } from '@shared/model/content/monster';
import { isNameOf, splitCount, withTypedChoices } from '@shared/packs/search';
import type { CatalogueEntry } from '../../cache/catalogue';
import { useCampaign } from '../../state/campaign-store';
import { addMonsters, createEncounter, currentEncounter, showEncounter } from '../../state/navigation';
import { showOverlay, useView } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { MonsterDialog, MonsterFilters, MonsterList, MonsterSearch, useBrowsing } from '../monsters';
import { DelveDialog, OddsPanel, SuggestDialog } from '../odds';
import { PrintButton } from '../printing';
import { EncounterEditor } from './EncounterEditor';

/** A suggestion is weighed with the usual variant and no leaders, so none may be rolled when it is taken. */
function asWeighed(monster: Monster): Monster {
  return { ...monster, variants: undefined, leaders: undefined };
}

function MonsterPicker({ encounter }: { encounter: Encounter | undefined }): ReactElement {
  const browsing = useBrowsing();
  const { filters, shown, change } = browsing;
  const [chosen, setChosen] = useState<CatalogueEntry>();
  const { count: typed, name } = splitCount(filters.query);
  // Enter adds this one, so a monster that only comes near the typed name has to be chosen.
  const current = chosen ?? (filters.query && shown[0] && isNameOf(shown[0].monster, name) ? shown[0] : undefined);
  const count = typed ?? '1';
  const add = ({ monster }: CatalogueEntry): void =>
    void addMonsters(encounter?.id ?? null, withTypedChoices(monster, name), count);
  const addCurrent = (): void => {
    if (!current) return;
    add(current);
    change({ query: '' });
    setChosen(undefined);
  };
  return (
    <section className="panel" aria-label="Monsters to add">
      <div className="monster-tools wrap">
        <MonsterSearch
          browsing={browsing}
          current={current}
          onCurrent={setChosen}
          onEnter={addCurrent}
          hint=", or “2d4 orcs”"
        />
        <MonsterFilters compact browsing={browsing} keys={['size', 'kind', 'terrain']} />
        <Button
          compact
          title="Build encounters of a chosen danger from the monsters listed"
          onClick={() => showOverlay(SuggestDialog, { monsters: shown.map(({ monster }) => asWeighed(monster)) })}
        >
          Suggest…
        </Button>
      </div>
      <MonsterList
        entries={shown}
        current={current}
        onChoose={({ monster }) => showOverlay(MonsterDialog, { monster })}
        extra={(entry) => (
          <IconButton icon={Plus} label={`Add ${count} ${entry.monster.name}`} onClick={() => add(entry)} />
        )}
      />
    </section>
  );
}

function EncounterList({ current }: { current: Encounter | undefined }): ReactElement {
  const encounters = Object.values(useCampaign((campaign) => campaign.encounters));
  return (
    <section className="panel encounter-list" aria-label="Encounters">
      <div className="section-head" style={{ minHeight: 42 }}>
        <h2 className="caption grow clip">Encounters</h2>
        <Button compact title="The odds of room after room, without rest" onClick={() => showOverlay(DelveDialog, {})}>
          Room by room…
        </Button>
        <PrintButton compact encounterIds={encounters.map(({ id }) => id)} />
        <IconButton icon={Plus} label="New encounter" onClick={() => void createEncounter()} />
      </div>
      <ul className="scroll">
        {encounters.map((encounter) => (
          <li
            key={encounter.id}
            className={classes('list-row', encounter === current && 'selected')}
            style={{ minHeight: 32 }}
          >
            <button
              type="button"
              className="grow row"
              aria-current={encounter === current}
              onClick={() => showEncounter(encounter.id)}
            >
              <span className="clip" style={{ flex: 'none', maxWidth: '70%' }}>
                {encounter.name}
              </span>
              <span className="muted small clip grow" style={{ textAlign: 'right' }}>
                {describeGroups(encounter)}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function EncountersView(): ReactElement {
  const id = useView(({ encounterId }) => encounterId);
  const encounter = useCampaign((campaign) => currentEncounter(campaign, id));
  return (
    <main className="place encounters-view">
      <MonsterPicker encounter={encounter} />
      <section className="panel" aria-label="Encounter">
        {encounter ? (
          <EncounterEditor key={encounter.id} encounter={encounter} />
        ) : (
          <div className="empty">
            <h2 className="title">No encounters yet</h2>
            <p>Press + beside a monster, or type “2d4 orcs” in the search and press Enter.</p>
          </div>
        )}
      </section>
      <div className="column">
        <EncounterList current={encounter} />
        {encounter && <OddsPanel encounter={encounter} />}
      </div>
    </main>
  );
}
