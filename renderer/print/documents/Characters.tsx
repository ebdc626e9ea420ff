import '../characters.css';
import { Fragment, type ReactElement } from 'react';
import { capitalised, grouped } from '@shared/base/words';
import { shownName, withCount } from '@shared/engine/items/carrying';
import { describeLore } from '@shared/engine/items/minds';
import { formatCoins } from '@shared/engine/items/coins';
import { careersOf, levelText } from '@shared/engine/party/careers';
import { describeOptions } from '@shared/engine/party/character-options';
import { sheetFeatures, classNumbersOf } from '@shared/engine/party/class-abilities';
import { raceAndClassText, thresholdOf, titleOf } from '@shared/engine/party/classes';
import { moneyText } from '@shared/engine/party/paying';
import { scoreText } from '@shared/engine/party/scores';
import { type SpellLine, type SpellPage, spellPages } from '@shared/engine/party/spellbook';
import type { CharacterSheets } from '@shared/ipc/party';
import { ABILITIES, type Character } from '@shared/model/campaign/creature';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { rulesOf } from '@shared/rules/registry';

interface Props {
  readonly rules: Ruleset;
  readonly character: Character;
}

const GEAR_LINES = 10;
/** With more spells than this, only those that are prepared are described. */
const MOST_DESCRIBED = 18;
/** With more figures than this, the saving throws get a strip of their own. */
const MOST_ABREAST = 6;
/** With no more spells a day than this, the gear fits under the spells. */
const FEW_SPELLS = 3;
const MOST_BOXES = 120;

function Boxes({ count }: { count: number }): ReactElement {
  return (
    <span className="ticks">
      {Array.from({ length: Math.min(count, MOST_BOXES) }, (_, index) => (
        <i key={index} />
      ))}
    </span>
  );
}

function Strip({ cells }: { cells: readonly { label: string; value: string }[] }): ReactElement {
  return (
    <div className="strip whole">
      {cells.map(({ label, value }) => (
        <div key={label}>
          <b>{value || '\u00a0'}</b>
          <span>{label}</span>
        </div>
      ))}
    </div>
  );
}

function Lines({ title, rows }: { title: string; rows: readonly { label: string; value: string }[] }): ReactElement {
  return (
    <section>
      <h2>{title}</h2>
      {rows.map(({ label, value }, index) => (
        <p key={index} className="ruled">
          <span>{label || '\u00a0'}</span>
          <span>{value}</span>
        </p>
      ))}
    </section>
  );
}

function Spells({ pages }: { pages: readonly SpellPage[] }): ReactElement {
  const held = ({ known, spell, prepared }: SpellLine): boolean => prepared > 0 || (known && !spell.reverses);
  const brief = pages.flatMap(({ level, lines }) => (level > 0 ? lines.filter(held) : [])).length > MOST_DESCRIBED;
  return (
    <section>
      <h2>Spells</h2>
      {pages.map(({ title, level, slots, atWill, lines }) => {
        if (level === 0 && !lines.some(held)) return null;
        const named = lines.filter((line) => held(line) && (brief || level === 0) && line.prepared === 0);
        return (
          <Fragment key={title}>
            <p className="ruled spell-level">
              <b>
                {title}: {atWill ? 'at will' : `${slots} a day`}
              </b>
              <Boxes count={slots} />
            </p>
            {lines
              .filter((line) => held(line) && !named.includes(line))
              .map(({ spell, prepared }) => (
                <p key={spell.id} className="small spell whole">
                  <b>{withCount(spell.name, prepared || 1)}</b>
                  {prepared > 0 && <b> (prepared)</b>} {spell.summary}
                </p>
              ))}
            {named.length > 0 && (
              <p className="small spell">Knows: {named.map(({ spell }) => spell.name).join('; ')}.</p>
            )}
          </Fragment>
        );
      })}
    </section>
  );
}

function Gear({ rules, character }: Props): ReactElement {
  const { items } = rules;
  const { gear, debt } = character;
  return (
    <Lines
      title="Gear"
      rows={[
        ...gear.flatMap((item) => [
          {
            label: withCount(capitalised(shownName(item)), item.count) + (item.worn ? ' (in use)' : ''),
            value: item.face ? '' : item.usageDie ? `usage d${item.usageDie}` : items.describe(item),
          },
          ...describeLore(item).map((label) => ({ label, value: '' })),
        ]),
        ...Array.from({ length: Math.max(2, GEAR_LINES - gear.length) }, () => ({ label: '', value: '' })),
        { label: 'Coins', value: formatCoins(character, items) },
        ...(debt > 0 ? [{ label: 'Owes', value: moneyText(rules, debt) }] : []),
      ]}
    />
  );
}

