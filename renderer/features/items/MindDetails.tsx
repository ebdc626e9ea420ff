import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { mindRulesOf } from '@shared/engine/items/minds';
import { rowsFor } from '@shared/engine/items/rolling-minds';
import type { Mind } from '@shared/model/content/mind';
import type { Id } from '@shared/model/fields';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { asNumber, Field, LabelledField } from '../../ui/Field';
import { Choice, type MenuItem } from '../../ui/Menu';

interface Props {
  readonly which: { readonly id: Id; readonly itemId: Id };
  readonly mind: Mind;
}

/** The mind of a sentient weapon, to read and change. */
export function MindDetails({ which, mind }: Props): ReactElement {
  const { house, party } = useRules();
  const isCarried = useCampaign(({ characters }) => which.id in characters);
  const rules = mindRulesOf(house.content);
  const { alignment, gifts = [], purpose } = mind;
  const edit = (changes: Partial<Mind>): Promise<unknown> => run({ type: 'mind/edit', ...which, changes });
  const score = (label: string, key: 'intelligence' | 'ego'): ReactElement => (
    <LabelledField
      className="input number"
      label={label}
      value={mind[key]}
      onCommit={asNumber((value) => edit({ [key]: value }))}
    />
  );
  const words = (label: string, key: 'speech' | 'languages'): ReactElement => (
    <label className="labelled grow">
      <span>{label}</span>
      <Field label={label} value={mind[key] ?? ''} onCommit={(text) => edit({ [key]: text })} />
    </label>
  );
  const alignments = (): MenuItem[] =>
    party.alignments.map((each) => ({
      label: capitalised(each),
      checked: each === alignment,
      act: () => void edit({ alignment: each }),
    }));
  const powers = (): MenuItem[] =>
    Object.entries(rules?.powers ?? {}).flatMap(([heading, rows]) => [
      { heading: capitalised(heading) },
      ...rowsFor(rows, alignment).flatMap(({ name }) =>
        name === undefined
          ? []
          : { label: capitalised(name), act: () => send({ type: 'mind/add-power', ...which, name }) },
      ),
    ]);
  const purposes = (): MenuItem[] => [
    { label: 'None', checked: !purpose, act: () => send({ type: 'mind/remove', ...which, only: 'purpose' }) },
    ...rowsFor(rules?.purposes ?? [], alignment).map(({ name, against, spares }) => ({
      label: capitalised(name),
      checked: name === purpose?.name,
      act: () => void edit({ purpose: { name, against, ...(spares && { spares }) } }),
    })),
  ];
  return (
    <div className="gear-part stack" role="group" aria-label="Its mind">
      <div className="wrap">
        {score('Intelligence', 'intelligence')}
        {score('Ego', 'ego')}
        {words('Speaks', 'speech')}
        {words('Languages', 'languages')}
      </div>
      {gifts.map((gift, at) => (
        <div key={at} className="row">
          <p className="grow">
            <b>{capitalised(gift.name)}.</b> {gift.notes}
          </p>
          <IconButton
            icon={X}
            look="quiet"
            label={`Remove ${gift.name}`}
            onClick={() => void edit({ gifts: gifts.filter((each) => each !== gift) })}
          />
        </div>
      ))}
      <div className="wrap">
        <Choice compact text={`Alignment: ${alignment}`} items={alignments} />
        {rules && <Choice compact text={`Purpose: ${purpose?.name ?? 'none'}`} items={purposes} />}
        {rules && <Choice compact text="Add a power" items={powers} />}
        {rules && isCarried && (
          <Button compact onClick={() => send({ type: 'mind/check', ...which })}>
            Control check
          </Button>
        )}
        <Checkbox label="Players know its mind" checked={mind.known ?? false} onChange={(known) => edit({ known })} />
      </div>
    </div>
  );
}
