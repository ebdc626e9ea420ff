import { listed } from '../../base/words';
import type { CommandContext } from '../../rules/api/context';
import type { TimeRules } from '../../rules/api/ruleset';
import { livingParty } from '../combat/lineup';
import { hasCondition, removeCondition, setCondition } from '../effects/conditions';
import { hasTrait } from '../effects/traits';
import { hasTag, useUp } from '../items/carrying';
import { usageDieAfter } from '../items/usage-die';
import { marchingOrder } from '../party/roster';

/** Uses up a torch or a flask from the first character who carries one. */
function takeFuel(
  { campaign, rules }: CommandContext,
  lightName: string,
): { why: string; usageDie?: number } | undefined {
  const fuel = rules.exploring.fuels[lightName];
  for (const character of marchingOrder(campaign.characters).filter(({ present }) => present)) {
    const item = character.gear.find((held) => held.count > 0 && fuel && hasTag(held, fuel.tag));
    if (!item) continue;
    useUp(character, item);
    return { why: `${character.name}’s ${item.name.toLowerCase()}, ${item.count} left`, usageDie: item.usageDie };
  }
  return undefined;
}

/** In a game where darkness is a condition, adds or ends it after the light has changed. */
export function applyDarkness({ campaign, rules, log }: CommandContext): void {
  const { darkness: name } = rules.exploring;
  if (name === undefined) return;
  const party = livingParty(rules, campaign.characters);
  if (campaign.light || party.some((character) => hasTrait(rules.traitsOf(character), 'light'))) {
    for (const character of Object.values(campaign.characters)) removeCondition(character, name);
    return;
  }
  const blind = party.filter((each) => rules.movement.infravision(each) === 0 && !hasCondition(each, name));
  for (const character of blind) setCondition(character, { name, rounds: null });
  if (blind.length > 0)
    log({
      kind: 'condition',
      about: name,
      who: `${listed(blind.map((each) => each.name))}:`,
      did: name,
      why: 'no light, and no infravision',
    });
}

/** Puts out the light, and keeps what is left of it for later. */
export function putOutLight({ campaign, clock }: CommandContext): void {
  const { light } = campaign;
  const left = light && ('until' in light ? light.until - clock : light.usageDie);
  if (left && left > 0) campaign.doused[light.name] = left;
  campaign.light = null;
}

/** Relights one that was put out, or else starts a fresh one. */
export function startLight(context: CommandContext, kind: TimeRules['lights'][number]): void {
  const { campaign, clock, log } = context;
  const { name, feet } = kind;
  if (campaign.light?.name !== name) putOutLight(context);
  const left = campaign.doused[name];
  delete campaign.doused[name];
  const fuel = left === undefined ? takeFuel(context, name) : undefined;
  campaign.light =
    'seconds' in kind
      ? { name, until: clock + (left ?? kind.seconds) }
      : { name, usageDie: left ?? fuel?.usageDie ?? kind.usageDie };
  log({
    kind: 'light',
    who: name,
    did: left === undefined ? 'is lit' : 'is lit again',
    why: [`${feet} ft`, fuel?.why].filter(Boolean).join(' · '),
  });
}

/** A light's usage die is rolled every ten minutes of game time. */
const USAGE_SECONDS = 600;

/** Burns the party's light from one time up to the present clock. */
export function burnLight({ campaign, rules, dice, log }: CommandContext, from: number): void {
  const { light } = campaign;
  if (!light) return;
  let why: string | undefined;
  if ('usageDie' in light) {
    const { bonus = 0 } = rules.exploring.fuels[light.name] ?? {};
    const rolls = Math.floor(campaign.clock / USAGE_SECONDS) - Math.floor(from / USAGE_SECONDS);
    for (let made = 0; made < rolls && light.usageDie > 0; made++) {
      const sides = light.usageDie;
      const face = dice.roll(sides);
      why = `usage die d${sides} ${face}${bonus ? ` + ${bonus}` : ''}, steps down on 2 or less`;
      light.usageDie = usageDieAfter(sides, face + bonus);
      const lower = light.usageDie < sides;
      if (light.usageDie > 0 && (lower || rolls === 1))
        log({ kind: 'light', who: light.name, did: lower ? 'burns lower' : 'burns on', why });
    }
  }
  if ('usageDie' in light ? light.usageDie > 0 : light.until > campaign.clock) return;
  campaign.light = null;
  log({ kind: 'light', who: light.name, did: 'goes out', why, warning: 'The party has no light.' });
}

/**
 * In some games, monsters that see the party's light cannot be surprised. An ambush or a typed chance overrides that.
 */
export function warnMonstersByLight({ campaign: { light }, fight, rules, log }: CommandContext): void {
  if (!rules.exploring.lightBetrays || !light || !fight) return;
  const { ambush, chances } = fight.opening;
  if (ambush !== null || chances.monsters !== undefined) return;
  fight.opening = { ambush, chances: { ...chances, monsters: 0 } };
  log({
    kind: 'surprise',
    success: false,
    who: 'The monsters',
    did: 'cannot be surprised',
    why: `they see the party’s ${light.name.toLowerCase()}`,
  });
}
