import classes from '../../../assets/packs/first-edition/classes.json';
import conditions from '../../../assets/packs/first-edition/conditions.json';
import items from '../../../assets/packs/first-edition/items.json';
import monsters from '../../../assets/packs/first-edition/monsters.json';
import pack from '../../../assets/packs/first-edition/pack.json';
import races from '../../../assets/packs/first-edition/races.json';
import tables from '../../../assets/packs/first-edition/tables.json';
import treasure from '../../../assets/packs/first-edition/treasure.json';
import { spells } from './spells/first-edition';

export const firstEdition = { ...pack, monsters, spells, items, treasure, classes, races, tables, conditions };
