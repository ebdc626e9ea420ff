import type { Command } from '@shared/commands';
import { execute } from '@shared/commands/execute';
import { newCampaign } from '@shared/commands/new-campaign';
import { readQuickCommand } from '@shared/commands/quick-command';
import { seededDice, tableDice } from '@shared/dice/source';
import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { currentPhase } from '@shared/engine/combat/round';
import { newHistory, takeStep } from '@shared/model/campaign/history';
import type { LogKind } from '@shared/model/campaign/log';
import { monsterSchema } from '@shared/model/content/monster';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { withGuesses } from '@shared/packs/guess/monster';
import { rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../../main/library/packs';

const bestiary = bundledPack().monsters;

export function monster(id: string) {
  const known = bestiary.find((each) => each.id === id);
  if (!known) throw new Error(`No bundled monster is called ${id}`);
  return known;
}

export function homebrew(fields: object) {
  return withGuesses(monsterSchema.parse({ id: 'raider', name: 'Raider', hitDice: { count: 1 }, ...fields }));
}

/** A campaign to play in, by the same commands as the app. Its fights begin with everybody in melee. */
export class Table {
  readonly history;
  readonly rules;
  private readonly dice;
  private lastLogged = [];

  constructor(rulesetId: RulesetId, party: string[] = [], seed = 1) {
    const campaign = newCampaign('Test', rulesetId, []);
    this.history = newHistory({ ...campaign, tactics: { ...campaign.tactics, ground: 'melee' } });
    this.rules = rulesetOf(rulesetId);
    this.dice = seededDice(seed);
    if (party.length > 0) this.run({ type: 'party/add', text: party.join('\n') });
  }

  get campaign() {
    return this.history.campaign;
  }

  get fight() {
    return activeFight(this.campaign);
  }

  get phase() {
    return currentPhase(this.rules, lineupOf(this.fight, this.campaign.characters)).id;
  }

  /** `script` is every face that will be rolled, in order, whoever rolls it. Returns the lines logged. */
  run(command: Command, script: number[] = [], faces: readonly number[] = []) {
    const scripted = tableDice(script, this.dice);
    const { change } = execute(
      this.campaign,
      command,
      { nextIsTyped: false, roll: (sides) => scripted.roll(sides) },
      faces,
    );
    if (change) takeStep(this.history, { kind: 'do', change });
    this.lastLogged = change?.log ?? [];
    return this.lastLogged;
  }

  /** What the last action logged, or only its events of one kind. */
  events(kind?: LogKind) {
    return this.lastLogged.filter((event) => kind === undefined || event.kind === kind);
  }

  who(name: string) {
    const creatures = [...Object.values(this.campaign.characters), ...Object.values(this.fight?.foes ?? {})];
    const creature = creatures.find((each) => each.name === name);
    if (!creature) throw new Error(`Nobody is called ${name}`);
    return creature;
  }

  /** Starts a fight against monsters with the given hit points. */
  against(kind, ...hitPoints: number[]) {
    this.run({
      type: 'fight/improvise',
      monster: typeof kind === 'string' ? monster(kind) : kind,
      count: String(hitPoints.length),
    });
    Object.keys(this.fight.foes).forEach((id, index) =>
      this.run({ type: 'creature/edit', id, changes: { maxHp: hitPoints[index] } }),
    );
    return this;
  }

  /** Types into the order bar with some creatures selected. Returns the events logged. */
  type(names: string | string[], text: string, script: number[] = []) {
    const ids = [names].flat().map((name) => this.who(name).id);
    const order = readQuickCommand(text, ids, this.rules);
    return this.run(order.command, script, order.faces);
  }

  /** Casts a spell by its id, or uses a power by its name, whoever's turn it is. Any saves that it asks of players are rolled. Returns the events. */
  cast(user: string, key: string, targets: string[] = [], script: number[] = []) {
    const targetIds = targets.map((name) => this.who(name).id);
    return this.runThrough({ type: 'creature/use', id: this.who(user).id, key, targetIds, now: true }, script);
  }

  /** Runs a command and then every roll that it queues, from one script. Returns the events. */
  runThrough(command: Command, script: number[] = []) {
    const faces = [...script];
    const from = this.history.log.length;
    const roll = (sides: number) => (faces.length > 0 ? tableDice([faces.shift()], this.dice) : this.dice).roll(sides);
    for (
      let next = command;
      next;
      next = this.fight?.pending.length > 0 ? { type: 'turn/defend', index: null } : null
    ) {
      const { change } = execute(this.campaign, next, { nextIsTyped: false, roll });
      if (change) takeStep(this.history, { kind: 'do', change });
    }
    this.lastLogged = this.history.log.slice(from);
    return this.lastLogged;
  }

  next(script: number[] = []) {
    return this.run({ type: 'turn/next' }, script);
  }

  endRound() {
    const { round } = this.fight;
    while (this.fight.round === round) this.next();
  }
}
