import './leaf-parts.css';
import { Flame, Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TurnRow } from '@shared/engine/screen/turn-track';
import { APP_ORIGIN, PICTURES_ROUTE } from '@shared/ipc/channels';
import type { Picture } from '@shared/model/campaign/map';
import type { Ruleset } from '@shared/rules/api/ruleset';

/* The panels that look the same in the window and on paper. */

/** `phase` is the one that a fight has reached. */
export function RoundSteps({ rules, phase }: { rules: Ruleset; phase?: string | null }): ReactElement {
  const steps = rules.exploring.screen.round;
  const current = steps.find(({ phases }) => phases.some((beginning) => phase?.startsWith(beginning)));
  return (
    <ol className="round-steps">
      {steps.map((step) => (
        <li key={step.label} aria-current={step === current ? 'step' : undefined}>
          <b>{step.label}.</b> {step.text}
        </li>
      ))}
    </ol>
  );
}

export function ConditionList({ rules }: { rules: Ruleset }): ReactElement {
  return (
    <ul className="condition-list">
      {Object.entries(rules.exploring.screen.conditions).map(([title, text]) => (
        <li key={title}>
          <b>{title}.</b> {text}
        </li>
      ))}
    </ul>
  );
}

export function TurnBoxes({ rows }: { rows: readonly TurnRow[] }): ReactElement {
  const boxes = rows.flatMap((row) => row.boxes);
  return (
    <div className="turn-boxes">
      {rows.map(({ time, boxes }, row) => (
        <div key={row}>
          <time>{time}</time>
          {boxes.map(({ when, check, lightOut }, at) => (
            <span key={at} className={when}>
              {check && <Footprints size={13} aria-label="Wandering check" />}
              {lightOut && <Flame size={13} aria-label="The light goes out" />}
            </span>
          ))}
        </div>
      ))}
      <p className="muted small">
        A box is a turn.
        {boxes.some(({ check }) => check) && (
          <span>
            <Footprints size={12} aria-hidden /> Wandering check
          </span>
        )}
        {boxes.some(({ lightOut }) => lightOut) && (
          <span>
            <Flame size={12} aria-hidden /> Light out
          </span>
        )}
      </p>
    </div>
  );
}

export function PinnedPicture({ title, picture }: { title: string; picture: Picture }): ReactElement {
  const { file, width, height } = picture;
  return <img className="pinned-picture" src={APP_ORIGIN + PICTURES_ROUTE + file} alt={title} {...{ width, height }} />;
}
