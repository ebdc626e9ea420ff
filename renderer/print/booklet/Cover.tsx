import type { ReactElement } from 'react';
import { counted } from '@shared/base/words';
import { livingParty } from '@shared/engine/combat/lineup';
import type { BookletSheet } from '@shared/ipc/printing';
import { specimenOf } from '@shared/model/campaign/encounter';
import { rulesOf } from '@shared/rules/registry';
import { Icon, Portrait } from '../../ui/Icon';
import { classes } from '../../ui/classes';

const LONGEST_LARGE_TITLE = 50;
const EMBLEM_PIXELS = 220;

function describeLevels(levels: readonly number[]): string {
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  return least === most ? `level ${least}` : `levels ${least} to ${most}`;
}

export function Cover({
  sheet: { title, campaign, rooms, encounters, maps, whole },
}: {
  sheet: BookletSheet;
}): ReactElement {
  const rules = rulesOf(campaign);
  const levels = livingParty(rules, campaign.characters).map(({ level }) => level);
  const [strongest] = encounters
    .flatMap(({ groups }) => groups.map(({ monster }) => monster))
    .sort((a, b) => b.hitDice.count - a.hitDice.count);
  const counts = Object.entries({ room: rooms.length, encounter: encounters.length, map: Object.keys(maps).length });
  return (
    <article className="sheet cover">
      <p className="label">
        {whole ? 'An adventure' : 'Chosen encounters'} for {rules.name}
      </p>
      <p className={classes('cover-title', title.length > LONGEST_LARGE_TITLE && 'long')} dir="auto">
        {title}
      </p>
      {strongest ? (
        <Portrait creature={specimenOf(strongest)} size={EMBLEM_PIXELS} />
      ) : (
        <Icon name="open-book" size={EMBLEM_PIXELS} />
      )}
      <div className="cover-facts">
        {levels.length > 0 && (
          <p>
            For {counted(levels.length, 'character')} of {describeLevels(levels)}
          </p>
        )}
        <p>{counts.flatMap(([what, count]) => (count > 0 ? counted(count, what) : [])).join(' · ')}</p>
      </div>
      <p className="small">
        For the referee’s eyes only.
        <br />
        Made with Lanthorn, an unofficial aid. Icons by the artists of game-icons.net, CC BY 3.0.
      </p>
    </article>
  );
}
