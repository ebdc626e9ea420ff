import { type ReactElement, type SyntheticEvent, useMemo, useState } from 'react';
import { specimenOf } from '@shared/model/campaign/encounter';
import { pictureOf } from '@shared/model/campaign/pictures';
import type { Monster } from '@shared/model/content/monster';
import { OWN_PACK_NAME } from '@shared/model/content/pack';
import { bundledNamesakes } from '@shared/packs/bundled';
import { asGuessed } from '@shared/packs/guess/revise';
import { type CatalogueEntry, keyOf, useCatalogue } from '../../../cache/catalogue';
import { campaignNow } from '../../../state/campaign-store';
import { useDraftState } from '../../../state/drafts';
import { showNotice } from '../../../state/notices';
import { save } from '../../../state/requests';
import { showOverlay } from '../../../state/view';
import { Dialog } from '../../../ui/Dialog';
import { EditorButtons, isControlEnter, useEditorForm } from '../../../ui/editor';
import { Choice, type MenuItem } from '../../../ui/Menu';
import { StatCard } from '../StatCard';
import { offerUpdate } from '../UpdateEncounters';
import { useChosen } from '../library';
import { isComplete, MonsterForm } from './MonsterForm';
import { BLANK, applyChanges, draftOf, type MonsterDraft, monsterOf } from './draft';
import { takePicture } from './thumbnail';

interface Props {
  readonly start: MonsterDraft;
  /** The monster that this one is to replace. */
  readonly original?: { readonly packId: string; readonly id: string; readonly name: string };
  /** The monster that this one is a changed copy of. */
  readonly source?: Monster;
}

function MonsterEditor({ start, original, source }: Props): ReactElement {
  const indexedPacks = useCatalogue((catalogue) => catalogue.indexedPacks);
  // The monster may have changed since the draft was begun.
  const latest = useMemo(() => {
    const indexed = indexedPacks.find(({ pack }) => pack.id === original?.packId);
    const entry = indexed?.entries.find(({ monster }) => monster.id === original?.id);
    return entry && draftOf(entry.monster);
  }, [indexedPacks, original]);
  const {
    value: draft,
    set: setDraft,
    discard,
    isResumed,
  } = useDraftState(
    {
      name: `monster ${original ? keyOf(original.packId, original.id) : `new ${start.name}`}`,
      isShared: true,
      isEdit: original !== undefined,
      title: ({ name }) => `Monster: ${name || 'nameless'}`,
      opens: { at: 'monster', from: { start: latest ?? start, original, source } satisfies Props },
    },
    latest ?? start,
  );
  const [packId, setPackId] = useState(original?.packId ?? null);
  const [saving, setSaving] = useState(false);
  const packs = indexedPacks.flatMap(({ pack }) => (pack.bundled ? [] : [pack]));
  const { form, leave } = useEditorForm(discard);

  // Renaming a monster that is already in the library changes no roll.
  const change = (changes: Partial<MonsterDraft>): void =>
    setDraft((old) => (original && 'name' in changes ? { ...old, ...changes } : applyChanges(old, changes)));

  const keep = async (): Promise<void> => {
    if (!isComplete(form.current, draft)) return;
    setSaving(true);
    // Its pack may have been removed since the draft was begun.
    const request = {
      packId: packs.find(({ id }) => id === packId)?.id ?? null,
      replaces: original?.id ?? null,
      monster: monsterOf(draft),
    };
    // A copy that is given a name of its own is another monster, and no correction.
    const corrected = source && [source.name, start.name].includes(draft.name) ? source : undefined;
    const before = latest ? monsterOf(latest) : corrected;
    const saved = await save(window.lanthorn.saveMonster(request));
    setSaving(false);
    if (!saved) return;
    useChosen.setState({ key: keyOf(saved.packId, saved.id), justMade: !original });
    leave();
    showNotice(`${draft.name} is in ${packName}.`);
    if (before) offerUpdate({ before, after: { ...request.monster, id: saved.id } });
  };
  const receive = (event: SyntheticEvent, [file]: FileList): void => {
    if (!file) return;
    // Otherwise the window would import the picture as a map.
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.remove('dropping');
    takePicture(file, change);
  };

  const packName = packs.find(({ id }) => id === packId)?.name ?? OWN_PACK_NAME;
  const destinations = (): MenuItem[] =>
    [{ id: null, name: OWN_PACK_NAME }, ...packs.filter(({ name }) => name !== OWN_PACK_NAME)].map(({ id, name }) => ({
      label: name,
      checked: id === packId,
      act: () => setPackId(id),
    }));
  return (
    <Dialog title={original ? `Edit ${original.name}` : 'New monster'}>
      <div
        className="workbench form-editor"
        onDrop={(event) => receive(event, event.dataTransfer.files)}
        onPaste={(event) => receive(event, event.clipboardData.files)}
        onKeyDown={(event) => isControlEnter(event) && !saving && void keep()}
      >
        <div className="stack scroll" ref={form}>
          <MonsterForm value={draft} change={change} />
        </div>
        <section className="monster-page scroll" aria-label="Live card" tabIndex={0}>
          <StatCard foe={specimenOf(monsterOf({ ...draft, name: draft.name || 'Nameless' }))} />
        </section>
      </div>
      <div className="actions">
        <span className="muted">{original ? `In ${packName}` : 'Goes into'}</span>
        {!original && <Choice text={packName} items={destinations} />}
        <EditorButtons isResumed={isResumed} disabled={saving} onDiscard={leave} onKeep={keep}>
          {original ? 'Keep the changes' : 'Add to the library'}
        </EditorButtons>
      </div>
    </Dialog>
  );
}

/** With null, makes a new monster. */
export function editMonster(entry: CatalogueEntry | null): void {
  const original = entry ? { packId: entry.pack.id, id: entry.monster.id, name: entry.monster.name } : undefined;
  showOverlay(MonsterEditor, { start: entry ? draftOf(entry.monster) : BLANK, original });
}

export function resumeMonster(from: unknown): void {
  showOverlay(MonsterEditor, from as Props);
}

export function copyAndChange(monster: Monster): void {
  const name = `${monster.name.slice(0, 190)} (copy)`;
  const picture = pictureOf(monster, campaignNow().pictures);
  const copy = bundledNamesakes(monster).length > 0 ? asGuessed(monster) : monster;
  showOverlay(MonsterEditor, {
    start: draftOf({ ...copy, name, picture, pictureId: undefined, sourceText: undefined, variantOf: undefined }),
    source: monster,
  });
}
