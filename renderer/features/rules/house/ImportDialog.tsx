import type { ReactElement } from 'react';
import { counted } from '@shared/base/words';
import type { RuleSet } from '@shared/rules/house/file';
import { listRuleLines, type RuleLine } from '@shared/rules/house/lines';
import { useCampaign } from '../../../state/campaign-store';
import { request } from '../../../state/requests';
import { closeOverlay, showOverlay } from '../../../state/view';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { proposeChange } from './actions';

function ImportDialog({ set: { name, switches, rules, leftOut, doubts } }: { set: RuleSet }): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const isHeld = ({ own, on }: RuleLine): boolean => on || own !== undefined;
  const mine = listRuleLines(campaign).filter(isHeld);
  const theirs = listRuleLines({
    rulesetId: campaign.rulesetId,
    options: switches,
    ownRules: { rules: [...rules] },
  }).filter(isHeld);
  const others = mine.filter(({ key }) => !theirs.some((line) => line.key === key));
  const statusOf = ({ key, own }: RuleLine): string => {
    const held = mine.find((line) => line.key === key);
    if (!held) return 'New';
    return JSON.stringify(held.own) === JSON.stringify(own) ? 'As you have it' : 'Replaces yours';
  };
  const added = { on: [...switches], save: [...rules] };
  const keys = others.map(({ key }) => key);
  return (
    <Dialog title={`Import ${name}`} wide>
      {theirs.length === 0 && <p className="empty">This file has no rule that this game can use.</p>}
      <ul className="house-list scroll" aria-label="Rules in the file" tabIndex={0}>
        {theirs.map((line) => (
          <li key={line.key} className="house-rule">
            <span className="grow">
              <strong>{line.label}</strong> {!line.on && <span className="muted small">switched off</span>}
              <span className="muted house-effect">{line.effect || line.own?.text}</span>
            </span>
            <span className="muted small">{statusOf(line)}</span>
          </li>
        ))}
      </ul>
      {leftOut.length > 0 && (
        <section aria-label="Left out">
          <h3 className="caption">Left out, as the file is for another game</h3>
          {leftOut.map((why) => (
            <p key={why} className="next small">
              {why}
            </p>
          ))}
        </section>
      )}
      {doubts.map((doubt) => (
        <p key={doubt} className="next small">
          {doubt}
        </p>
      ))}
      <div className="actions">
        <Button onClick={closeOverlay}>Cancel</Button>
        {theirs.length > 0 && others.length > 0 && (
          <Button
            title={others.map(({ label }) => label).join(', ')}
            onClick={() =>
              void proposeChange({ ...added, off: keys, remove: others.flatMap(({ key, own }) => (own ? key : [])) })
            }
          >
            Replace mine, dropping {counted(others.length, 'rule')}
          </Button>
        )}
        <Button look="primary" autoFocus disabled={theirs.length === 0} onClick={() => void proposeChange(added)}>
          Add to my rules
        </Button>
      </div>
    </Dialog>
  );
}

export async function importRules(): Promise<void> {
  const set = await request(window.lanthorn.readHouseRules({ path: null }));
  if (set) showOverlay(ImportDialog, { set });
}
