import { descriptionOf, systemOf } from '../foundry/weapons';
import { diceIn } from '../records/attack-line';
import { type Data, listOf, pick, textAt } from '../records/values';

function actionOf(item: unknown): Data {
  const system = systemOf(item);
  const damage = pick(system, 'damage');
  const base = pick(damage, 'base');
  const dice = diceIn(textAt(damage, 'parts') || `${textAt(base, 'number')}d${textAt(base, 'denomination')}`);
  const words = descriptionOf(textAt(system, 'description'));
  const hit = textAt(item, 'type') === 'weapon' && dice && !/hit:/i.test(words) ? `Attack: Hit: ${dice}. ` : '';
  return { name: textAt(item, 'name'), desc: hit + words };
}

/** An actor of Foundry's fifth edition system in the shape of the SRD's JSON; null for one of any other system. */
export function fromFoundry(actor: Data): Data | null {
  const system = systemOf(actor);
  const [details, attributes] = [pick(system, 'details'), pick(system, 'attributes')];
  const cr = pick(details, 'cr');
  if (cr === undefined || !pick(system, 'abilities')) return null;
  const armour = pick(attributes, 'ac');
  const items = listOf(actor.items);
  const worn = items.map((item) => pick(systemOf(item), 'armor'));
  const dexterity = Math.floor((Number(textAt(pick(system, 'abilities'), 'dex') || 10) - 10) / 2);
  // Unless it is given outright, Foundry works armour class out from what is worn. A shield is the small number.
  const suit = worn.find((piece) => Number(textAt(piece, 'value')) >= 10);
  const shield = Number(
    textAt(
      worn.find((piece) => Number(textAt(piece, 'value')) === 2),
      'value',
    ),
  );
  const agility = Math.min(dexterity, Number(textAt(suit, 'dex') || Infinity));
  return {
    name: actor.name,
    cr,
    ac: pick(armour, 'flat', 'value') ?? Number(textAt(suit, 'value') || 10) + agility + shield,
    hp: pick(pick(attributes, 'hp'), 'max', 'value'),
    type: textAt(details, 'type'),
    alignment: textAt(details, 'alignment'),
    speed: textAt(pick(attributes, 'movement'), 'walk'),
    actions: items.filter((item) => /^(?:weapon|feat)$/.test(textAt(item, 'type'))).map(actionOf),
  };
}
