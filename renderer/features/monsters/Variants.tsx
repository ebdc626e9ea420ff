import { type ReactElement, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { asChosen, withChoices } from '@shared/engine/monsters/variants';
import type { Monster, Variant } from '@shared/model/content/monster';
import { Choice, type MenuItem } from '../../ui/Menu';

type Choices = readonly (string | undefined)[];

interface Props {
  readonly variants: readonly Variant[];
  /** The name of the choice for each variant. Undefined leaves it to the dice. */
  readonly choices: Choices;
  readonly onChoose: (choices: Choices) => void;
}

/** A menu for each way in which a monster varies. */
export function VariantMenus({ variants, choices, onChoose }: Props): ReactElement[] {
  return variants.map((variant, at) => {
    const chosen = variant.choices.length === 1 ? variant.choices[0]?.name : choices[at];
    const items = (): MenuItem[] =>
      [undefined, ...variant.choices.map(({ name }) => name)].map((name) => ({
        label: name === undefined ? 'Roll it' : capitalised(name),
        checked: name === chosen,
        act: () => onChoose(variants.map((_, other) => (other === at ? name : choices[other]))),
      }));
    return <Choice compact key={at} text={`${variant.name}: ${chosen ?? 'rolled'}`} items={items} />;
  });
}

/** A card's monster as the referee has chosen it: `chosen` is for commands, which roll the rest, and `shown` for the card. */
export function useVariants(monster: Monster): { chosen: Monster; shown: Monster; menus: ReactElement | undefined } {
  const [choices, setChoices] = useState<Choices>([]);
  const { variants } = monster;
  const chosen = withChoices(monster, choices);
  const menus = variants && <VariantMenus variants={variants} choices={choices} onChoose={setChoices} />;
  return { chosen, shown: asChosen(chosen), menus };
}
