import '../../../ui/forms.css';
import './house.css';
import { withKeyedEdit } from '@shared/packs/positional';
import { printedRulesOf } from '@shared/rules/registry';
import { type ComponentType, type ReactElement, useEffect, useRef } from 'react';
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
import { useKept } from '../../../state/drafts';
import { dropFieldDraftsIn } from '../../../state/field-drafts';
import { closeOverlay, showOverlay } from '../../../state/view';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { binder, Tick, Words } from '../../../ui/form-inputs';
import { OwnItemForm, SpellForm } from './AdditionForms';
import { ClassForm } from './ClassForm';
import { CriticalForm, DeathForm, FumbleForm, InitiativeForm, ModifierForm } from './FightForms';
import { TableForm } from './TableForm';
import { propose } from './actions';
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
function judged(draft: OwnRule, replaces: string | undefined): OwnRule | string {
  if (!draft.name) return 'Give it a name, for the log to call it by.';
  // Through JSON, which drops the fields that were cleared.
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
    value: kept,
    set: setDraft,
    discard,
    isResumed,
  } = useKept(
    {
      name: `rule ${replaces ?? `new ${start.kind} ${start.name}`}`,
      isEdit: replaces !== undefined,
      title: ({ kind, name }) => `${KIND_NAMES[kind]}: ${name || 'nameless'}`,
      opens: { at: 'rule', from: { start: latest, replaces } satisfies Props },
    },
    latest,
  );
  // An earlier version's draft may hold a table's rows by position.
  const draft = withKeyedEdit(campaignNow().rulesetId, kept);
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The dialog takes the focus as it opens.
    const timer = setTimeout(() => form.current?.querySelector('input')?.select());
    return () => clearTimeout(timer);
  }, []);

  const printed = printedRules();
  const verdict = judged(draft, replaces);
  const change = (changes: object): void =>
    setDraft((old) => ({ ...withKeyedEdit(campaignNow().rulesetId, old), ...changes }));
  const keep = async (): Promise<void> => {
    const wrong = form.current?.querySelector<HTMLInputElement>(draft.name ? '[aria-invalid=true]' : 'input');
    wrong?.focus();
    if (!wrong && typeof verdict !== 'string' && (await propose({ save: [verdict], replaces }))) discard();
  };
  const field = binder<RuleOf<'note'>>(RULE_SCHEMAS.note.shape, { ...draft, kind: 'note' }, change);
  const Form = FORMS[draft.kind] as ComponentType<FormProps<OwnRuleKind>> | null;
  return (
    <Dialog title={replaces ? `Edit ${start.name}` : `New house rule: ${KIND_NAMES[draft.kind].toLowerCase()}`} wide>
      <div
        className="monster-editor rule-editor scroll"
        ref={form}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && void keep()}
      >
        <div className="form-grid">
          <Words label="Name" span={4} {...field('name')} />
          <Tick label="Keep it off the handout" span={2} {...field('secret')} />
        </div>
        {Form && <Form value={draft} change={change} printed={printed} />}
        <div className="form-grid">
          <Words label={Form ? 'In your own words' : 'The rule'} long span={6} {...field('text')} />
        </div>
      </div>
      <p className={typeof verdict === 'string' ? 'next' : 'muted'} role="status">
        {typeof verdict === 'string' ? verdict : describeRule(verdict, printed)}
      </p>
      <div className="actions">
        <span className="grow next">{isResumed && 'This is the work that you left unfinished.'}</span>
        <Button
          onClick={() => {
            discard();
            dropFieldDraftsIn(form.current);
            closeOverlay();
          }}
        >
          Discard
        </Button>
        <Button look="primary" keys="Ctrl Enter" onClick={() => void keep()}>
          {replaces ? 'Keep the changes' : 'Add the rule'}
        </Button>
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
