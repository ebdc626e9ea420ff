import { listed } from '../../base/words';
import type { RollContext } from '../../rules/api/context';

/** Why a creature makes no attack this round. `does` is said of one, and `all` of several. */
export interface Idling {
  readonly about: 'closes' | 'waits' | 'leaves';
  readonly does: string;
  readonly all: string;
  readonly why: string;
}

const MOST_NAMED = 4;

/** Gathers those who make no attack, so that all who have one reason share one line of the log. */
export class Idlers {
  private readonly groups = new Map<string, { idling: Idling; names: string[] }>();

  add(name: string, idling: Idling): void {
    const key = `${idling.does} ${idling.why}`;
    const group = this.groups.get(key);
    if (group) group.names.push(name);
    else this.groups.set(key, { idling, names: [name] });
  }

  report({ log }: RollContext): void {
    for (const { idling, names } of this.groups.values()) {
      const { about, does, all, why } = idling;
      const named = names.length > MOST_NAMED ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
      log?.({
        kind: about === 'leaves' ? 'departure' : 'movement',
        about,
        who: listed(named),
        did: names.length > 1 ? all : does,
        why,
      });
    }
    this.groups.clear();
  }
}
