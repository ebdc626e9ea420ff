import { Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { wanderingOf } from '@shared/engine/exploring/settings';
import { useCampaign, useRules } from '../../state/campaign-store';
import { useDraftState } from '../../state/drafts';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { countDownFrom } from './countdown';

const KEEP_EVERY_MS = 1000;

/** Reports what is left each second, so that a crash costs no more than that. The function that it returns stops it. */
function runFrom(leftMs: number, fullMs: number, report: (leftMs: number) => void): () => void {
  let last = { leftMs, at: Date.now() };
  const note = (ms: number): void => {
    last = { leftMs: ms, at: Date.now() };
    report(ms);
  };
  const stop = countDownFrom(leftMs, fullMs, note, () => send({ type: 'wandering/check' }));
  const beat = window.setInterval(() => report(Math.max(1, last.leftMs - (Date.now() - last.at))), KEEP_EVERY_MS);
  return () => {
    window.clearInterval(beat);
    stop();
  };
}

/** The timer's position is no part of the game, so it is kept as a draft, out of the campaign and its undo. */
function Timer({ minutes }: { minutes: number }): ReactElement {
  const fullMs = minutes * 60_000;
  const { value: left, set: setLeft } = useDraftState({ name: `encounter timer ${minutes}` }, fullMs);
  const [running, setRunning] = useState(false);
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);
  const toggle = (): void => {
    stop.current?.();
    stop.current = running ? undefined : runFrom(left, fullMs, setLeft);
    setRunning(!running);
  };
  const label = `${running ? 'Pause' : 'Start'} the encounter timer`;
  const Picture = running ? Pause : Play;
  return (
    <Button
      look="quiet"
      className={classes(running && 'lit')}
      aria-label={label}
      title={`${label}: a roll every ${minutes} real minutes`}
      onClick={toggle}
    >
      <Picture size={13} aria-hidden />
      {Math.ceil(left / 60_000)} min
    </Button>
  );
}

/** For games whose encounters come by real time. It starts paused, so that nothing is rolled during preparation. */
export function EncounterTimer(): ReactElement | null {
  const { on, everyRealMinutes } = wanderingOf({ wandering: useCampaign(({ wandering }) => wandering) }, useRules());
  return on && everyRealMinutes !== null ? <Timer key={everyRealMinutes} minutes={everyRealMinutes} /> : null;
}
