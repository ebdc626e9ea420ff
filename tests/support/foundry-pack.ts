import { ClassicLevel } from 'classic-level';

/** Writes a pack folder as Foundry does, with one actor, Fen Troll, and its claws under a key of their own. */
export async function writeFoundryPack(folder: string): Promise<void> {
  const database = new ClassicLevel<string, object>(folder, { valueEncoding: 'json' });
  const system = { hd: '6+3', ac: { value: 4 }, aac: { value: 15 } };
  await database.put('!actors!a', { _id: 'a', name: 'Fen Troll', type: 'npc', system, items: ['i'] });
  await database.put('!actors.items!a.i', { name: '2 claws', type: 'weapon', system: { damageFormula: '1d4' } });
  await database.put('!folders!f', { name: 'Trolls', type: 'Actor' });
  await database.close();
}
