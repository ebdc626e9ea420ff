import {
  ArrowUp,
  Biohazard,
  Brain,
  EarOff,
  EyeOff,
  FlaskConical,
  Frown,
  Ghost,
  Hash,
  Heart,
  HeartPulse,
  Lock,
  type LucideIcon,
  Moon,
  Mountain,
  Shield,
  Skull,
  Snail,
  Sparkles,
  Star,
  Sun,
  Undo2,
  VolumeX,
  Zap,
} from 'lucide-react';
import type { ReactElement } from 'react';

const MOST = 3;

/** A condition with no sign here is shown by its first two letters. */
const SIGNS = new Map<string, LucideIcon>(
  Object.entries({
    afraid: Frown,
    asleep: Moon,
    blessed: Sparkles,
    blind: EyeOff,
    charmed: Heart,
    cursed: Skull,
    deaf: EarOff,
    diseased: Biohazard,
    dying: HeartPulse,
    flying: ArrowUp,
    hasted: Zap,
    held: Lock,
    hiding: Ghost,
    insane: Brain,
    invisible: Ghost,
    levitating: ArrowUp,
    paralysed: Lock,
    petrified: Mountain,
    poisoned: FlaskConical,
    'protected from evil': Shield,
    shining: Sun,
    silenced: VolumeX,
    slowed: Snail,
    stunned: Star,
    turned: Undo2,
    unconscious: Moon,
    'warded from evil': Shield,
    webbed: Hash,
  }),
);

/** A row of small signs along the top of a token. */
export function ConditionBadges({ names }: { names: readonly string[] }): ReactElement {
  const shown = names.length > MOST ? names.slice(0, MOST - 1) : names;
  return (
    <span className="signs">
      {shown.map((name, index) => {
        const Sign = SIGNS.get(name.toLowerCase());
        return (
          <span key={index} data-condition={name}>
            {Sign ? <Sign size="75%" strokeWidth={2.5} aria-hidden /> : Array.from(name).slice(0, 2).join('')}
          </span>
        );
      })}
      {names.length > shown.length && <span>+{names.length - shown.length}</span>}
    </span>
  );
}
