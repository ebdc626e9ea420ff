import cleric1 from '../../../../assets/packs/rat-hack/spells/cleric-1.json';
import cleric2 from '../../../../assets/packs/rat-hack/spells/cleric-2.json';
import cleric3 from '../../../../assets/packs/rat-hack/spells/cleric-3.json';
import cleric4 from '../../../../assets/packs/rat-hack/spells/cleric-4.json';
import cleric5 from '../../../../assets/packs/rat-hack/spells/cleric-5.json';
import magicUser1 from '../../../../assets/packs/rat-hack/spells/magic-user-1.json';
import magicUser2 from '../../../../assets/packs/rat-hack/spells/magic-user-2.json';
import magicUser3 from '../../../../assets/packs/rat-hack/spells/magic-user-3.json';
import magicUser4 from '../../../../assets/packs/rat-hack/spells/magic-user-4.json';
import magicUser5 from '../../../../assets/packs/rat-hack/spells/magic-user-5.json';
import magicUser6 from '../../../../assets/packs/rat-hack/spells/magic-user-6.json';

export const spells: readonly unknown[] = [
  magicUser1,
  magicUser2,
  magicUser3,
  magicUser4,
  magicUser5,
  magicUser6,
  cleric1,
  cleric2,
  cleric3,
  cleric4,
  cleric5,
].flat();
