import type { ReactElement } from 'react';
import { PRINT_KINDS, type PrintKind, type PrintOrder, type PrintPart } from '@shared/ipc/printing';
import { useCampaign } from '../../state/campaign-store';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { toggled } from '../../ui/lists';

interface Kind {
  readonly label: string;
  readonly summary: string;
  readonly parts: Partial<Record<PrintPart, string>>;
  readonly ofEncounters?: boolean;
}

export const KINDS: Readonly<Record<PrintKind, Kind>> = {
  booklet: {
    label: 'Booklet',
    summary: 'The adventure, to run from paper.',
    parts: { maps: 'Maps', wandering: 'Wandering tables', odds: 'The odds', monsters: 'Monster appendix' },
    ofEncounters: true,
  },
  cards: {
    label: 'Monster cards',
    summary: 'Six to a page, to cut out.',
    parts: { wandering: 'Wandering monsters' },
    ofEncounters: true,
  },
  screen: {
    label: 'DM screen sheets',
    summary: 'One landscape sheet for each leaf.',
    parts: { 'every-table': 'The tables that are on no leaf' },
  },
  handout: {
    label: 'Players’ handout',
    summary: 'The party, and the rooms and ground that it has seen. No secrets.',
    parts: { maps: 'Maps as explored' },
  },
};

export function Choices({
  order,
  change,
}: {
  order: PrintOrder;
  change: (changes: Partial<PrintOrder>) => void;
}): ReactElement {
  const encounters = Object.values(useCampaign((campaign) => campaign.encounters));
  const { kind, parts, encounterIds } = order;
  const everyId = encounters.map(({ id }) => id);
  return (
    <div className="scroll stack print-choices">
      <fieldset>
        <legend className="caption">What to print</legend>
        {PRINT_KINDS.map((each) => (
          <Checkbox
            key={each}
            group="kind"
            label={KINDS[each].label}
            checked={each === kind}
            onChange={() => change({ kind: each })}
          />
        ))}
        <p className="muted small">{KINDS[kind].summary}</p>
      </fieldset>
      <fieldset>
        <legend className="caption">With</legend>
        {(Object.entries(KINDS[kind].parts) as [PrintPart, string][]).map(([part, label]) => (
          <Checkbox
            key={part}
            label={label}
            checked={parts.includes(part)}
            onChange={() => change({ parts: toggled(parts, part) })}
          />
        ))}
      </fieldset>
      {KINDS[kind].ofEncounters && encounters.length > 0 && (
        <fieldset>
          <legend className="caption">From</legend>
          <Checkbox
            group="from"
            label="The whole adventure"
            checked={!encounterIds}
            onChange={() => change({ encounterIds: null })}
          />
          <Checkbox
            group="from"
            label="Chosen encounters"
            checked={encounterIds !== null}
            onChange={() => change({ encounterIds: everyId })}
          />
          {encounterIds && (
            <div className="print-encounters">
              <Button compact onClick={() => change({ encounterIds: encounterIds.length > 0 ? [] : everyId })}>
                {encounterIds.length > 0 ? 'Choose none' : 'Choose all'}
              </Button>
              {encounters.map(({ id, name }) => (
                <Checkbox
                  key={id}
                  title={name}
                  label={<span className="clip">{name}</span>}
                  checked={encounterIds.includes(id)}
                  onChange={() => change({ encounterIds: toggled(encounterIds, id) })}
                />
              ))}
            </div>
          )}
        </fieldset>
      )}
    </div>
  );
}
