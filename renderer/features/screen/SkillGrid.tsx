import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { ableParty, hasTried, oddsFor } from '@shared/engine/exploring/skills';
import { shortName } from '@shared/engine/parsing/person-names';
import type { Skill } from '@shared/rules/api/exploring';
import type { Ruling } from '@shared/rules/api/combat';
import { useCampaign, useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { Rollable } from '../../ui/Button';
import { classes } from '../../ui/classes';

interface Props {
  readonly skills: readonly Skill[];
  readonly takeRuling?: () => Ruling;
  /** Shown when nobody has any of them. */
  readonly otherwise?: ReactElement;
}

/** Each character's own chance at each skill, as a button. */
export function SkillGrid({ skills, takeRuling, otherwise }: Props): ReactElement | undefined {
  const campaign = useCampaign((whole) => whole);
  const party = ableParty(campaign.characters, useRules()).filter((character) =>
    skills.some((skill) => oddsFor(campaign, skill, character)),
  );
  if (party.length === 0) return otherwise;
  const crowded = party.length > 3;
  return (
    <div className={classes('skill-grid', crowded && 'crowded')}>
      <table className="data-table">
        <thead>
          <tr>
            <td />
            {party.map(({ id, name }) => (
              <th key={id} className="clip" title={name}>
                {shortName(name, party.length)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {skills
            .filter((skill) => party.some((character) => oddsFor(campaign, skill, character)))
            .map((skill) => (
              <tr key={skill.id}>
                <th scope="row">{skill.label}</th>
                {party.map((character) => {
                  const odds = oddsFor(campaign, skill, character);
                  const tried = hasTried(campaign, campaign.here, skill, character);
                  const label = `${skill.label}, ${character.name}`;
                  return (
                    <td key={character.id}>
                      {tried && <Check size={11} className="muted" aria-label="Already tried here" />}
                      {odds && (
                        <Rollable
                          aria-label={`${label}: ${odds.text}`}
                          title={[label, skill.secret && 'in secret', tried && 'already tried here']
                            .filter(Boolean)
                            .join(' · ')}
                          onClick={() =>
                            sendRoll({
                              type: 'explore/skill',
                              skillId: skill.id,
                              ids: [character.id],
                              ruling: takeRuling?.(),
                            })
                          }
                        >
                          {crowded ? odds.text.replace(' in ', '/') : odds.text}
                        </Rollable>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
