import { type ReactElement, useMemo, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { parseFaces } from '@shared/dice/source';
import { waitsForTurn } from '@shared/engine/combat/declaring';
import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { describeMeasures, describePower } from '@shared/engine/effects/describe';
import { tableMap } from '@shared/engine/map/tokens';
import { areAllies, levelOf, optionsOf, optionWithKind, withOption } from '@shared/engine/effects/use';
import type { Creature } from '@shared/model/campaign/creature';
import { areaAt } from '@shared/model/content/effect';
import type { Id } from '@shared/model/fields';
import type { Usable } from '@shared/rules/api/combat';
import { useCampaign, useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { creaturesAtTable } from '../../state/selection';
import { closeOverlay, useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { toggled } from '../../ui/lists';
import { OneOf } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { placeTemplate } from '../map';
import { AimNote } from './AimNote';
import { CrossedTwice, withRebounds } from './CrossedTwice';
import { UseKind } from './UseKind';
import { likelyAim, objectionToTarget, useAiming } from './aiming';
import { isForEnemies } from './likely-targets';

export const USE_FORM = 'use-form';
const LONGEST_NAME_IN_A_COLUMN = 16;

/** What a power does, and on whom. */
export function UseForm({ user, usable }: { user: Creature; usable: Usable }): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const rules = useRules();
  const map = useCampaign(tableMap);
  const tableDice = useView((view) => view.tableDice);
  const present = creaturesAtTable(campaign);
  const { key, power, verb, objection } = usable;
  const [way, setWay] = useState(optionsOf(power)[0]);
  const [kind, setKind] = useState<string>();
  const namesKind = withOption(power, way).effects.some(
    ({ transforms, summons }) => transforms ?? (summons && !summons.isItem),
  );
  const option = kind !== undefined && namesKind ? optionWithKind(way, kind) : way;
  const likely = useMemo(
    () => likelyAim(campaign, rules, user, usable, way, creaturesAtTable(campaign)),
    [campaign, rules, user, usable, way],
  );
  const [ticked, setTargetIds] = useState<readonly Id[]>();
  const [crossed, setTwice] = useState<Id[]>();
  const targetIds = ticked ?? [...new Set(likely.targetIds)];
  const twice = crossed ?? likely.targetIds.filter((id, at, all) => all.indexOf(id) !== at);
  const laid = (ticked ?? crossed) ? undefined : likely.place;
  const targets = present.filter(({ id }) => targetIds.includes(id));
  const aimed = power.targets === 'one' || power.targets === 'many';
  const longNamed = present.some(({ name }) => name.length > LONGEST_NAME_IN_A_COLUMN);
  const toggle = (id: Id): void => setTargetIds(power.targets === 'one' ? [id] : toggled(targetIds, id));
  const { area } = withOption(power, option);
  const stays = power.lingers === true || power.wall !== undefined;
  const place = (): void => {
    useAiming.setState({
      aim: { id: user.id, key, name: power.name, option, stays, twice: power.rebounds ? [] : undefined },
    });
    useView.setState({ overlay: null, selected: [] });
    if (area)
      placeTemplate({ ...areaAt(area, power.level ?? usable.level ?? levelOf(user)), rebounds: power.rebounds });
  };
  const fight = activeFight(campaign);
  const waits = fight !== null && waitsForTurn(rules, lineupOf(fight, campaign.characters), user.id, usable);
  const harms = area !== undefined && power.effects.some(({ on }) => !on) && isForEnemies(rules, user, usable);
  const friends = harms ? targets.filter((each) => areAllies({ fight }, user, each)) : [];
  const actionLabel = verb === 'casts' ? 'Cast' : 'Use';
  const submit = (now: boolean): void => {
    // An area that catches nobody is not spent by a reflex press of Enter.
    if (laid === null) {
      place();
      return;
    }
    closeOverlay();
    const chosen = aimed ? withRebounds(targetIds, twice) : [];
    const faces = parseFaces(tableDice) ?? undefined;
    sendRoll({
      type: 'creature/use',
      id: user.id,
      key,
      option,
      targetIds: chosen,
      now,
      faces,
      ...(laid && { place: laid, atBest: true }),
    });
  };
  return (
    <form
      id={USE_FORM}
      className="column"
      onSubmit={(event) => {
        event.preventDefault();
        submit(false);
      }}
    >
      <div className="scroll stack" tabIndex={0}>
        <h3 className="title">{power.name}</h3>
        {power.itemId !== undefined && usable.origin !== power.name && (
          <p className="small">From an item: {usable.origin}</p>
        )}
        {(power.range ?? power.duration ?? power.casting) && (
          <p className="muted small">{describeMeasures(power).join(' · ')}</p>
        )}
        {power.summary && <p className="prose">{power.summary}</p>}
        <p className="muted small">
          {capitalised(describePower(withOption(power, option), usable.level ?? levelOf(user), rules.time))}
        </p>
        {objection && <p className="next small">{capitalised(objection)}. You may allow it all the same.</p>}
        {namesKind && <UseKind value={kind} onValue={setKind} />}
        {(way !== undefined || power.rebounds) && (
          <div className="wrap">
            {way !== undefined && (
              <OneOf compact options={optionsOf(power).map((each) => [each, each])} value={way} onValue={setWay} />
            )}
            {power.rebounds && <CrossedTwice targets={targets} twice={twice} onChange={setTwice} />}
          </div>
        )}
        {aimed && (
          <AimNote
            place={laid}
            count={targets.length}
            friends={friends.map(({ name }) => name)}
            unreached={
              laid ? [] : targets.flatMap((each) => objectionToTarget(campaign, user, usable, option, each) ?? [])
            }
          />
        )}
        {aimed && (
          <div className={classes('use-targets', longNamed && 'long-named')} role="group" aria-label="Targets">
            {present.map(({ id, name, hp, maxHp }) => (
              <label key={id} className="row">
                <input
                  type={power.targets === 'one' ? 'radio' : 'checkbox'}
                  name="target"
                  checked={targetIds.includes(id)}
                  onChange={() => toggle(id)}
                />
                <span className="grow">{name}</span>
                <span className="muted small">
                  {hp}/{maxHp}
                </span>
              </label>
            ))}
          </div>
        )}
      </div>
      <div className="actions">
        <input
          className="input"
          style={{ flex: 'none', width: 84 }}
          aria-label="Real dice"
          placeholder="Real dice"
          value={tableDice}
          onChange={({ target }) => useView.setState({ tableDice: target.value })}
        />
        {area && aimed && map && laid !== null && <Button onClick={place}>Place on map</Button>}
        {waits && laid !== null && <Button onClick={() => submit(true)}>{actionLabel} now</Button>}
        <Button type="submit" look="primary" keys="Enter">
          {laid === null ? 'Place on map' : waits ? 'Declare' : actionLabel}
        </Button>
      </div>
    </form>
  );
}
