import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { ableParty, hasTried, oddsFor } from '@shared/engine/exploring/skills';
import { callingName, MOST_NAMES_ACROSS, shortName } from '@shared/engine/parsing/person-names';
import type { Character } from '@shared/model/campaign/creature';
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
  const shown = skills.filter((skill) => party.some((character) => oddsFor(campaign, skill, character)));
  const chance = (skill: Skill, character: Character): ReactElement | undefined => {
    const odds = oddsFor(campaign, skill, character);
    if (!odds) return undefined;
    const tried = hasTried(campaign, campaign.here, skill, character);
    const label = `${skill.label}, ${character.name}`;
    return (
      <>
        {tried && <Check size={11} className="muted" aria-label="Already tried here" />}
        <Rollable
          aria-label={`${label}: ${odds.text}`}
          title={[label, skill.secret && 'in secret', tried && 'already tried here'].filter(Boolean).join(' · ')}
          onClick={() =>
            sendRoll({ type: 'explore/skill', skillId: skill.id, ids: [character.id], ruling: takeRuling?.() })
          }
        >
          {crowded ? odds.text.replace(' in ', '/') : odds.text}
        </Rollable>
      </>
    );
  };
  const names = party.map(({ name }) => name);
  if (party.length > MOST_NAMES_ACROSS)
    return (
      <ul className="skill-grid skill-list">
        {shown.map((skill) => (
          <li key={skill.id}>
            <b>{skill.label}</b>
            {party
              .filter((character) => oddsFor(campaign, skill, character))
              .map((character) => (
                <span key={character.id}>
                  {callingName(character.name, names)} {chance(skill, character)}
                </span>
              ))}
          </li>
        ))}
      </ul>
    );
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
          {shown.map((skill) => (
            <tr key={skill.id}>
              <th scope="row">{skill.label}</th>
              {party.map((character) => (
                <td key={character.id}>{chance(skill, character)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
