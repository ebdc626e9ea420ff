import type { ReactElement } from 'react';
import { isFoe } from '@shared/model/campaign/creature';
import type { Id } from '@shared/model/fields';
import type { Combatant } from '@shared/rules/api/context';
import { PipGroup } from './PipGroup';
import { Rows } from './Rows';

const FEWEST_IN_A_GROUP = 8;

interface Run {
  /** Set where they are many monsters of one kind. */
  readonly kind?: string;
  readonly members: [Combatant, ...Combatant[]];
}

const kindOf = ({ creature }: Combatant): string | undefined => (isFoe(creature) ? creature.monster.name : undefined);

/** Each group stands where its first member does. The others keep their order. */
function runsOf(members: readonly Combatant[]): Run[] {
  const kinds = Map.groupBy(members, kindOf);
  const runs: Run[] = [];
  for (const member of members) {
    const kind = kindOf(member);
    const [first, ...rest] = kinds.get(kind)?.[0] === member ? (kinds.get(kind) ?? []) : [];
    const last = runs.at(-1);
    if (kind !== undefined && (kinds.get(kind)?.length ?? 0) >= FEWEST_IN_A_GROUP) {
      if (first) runs.push({ kind, members: [first, ...rest] });
    } else if (last && last.kind === undefined) last.members.push(member);
    else runs.push({ members: [member] });
  }
  return runs;
}

interface Props {
  readonly members: readonly Combatant[];
  readonly selected: ReadonlySet<Id>;
  /** Whether its row must exist though it is out of sight. */
  readonly isWanted: (member: Combatant) => boolean;
  readonly children: (member: Combatant) => ReactElement;
}

export function SideList({ members, selected, isWanted, children }: Props): ReactElement[] {
  return runsOf(members).map(({ kind, members: run }) =>
    kind === undefined ? (
      <Rows key={run[0].creature.id} items={run} isWanted={isWanted}>
        {children}
      </Rows>
    ) : (
      <PipGroup key={`all ${kind}`} kind={kind} members={run} selected={selected}>
        {children}
      </PipGroup>
    ),
  );
}
