import './house.css';
import { printedRulesOf } from '@shared/rules/registry';
import type { ComponentType, ReactElement } from 'react';
import { explainRefusal } from '@shared/base/refusals';
import {
  keyOf,
  ofKind,
  type OwnRule,
  type OwnRuleKind,
  ownRuleSchema,
  RULE_SCHEMAS,
  type RuleOf,
} from '@shared/model/campaign/own-rules';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { describeRule, KIND_NAMES } from '@shared/rules/house/describe';
import { faultOf } from '@shared/rules/house/faults';
import { campaignNow, useCampaign } from '../../../state/campaign-store';
import { useDraftState } from '../../../state/drafts';
import { showOverlay } from '../../../state/view';
import { Dialog } from '../../../ui/Dialog';
import { EditorButtons, focusInvalidField, isControlEnter, useEditorForm } from '../../../ui/editor';
import { bindFields, CheckboxInput, TextInput } from '../../../ui/form-inputs';
import { OwnItemForm, SpellForm } from './AdditionForms';
import { ClassForm } from './ClassForm';
import { CriticalForm, DeathForm, FumbleForm, InitiativeForm, ModifierForm } from './FightForms';
import { TableForm } from './TableForm';
import { proposeChange } from './actions';
import { editOf, type FormProps, startOf } from './forms';

const FORMS: { [Each in OwnRuleKind]: ComponentType<FormProps<Each>> | null } = {
  modifier: ModifierForm,
  critical: CriticalForm,
  fumble: FumbleForm,
  initiative: InitiativeForm,
  death: DeathForm,
  table: TableForm,
  note: null,
  spell: SpellForm,
  item: OwnItemForm,
  class: ClassForm,
};

function printedRules(): Ruleset {
  return printedRulesOf(campaignNow());
}

/** The rule as it would be stored, or why it cannot be. */
function checkRule(draft: OwnRule, replaces: string | undefined): OwnRule | string {
  if (!draft.name) return 'Give it a name, for the log to call it by.';
  // A round trip through JSON drops the fields that were cleared.
  const { data: rule, error } = ownRuleSchema.safeParse(JSON.parse(JSON.stringify(draft)));
  if (!rule) return explainRefusal(error);
  const others = campaignNow().ownRules.rules.filter((other) => keyOf(other) !== replaces);
  if (others.some((other) => keyOf(other) === keyOf(rule))) return 'You already have a rule of this kind by that name.';
  const fault = faultOf(rule, printedRules(), others);
  return fault ? `${fault.cause}.` : rule;
}

interface Props {
  readonly start: OwnRule;
  readonly replaces?: string;
}

function RuleEditor({ start, replaces }: Props): ReactElement {
  // The rule may have changed since the draft was begun.
  const latest = useCampaign(({ ownRules }) => ownRules.rules.find((rule) => keyOf(rule) === replaces)) ?? start;
  const {
    value: draft,
    set: setDraft,
    discard,
    isResumed,
  } = useDraftState(
    {
      name: `rule ${replaces ?? `new ${start.kind} ${start.name}`}`,
      isEdit: replaces !== undefined,
      title: ({ kind, name }) => `${KIND_NAMES[kind]}: ${name || 'nameless'}`,
      opens: { at: 'rule', from: { start: latest, replaces } satisfies Props },
    },
    latest,
  );

  const { form, leave } = useEditorForm(discard);

  const printed = printedRules();
  const checked = checkRule(draft, replaces);
  const change = (changes: object): void => setDraft((old) => ({ ...old, ...changes }));
  const keep = async (): Promise<void> => {
    const wrong = focusInvalidField(form.current, draft.name);
    if (!wrong && typeof checked !== 'string' && (await proposeChange({ save: [checked], replaces }))) discard();
  };
  const field = bindFields<RuleOf<'note'>>(RULE_SCHEMAS.note.shape, { ...draft, kind: 'note' }, change);
  const Form = FORMS[draft.kind] as ComponentType<FormProps<OwnRuleKind>> | null;
  return (
    <Dialog title={replaces ? `Edit ${start.name}` : `New house rule: ${KIND_NAMES[draft.kind].toLowerCase()}`} wide>
      <div
        className="form-editor rule-editor scroll"
        ref={form}
        onKeyDown={(event) => isControlEnter(event) && void keep()}
      >
        <div className="form-grid">
          <TextInput label="Name" span={4} {...field('name')} />
          <CheckboxInput label="Keep it off the handout" span={2} {...field('secret')} />
        </div>
        {Form && <Form value={draft} change={change} printed={printed} />}
        <div className="form-grid">
          <TextInput label={Form ? 'In your own words' : 'The rule'} long span={6} {...field('text')} />
        </div>
      </div>
      <p className={typeof checked === 'string' ? 'next' : 'muted'} role="status">
        {typeof checked === 'string' ? checked : describeRule(checked, printed)}
      </p>
      <div className="actions">
        <EditorButtons isResumed={isResumed} onDiscard={leave} onKeep={keep}>
          {replaces ? 'Keep the changes' : 'Add the rule'}
        </EditorButtons>
      </div>
    </Dialog>
  );
}

export function editRule(rule: OwnRule): void {
  showOverlay(RuleEditor, { start: rule, replaces: keyOf(rule) });
}

export function resumeRule(from: unknown): void {
  showOverlay(RuleEditor, from as Props);
}

export function writeRule(kind: OwnRuleKind): void {
  showOverlay(RuleEditor, { start: startOf(kind, printedRules()) });
}

/** Opens the referee's edit of a table, or begins one. */
export function editTable(tableId: string): void {
  const edit = ofKind(campaignNow().ownRules.rules, 'table').find((rule) => rule.on && rule.tableId === tableId);
  const table = printedRules().tables.find(({ id }) => id === tableId);
  if (edit) editRule(edit);
  else if (table) showOverlay(RuleEditor, { start: editOf(table) });
}
