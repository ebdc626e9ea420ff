import { ABILITY_NAMES } from '../../../base/words';

const ABILITIES: Readonly<Record<string, string>> = ABILITY_NAMES;

export function abilityNamed(code: string): string {
  return Object.hasOwn(ABILITIES, code) ? (ABILITIES[code] ?? code) : code;
}

function tagWords(tag: string, body: string): string {
  const [text = '', second, third] = body.split('|');
  switch (tag) {
    case 'atk':
    case 'atkr':
      return `${text.includes('m') ? 'Melee' : 'Ranged'} Attack:`;
    case 'h':
      return 'Hit: ';
    case 'hom':
      return 'Hit or Miss: ';
    case 'hit':
      return /^\d/.test(text) ? `+${text}` : text;
    case 'dc':
      return `DC ${text}`;
    case 'recharge':
      return `(Recharge ${text && text !== '6' ? `${text}-6` : 6})`;
    case 'chance':
      return second ?? `${text} percent`;
    case 'actSave':
      return `${abilityNamed(text)} Saving Throw:`;
    case 'actSaveFail':
      return 'Failure:';
    case 'actSaveSuccess':
      return 'Success:';
    case 'actSaveSuccessOrFail':
      return 'Failure or Success:';
    case 'actTrigger':
      return 'Trigger:';
    case 'actResponse':
      return 'Response:';
    case 'damage':
    case 'dice':
    case 'filter':
    case 'book':
    case 'adventure':
    case 'quickref':
      return text;
    default:
      // A link gives the name, its book, and the words to show.
      return third === undefined || third === '' ? text : third;
  }
}

/** 5etools marks up its text with tags such as `{@damage 1d6 + 2}`, which may hold others. */
export function withoutTags(text: string): string {
  const inner = (tagged: string): string =>
    tagged.replace(/\{@(\w+) ?([^{}]*)\}/g, (_, tag: string, body: string) => tagWords(tag, body));
  return text.includes('{@') ? inner(inner(inner(text))) : text;
}
