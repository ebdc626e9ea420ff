import classes from '../../../assets/packs/first-quest/classes.json';
import conditions from '../../../assets/packs/first-quest/conditions.json';
import items from '../../../assets/packs/first-quest/items.json';
import monsters from '../../../assets/packs/first-quest/monsters.json';
import pack from '../../../assets/packs/first-quest/pack.json';
import races from '../../../assets/packs/first-quest/races.json';
import tables from '../../../assets/packs/first-quest/tables.json';
import treasure from '../../../assets/packs/first-quest/treasure.json';
import { spells } from './spells/first-quest';

export const firstQuest = { ...pack, monsters, spells, items, treasure, classes, races, tables, conditions };
