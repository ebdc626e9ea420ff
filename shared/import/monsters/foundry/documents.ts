import { isRecord } from '../../../base/is-record';
import type { RecordIndex } from '../records/record-index';
import { type Data, listOf, pick } from '../records/values';
import { plainWords } from '../text/html';

export function isFoundryDocument(record: Data): boolean {
  if (record.$$deleted === true) return true;
  const isTyped = typeof record.name === 'string' && typeof record.type === 'string';
  return isTyped && (isRecord(record.system) || (isRecord(record.data) && ('items' in record || '_id' in record)));
}

/** An adventure holds whole actors, beside scenes whose tokens would pass for more of them. */
export function isAdventure(record: Data): boolean {
  return Array.isArray(record.actors) && ['scenes', 'journal', 'folders'].some((key) => Array.isArray(record[key]));
}

/** A document's own numbers: under `system` since Foundry 10, and `data` before. */
export function systemOf(document: unknown): unknown {
  return pick(document, 'system', 'data');
}

/** An actor's items. Where it lists only their ids, they are under another of its keys or in files of their own. */
export function itemsOf(actor: Data, index: RecordIndex): { items: Data[]; missing: number } {
  const listed = listOf(actor.items);
  const beside = listed.every(isRecord) ? [] : Object.values(actor).flatMap(listOf).filter(isRecord);
  const items = listed
    .map((item) =>
      typeof item === 'string' ? (beside.find(({ _id }) => _id === item) ?? index.item(String(actor._id), item)) : item,
    )
    .filter(isRecord);
  return { items, missing: listed.length - items.length };
}

/** A description in plain words, with Foundry's links and roll buttons reduced to their labels. */
export function descriptionOf(html: string): string {
  return plainWords(html)
    .replace(/@\w+\[[^\]]{0,300}\](?:\{([^}]{0,200})\})?/g, '$1')
    .replace(
      /&(?:amp;)?\w+\[(?:\w+=)?([^\]}=]{0,60}?)(?: \w+=[^\]]{0,100})?[\]}](?:\{([^}]{0,100})\})?/g,
      (_, name: string, label?: string) => label ?? name,
    )
    .replace(
      /\[\[(\/\w+ )?([^\]#]{0,200})[^\]]{0,100}\]{2,3}(?:\{([^}]{0,100})\})?/g,
      (_, _command, roll: string, label?: string) =>
        label && !/^\d*d\d/.test(roll)
          ? label
          : roll
              .replace(/\b\w+=/g, '')
              .replace(/\[\w*/, ' ')
              .trim(),
    );
}
