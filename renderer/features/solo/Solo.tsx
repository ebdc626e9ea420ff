import './solo.css';
import { type ReactElement, useMemo } from 'react';
import type { SoloBook } from '@shared/model/campaign/solo';
import { openBook, soloStateOf } from '@shared/solo/play';
import { campaignNow, useCampaign, useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Choice, type MenuItem } from '../../ui/Menu';
import { EntryPage } from './EntryPage';
import { HeroCard } from './HeroCard';
import { Heroes } from './Heroes';
import { MapAndJournal } from './MapAndJournal';
import { SoloElsewhere } from './SoloElsewhere';
import { addBundled, exportAdventure, importAdventure, useSolo, writeAdventure } from './actions';
import { Editor } from './editor/Editor';

function menuOf(book: SoloBook, bundled: string): MenuItem[] {
  return [
    ...Object.values(campaignNow().soloBooks).map(({ id, adventure }) => ({
      label: adventure.title,
      checked: id === book.id,
      act: () => send({ type: 'solo/open', id }),
    })),
    'line',
    { label: 'Write a new adventure', act: writeAdventure },
    { label: `Add a fresh copy of ${bundled}`, act: addBundled },
    { label: 'Import from a file', act: () => void importAdventure() },
    { label: 'Export to a file', act: () => void exportAdventure() },
    'line',
    { label: 'Leave, and choose another character', disabled: !book.run, act: () => send({ type: 'solo/withdraw' }) },
    { label: 'Restore what was taken, and clear the dead', act: () => send({ type: 'solo/restore' }) },
    { label: 'Remove this adventure', act: () => send({ type: 'solo/remove' }) },
  ];
}

/** The adventure's menu and its edit button, shown beside the tabs. */
export function SoloBar(): ReactElement | null {
  const book = useCampaign((campaign) => (campaign.isSoloGame ? openBook(campaign) : undefined));
  const { solo } = useRules();
  const editing = useSolo((view) => view.editing);
  if (!book || !solo) return null;
  return (
    <div className="row solo-bar">
      <Choice text={book.adventure.title} items={() => menuOf(book, solo.adventure.title)} />
      <Button onClick={() => useSolo.setState({ editing: !editing, entryId: book.run?.entryId ?? null })}>
        {editing ? 'Play' : 'Edit entries'}
      </Button>
    </div>
  );
}

export function Solo(): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const { solo } = useRules();
  const editing = useSolo((view) => view.editing);
  const state = useMemo(() => soloStateOf(campaign), [campaign]);
  const book = openBook(campaign);
  if (!campaign.isSoloGame) return <SoloElsewhere />;
  if (!book) {
    return (
      <section className="panel grow" aria-label="Solo play">
        <div className="empty">
          <Icon name="old-lantern" size={44} />
          <h2 className="title">Play alone</h2>
          <p>Read an entry and make a choice. Lanthorn referees, and remembers what each character leaves behind.</p>
          <Button look="primary" onClick={addBundled}>
            Play {solo?.adventure.title}
          </Button>
          <div className="row">
            <Button onClick={writeAdventure}>Write an adventure</Button>
            <Button onClick={() => void importAdventure()}>Import one</Button>
          </div>
        </div>
      </section>
    );
  }
  if (editing) return <Editor adventure={book.adventure} />;
  if (!state) return <Heroes book={book} />;
  return (
    <div className="solo-play">
      <HeroCard state={state} />
      <EntryPage state={state} />
      <MapAndJournal state={state} />
    </div>
  );
}
