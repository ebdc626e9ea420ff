import classes from '../../../assets/packs/basic/classes.json';
import conditions from '../../../assets/packs/basic/conditions.json';
import items from '../../../assets/packs/basic/items.json';
import monsters from '../../../assets/packs/basic/monsters.json';
import pack from '../../../assets/packs/basic/pack.json';
import races from '../../../assets/packs/basic/races.json';
import tables from '../../../assets/packs/basic/tables.json';
import treasure from '../../../assets/packs/basic/treasure.json';
import { spells } from './spells/basic';

export const basic = { ...pack, monsters, spells, items, treasure, classes, races, tables, conditions };
