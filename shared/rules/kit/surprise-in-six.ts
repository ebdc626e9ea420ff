import type { SurpriseRules } from '../../engine/combat/surprise';
import type { Foe } from '../../model/campaign/creature';
import { countsAs } from '../../model/content/monster';
import type { Likelihood } from '../../model/content/table-cells';

/** Each side rolls for surprise unless it set the ambush. Monsters use the worst stealth and the best alertness among them. */
export function createSideSurprise({ chance, sides }: Likelihood): SurpriseRules {
  /** A stat block gives its stealth and alertness in tenths. */
  const inFaces = (tenths = 0): number => Math.round((tenths * sides) / 10);
  return {
    surpriseDie: sides,
    surpriseChances({ ambush, chances }, foes) {
      const stealthOf = ({ monster }: Foe): number =>
        countsAs(monster, 'stalker') && ambush !== 'monsters' ? 0 : inFaces(monster.surprise?.ambush);
      const stealth = foes.length > 0 ? Math.min(...foes.map(stealthOf)) : 0;
      const alertness = Math.max(0, ...foes.map(({ monster }) => inFaces(monster.surprise?.alert)));
      return {
        party: chances.party ?? (ambush === 'party' ? 0 : Math.min(sides, chance + stealth)),
        monsters: chances.monsters ?? (ambush === 'monsters' ? 0 : Math.max(0, chance - alertness)),
      };
    },
  };
}
