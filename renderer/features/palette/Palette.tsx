import './palette.css';
import { Command } from 'cmdk';
import { CornerDownRight } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { tryParseDice } from '@shared/dice/parse';
import type { Campaign } from '@shared/model/campaign/campaign';
import { useActivePacks } from '../../cache/catalogue';
import { useCampaign, useRules } from '../../state/campaign-store';
import { closeOverlay } from '../../state/view';
import { Dialog } from '../../ui/Dialog';
import { DiceOdds } from '../../ui/DiceOdds';
import { Icon } from '../../ui/Icon';
import { finishTyping } from '../../ui/typing';
import type { PaletteItem } from '../feature';
import { listingOf, searchPalette } from './search';

/** A few more than the list has room for. The rest are drawn once it is scrolled or walked down. */
const DRAWN_AT_FIRST = 13;

interface PaletteProps {
  /** What it offers besides dice and monsters. Without it, it only brings monsters into the running fight. */
  readonly itemsOf?: (campaign: Campaign) => PaletteItem[];
}

export function Palette({ itemsOf }: PaletteProps): ReactElement {
  const reinforcing = itemsOf === undefined;
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState('0');
  const [isBrowsed, setBrowsed] = useState(false);
  const campaign = useCampaign((whole) => whole);
  const indexedPacks = useActivePacks();
  const listings = useMemo(() => itemsOf?.(campaign).map(listingOf) ?? [], [campaign, itemsOf]);
  const items = useMemo(
    () => searchPalette(query, campaign, listings, indexedPacks, reinforcing),
    [query, campaign, listings, indexedPacks, reinforcing],
  );
  const dice = tryParseDice(query, useRules().advantage);
  const title = reinforcing ? 'Reinforcements' : 'Find or roll anything';
  return (
    <Dialog title={title} bare>
      <Command
        className="palette"
        label={title}
        shouldFilter={false}
        loop
        vimBindings={false}
        value={chosen}
        onValueChange={(value) => {
          setChosen(value);
          if (value !== '0') setBrowsed(true);
        }}
      >
        <Command.Input
          autoFocus
          placeholder={
            reinforcing ? 'Who arrives? 3 orcs, 1d4 giant rats…' : 'A monster, table or action; 6 orcs; 3d6+2…'
          }
          value={query}
          onValueChange={(text) => {
            setQuery(text);
            setChosen('0');
            setBrowsed(false);
          }}
        />
        <Command.List onWheel={() => setBrowsed(true)} onPointerDown={() => setBrowsed(true)}>
          {(isBrowsed ? items : items.slice(0, DRAWN_AT_FIRST)).map(({ label, hint, icon, act }, index) => (
            <Command.Item
              key={index}
              className="row"
              value={String(index)}
              onSelect={() => {
                finishTyping();
                closeOverlay();
                act();
              }}
            >
              {icon ? (
                <Icon name={icon} size={20} className="muted" />
              ) : (
                <CornerDownRight width={20} height={14} className="muted" aria-hidden />
              )}
              <span className="grow clip">{label}</span>
              <span className="muted small">{hint}</span>
            </Command.Item>
          ))}
        </Command.List>
        {items.length === 0 && (
          <p className="empty">{query ? 'Nothing by that name.' : 'Type a number and a monster.'}</p>
        )}
        {dice && dice.terms.length > 0 && (
          <footer>
            <DiceOdds dice={dice} />
          </footer>
        )}
      </Command>
    </Dialog>
  );
}
