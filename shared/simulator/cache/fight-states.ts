import type { TrackedCreature } from './tracked-creature';

/** Past this many, the answers about a new state of the fight last only until the next change. */
const MOST_BRANCHES = 50_000;

interface Branch {
  /** By the next creature that has changed, and its state. */
  readonly next: Map<number, Branch>;
  answers: unknown[] | undefined;
}

const newBranch = (): Branch => ({ next: new Map(), answers: undefined });

/** The answers about a whole fight, kept for each combination of its creatures' states that has come up. */
export class FightStateCache {
  /** For when nobody has changed. */
  readonly first: unknown[] = [];
  private readonly root = newBranch();
  private branches = 0;

  answersOf(standIns: readonly TrackedCreature[]): unknown[] {
    let branch = this.root;
    for (let at = 0; at < standIns.length; at++) {
      const standIn = standIns[at] as TrackedCreature;
      if (!standIn.changed) continue;
      const state = standIn.state * standIns.length + at;
      let next = branch.next.get(state);
      if (next === undefined) {
        if (this.branches++ >= MOST_BRANCHES) return [];
        branch.next.set(state, (next = newBranch()));
      }
      branch = next;
    }
    return (branch.answers ??= []);
  }
}
