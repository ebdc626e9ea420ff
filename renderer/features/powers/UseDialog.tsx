import './powers.css';
import { Command } from 'cmdk';
import { type ReactElement, useState } from 'react';
import { usablesOf } from '@shared/engine/effects/usables';
import type { Id } from '@shared/model/fields';
import { useCampaign, useRules } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';
import { creaturesAtTable, selectedIds } from '../../state/selection';
import { showOverlay } from '../../state/view';
import { Dialog } from '../../ui/Dialog';
import { classes } from '../../ui/classes';
import { releaseAim } from './AimBar';
import { USE_FORM, UseForm } from './UseForm';
import { useAiming } from './aiming';

function UseDialog({ userId, first = '' }: { userId: Id; first?: string }): ReactElement | null {
  const campaign = useCampaign((whole) => whole);
  const rules = useRules();
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState(first);
  const user = creaturesAtTable(campaign).find(({ id }) => id === userId);
  if (!user) return null;
  const all = usablesOf(rules, user, campaign.clock);
  const matching = all.filter(({ power, origin }) =>
    `${power.name} ${origin}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  const shown = [
    ...matching.filter(({ objection }) => objection === null),
    ...matching.filter(({ objection }) => objection !== null),
  ];
  const current = shown.find(({ key }) => key === chosen) ?? shown[0];
  return (
    <Dialog title={`${user.name}: cast or use`} wide>
      {all.length === 0 && <p className="empty">{user.name} has no spell, power or item to use.</p>}
      {all.length > 0 && (
        <div className="use-columns">
          <Command
            className="palette"
            label="Spells, powers and items"
            shouldFilter={false}
            disablePointerSelection
            vimBindings={false}
            value={current?.key ?? ''}
            onValueChange={setChosen}
            onKeyDown={({ key }) => key === 'Enter' && document.forms.namedItem(USE_FORM)?.requestSubmit()}
          >
            <Command.Input autoFocus placeholder="Spell, power or item…" value={query} onValueChange={setQuery} />
            <Command.List>
              {shown.map(({ key, power, origin, left, objection }) => (
                <Command.Item key={key} value={key} className={classes('row', objection !== null && 'muted')}>
                  <span className="grow clip">{power.name}</span>
                  <span className="muted small clip" style={{ maxWidth: '55%' }}>
                    {[origin !== power.name && (power.itemId ?? !objection) && origin, objection ?? left]
                      .filter(Boolean)
                      .join(' · ')}
                  </span>
                </Command.Item>
              ))}
            </Command.List>
          </Command>
          {current && <UseForm key={current.key} user={user} usable={current} />}
        </div>
      )}
    </Dialog>
  );
}

/** Opens a creature's spells and powers, at the one with this key. */
export function openPower(userId: Id, key?: string): void {
  showOverlay(UseDialog, { userId, first: key });
}

/** Opens the selected creature's spells and powers, or casts the one that waits on the map. */
export function castOrUse(): void {
  const [userId] = selectedIds();
  if (useAiming.getState().aim) releaseAim();
  else if (userId === undefined) showNotice('Select whoever casts or uses something first.');
  else openPower(userId);
}
