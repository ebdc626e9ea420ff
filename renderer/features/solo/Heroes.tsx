import { characterIcon, className } from '@shared/engine/party/classes';
import type { ReactElement } from 'react';
import type { Command } from '@shared/commands';
import type { Character } from '@shared/model/campaign/creature';
import type { SoloBook } from '@shared/model/campaign/solo';
import { findSkeletonEntry, objectionToHero } from '@shared/solo/heroes';
import { soloRulesOf } from '@shared/solo/play';
import { useCampaign, useRules } from '../../state/campaign-store';
import { showParty } from '../../state/party-view';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Story } from './Story';
import { keyFor, useMarkedKeys } from './keys';

interface Candidate extends Pick<Character, 'name' | 'race' | 'classId' | 'level' | 'notes'> {
  readonly hitPoints: number;
  readonly details: readonly string[];
  readonly objection: string | null;
  readonly command: Command;
}

export function Heroes({ book }: { book: SoloBook }): ReactElement {
  const rules = useRules();
  const solo = soloRulesOf(useRules());
  const characters = Object.values(useCampaign((campaign) => campaign.characters));
  useMarkedKeys();
  const own = characters.filter(({ hp, name }) => hp > 0 && !findSkeletonEntry(book, name));
  const candidates: Candidate[] = [
    ...solo.ready
      .filter(({ name }) => !own.some((each) => each.name === name))
      .map((ready): Candidate => {
        const grave = findSkeletonEntry(book, ready.name);
        return {
          ...ready,
          level: solo.topLevel,
          details: [`Spells: ${ready.prepared.join(', ')}`, `Carries: ${ready.things}`],
          objection: grave ? `lies at ${grave}` : null,
          command: { type: 'solo/begin-ready', name: ready.name },
        };
      }),
    ...own.map((hero): Candidate => ({
      ...hero,
      hitPoints: hero.hp,
      notes: 'One of your own.',
      details: [`Carries: ${hero.gear.map(({ face, name }) => face ?? name).join(', ') || 'nothing'}`],
      objection: objectionToHero(solo, hero),
      command: { type: 'solo/begin', characterId: hero.id },
    })),
  ];
  return (
    <div className="solo-opening">
      <section className="panel" aria-label="Introduction">
        <div className="scroll solo-page" tabIndex={0}>
          <h2 className="title">{book.adventure.title}</h2>
          <Story text={book.adventure.introduction} />
        </div>
      </section>
      <section className="panel" aria-label="Characters">
        <div className="section-head" style={{ minHeight: 42 }}>
          <h2 className="caption">Who goes? Level {solo.topLevel} at most</h2>
          <Button compact onClick={() => showParty('Roster')}>
            Make your own
          </Button>
        </div>
        <ul className="scroll solo-heroes">
          {candidates.map((candidate, index) => {
            const { name, classId, level, hitPoints, notes, details, objection, command } = candidate;
            return (
              <li key={index}>
                <button
                  type="button"
                  disabled={objection !== null}
                  aria-keyshortcuts={keyFor(index)}
                  onClick={() => send(command)}
                >
                  <span className="row">
                    <Icon name={characterIcon(rules.party.index, candidate)} size={34} className="side-party" />
                    <span className="grow">
                      <b className="title clip">{objection ? <s>{name}</s> : name}</b>
                      <span className="muted">
                        {objection ?? `${className(rules.party, classId)} ${level} · ${hitPoints} hit points`}
                      </span>
                    </span>
                    {keyFor(index) && <kbd aria-hidden>{keyFor(index)}</kbd>}
                  </span>
                  <span className="story">{notes}</span>
                  {details.map((detail) => (
                    <span key={detail} className="muted small">
                      {detail}
                    </span>
                  ))}
                </button>
              </li>
            );
          })}
        </ul>
      </section>
    </div>
  );
}