function Page({ rules, character, campaignName }: Props & { campaignName: string }): ReactElement {
  const { party, sheet, movement } = rules;
  const { name, alignment, player, languages, skills, playerNotes } = character;
  const progress = careersOf(party.classes, character).map((career) => {
    const next = thresholdOf(party, character, career);
    const earned = `${grouped(career.xp)} XP${next === null ? '' : `, next level at ${grouped(next)}`}`;
    return character.careers ? `${career.rule.name} ${career.level}: ${earned}` : earned;
  });
  const asked = party.options?.offeredTo(character) ?? {};
  const pages = spellPages(rules.spells, party.classes, character);
  const gearOnLeft = pages.reduce((sum, { slots }) => sum + slots, 0) > FEW_SPELLS;
  const figures = sheet.figures(character).filter(({ stat }) => stat !== 'damage');
  const saves = figures.length > MOST_ABREAST ? figures.filter(({ check }) => check) : [];
  const readsAll = languages.every(({ literate }) => literate);
  const [attack] = sheet.attacksOf(character);
  const calling = [
    `${raceAndClassText(rules.party, character)}, level ${levelText(character)}`,
    titleOf(party, character),
    alignment,
    character.hireling?.role,
  ];
  return (
    <article className="sheet character-sheet">
      <header>
        <div>
          <h1>{name}</h1>
          <p>{calling.flatMap((part) => (part ? capitalised(part) : [])).join(' · ')}</p>
        </div>
        <p className="small">
          {player && `Played by ${player} · `}
          {campaignName} · {rules.name}
        </p>
      </header>
      <Strip
        cells={ABILITIES.map((id) => ({
          label: id.toUpperCase(),
          value: scoreText(rules, character, id),
        }))}
      />
      <Strip
        cells={[
          ...figures.filter((figure) => !saves.includes(figure)),
          { label: capitalised(attack?.name ?? 'damage'), value: attack?.damage ?? '' },
          { label: 'Move', value: movement.describeDistance(movement.feetPerRound(character)) },
        ]}
      />
      {saves.length > 0 && <Strip cells={saves} />}
      <p className="ruled">
        <b>
          Hit points {character.hp} of {character.maxHp}
        </b>
        <Boxes count={character.maxHp} />
        <b>
          {progress.map((line) => (
            <span key={line} style={{ display: 'block', textAlign: 'right' }}>
              {line}
            </span>
          ))}
        </b>
      </p>
      <div className="pair">
        <div>
          <section>
            <h2>Features</h2>
            {sheetFeatures(rules, character).map((feature) => (
              <p key={feature}>{feature}</p>
            ))}
            {describeOptions(asked, character).map(({ label, value }) => (
              <p key={label}>
                <b>{label}</b> {value}.
              </p>
            ))}
            {skills.length > 0 && (
              <p>
                <b>Good at</b> {skills.join(', ')}.
              </p>
            )}
            {languages.length > 0 && (
              <p>
                <b>{readsAll ? 'Speaks and reads' : 'Speaks'}</b>{' '}
                {languages.map(({ name, literate }) => (literate && !readsAll ? `${name} (reads)` : name)).join(', ')}.
              </p>
            )}
          </section>
          <Lines title="Chances" rows={classNumbersOf(rules, character)} />
          {gearOnLeft && <Gear rules={rules} character={character} />}
        </div>
        <div>
          {pages.length > 0 && <Spells pages={pages} />}
          {!gearOnLeft && <Gear rules={rules} character={character} />}
          <section className="notes">
            <h2>Notes</h2>
            <p className="prose">{playerNotes}</p>
          </section>
        </div>
      </div>
    </article>
  );
}

export default function Characters({ sheet }: { sheet: CharacterSheets }): ReactElement[] {
  const rules = rulesOf(sheet.playedBy);
  return sheet.characters.map((character) => (
    <Page key={character.id} rules={rules} character={character} campaignName={sheet.campaignName} />
  ));
}
