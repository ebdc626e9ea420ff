import './packs.css';
import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { type ContentKind, entriesOf, ENTRY_SCHEMAS, ENTRY_WORDS, type EntryOf } from '@shared/model/content/content';
import { ownPackName } from '@shared/model/content/pack';
import { name as nameSchema } from '@shared/model/fields';
import { withFormerName } from '@shared/packs/former-name';
import { isForGame } from '@shared/packs/copies';
import { useCampaign, useRules } from '../../state/campaign-store';
import { useDraftState } from '../../state/drafts';
import { showError, showNotice } from '../../state/notices';
import { usePacksView } from '../../state/packs-view';
import { save } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { EditorButtons, focusInvalidField, isControlEnter, useEditorForm } from '../../ui/editor';
import { Choice, type MenuItem } from '../../ui/Menu';
import { TextInput } from '../../ui/form-inputs';
import { SchemaForm } from '../../ui/schema/SchemaForm';
import { EntryContext, EntrySheet } from './EntrySheet';
import { formOf } from './forms';
import { type EntryDraft, checkEntry } from './check-entry';
import { useListedPacks, useSetting } from './listed-packs';

export interface EntryEditing {
  readonly kind: ContentKind;
  /** With an id, it takes the place of the entry that has that id. */
  readonly start: EntryDraft;
  /** Null for the referee's own pack for the open game. */
  readonly packId: string | null;
  /** Whether it is already in that pack. */
  readonly isEdit?: boolean;
}

function EntryEditor(props: EntryEditing): ReactElement {
  const { kind, start, isEdit } = props;
  const word = ENTRY_WORDS[kind];
  const rulesetId = useCampaign((campaign) => campaign.rulesetId);
  const ownName = ownPackName(useRules().name);
  const packs = useListedPacks().filter(({ isGame }) => !isGame);
  const [packId, setPackId] = useState(props.packId);
  // Its pack may have been removed, and the entry changed, since the draft was begun.
  const pack = packs.find(({ key }) => key === packId) ?? packs.find(({ name }) => name === ownName);
  const saved = isEdit ? entriesOf(pack?.content ?? {}, kind).find(({ id }) => id === start.id) : undefined;
  const latest = (saved as EntryDraft | undefined) ?? start;
  const {
    value: draft,
    set: setDraft,
    discard,
    isResumed,
  } = useDraftState(
    {
      name: `entry ${props.packId ?? rulesetId} ${kind} ${start.id ?? `new ${start.name ?? ''}`}`,
      isShared: true,
      isEdit,
      title: ({ name = 'nameless' }) => `${capitalised(word)}: ${name}`,
      opens: { at: 'entry', from: { ...props, start: latest } satisfies EntryEditing },
    },
    latest,
  );
  const setting = useSetting(pack);
  const shown = useDeferredValue(draft);
  const check = useMemo(() => checkEntry(kind, shown, setting), [kind, shown, setting]);
  const { Form, usual } = formOf(kind);
  const [showsAll, setShowsAll] = useState(false);
  const [saving, setSaving] = useState(false);
  const { form, leave } = useEditorForm(discard);

  const change = (changes: object): void => setDraft((old) => ({ ...old, ...changes }));

  const keep = async (): Promise<void> => {
    if (focusInvalidField(form.current, draft.name)) return;
    const { entry: checked, faults } = checkEntry(kind, draft, setting);
    if (!checked) {
      showError(`This ${word} is not finished. What it lacks is listed beside the form.`);
      return;
    }
    setSaving(true);
    const entry = latest.id && latest.name ? withFormerName(kind, checked, latest.name) : checked;
    const replaces = isEdit === true && pack?.key === props.packId;
    const packKey = await save(window.lanthorn.saveEntry({ packId: pack?.key ?? null, kind, entry, replaces }));
    setSaving(false);
    if (packKey === undefined) return;
    usePacksView.setState({ packKey, kind, entryId: entry.id });
    leave();
    const trouble = faults.length > 0 ? ', but stays out of play until it is mended' : '';
    showNotice(`${capitalised(entry.name)} is in ${pack?.name ?? ownName}${trouble}.`);
  };
  const destinations = (): MenuItem[] =>
    [{ key: null, name: ownName }, ...packs.filter((each) => each.name !== ownName && isForGame(each, rulesetId))].map(
      ({ key, name }) => ({ label: name, checked: name === (pack?.name ?? ownName), act: () => setPackId(key) }),
    );
  const title = isEdit ? `Edit ${start.name ?? word}` : start.id ? `Your own ${start.name ?? word}` : `New ${word}`;
  return (
    <Dialog title={title}>
      <div className="workbench form-editor" onKeyDown={(event) => isControlEnter(event) && !saving && void keep()}>
        <div className="stack scroll" ref={form}>
          <div className="entry-name">
            <TextInput
              label="Name"
              schema={nameSchema.optional()}
              value={draft.name}
              onValue={(name) => change({ name })}
            />
            {Form && (
              <Button aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
                Every field
              </Button>
            )}
          </div>
          <EntryContext kind={kind} setting={setting}>
            {Form && !showsAll ? (
              <Form value={draft as EntryOf<ContentKind>} change={change} setting={setting} />
            ) : (
              <SchemaForm
                schema={ENTRY_SCHEMAS[kind]}
                value={draft}
                change={change}
                usual={usual}
                omit={['id', 'name']}
              />
            )}
          </EntryContext>
        </div>
        <section className="monster-page padded scroll" aria-label="Live card" tabIndex={0}>
          <EntrySheet
            kind={kind}
            setting={setting}
            entry={check.entry ?? { ...shown, id: undefined }}
            faults={check.faults}
            faultsTitle={check.entry ? undefined : 'Still to do'}
          />
        </section>
      </div>
      <div className="actions">
        <span className="muted">{isEdit ? `In ${pack?.name ?? ownName}` : 'Goes into'}</span>
        {!isEdit && <Choice text={pack?.name ?? ownName} items={destinations} />}
        <EditorButtons isResumed={isResumed} disabled={saving} onDiscard={leave} onKeep={keep}>
          {isEdit ? 'Keep the changes' : `Add the ${word}`}
        </EditorButtons>
      </div>
    </Dialog>
  );
}

export function editEntry(editing: EntryEditing): void {
  showOverlay(EntryEditor, editing);
}

export function writeEntry(kind: ContentKind, packId: string | null = null): void {
  editEntry({ kind, packId, start: { ...formOf(kind).start } });
}
