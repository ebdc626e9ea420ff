import classes from '../../../assets/packs/rat-hack/classes.json';
import conditions from '../../../assets/packs/rat-hack/conditions.json';
import items from '../../../assets/packs/rat-hack/items.json';
import pack from '../../../assets/packs/rat-hack/pack.json';
import races from '../../../assets/packs/rat-hack/races.json';
import tables from '../../../assets/packs/rat-hack/tables.json';
import treasure from '../../../assets/packs/rat-hack/treasure.json';
import { spells } from './spells/rat-hack';

export const ratHack = { ...pack, monsters: [], spells, items, treasure, classes, races, tables, conditions };
