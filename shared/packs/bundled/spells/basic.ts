import cleric1 from '../../../../assets/packs/basic/spells/cleric-1.json';
import cleric2 from '../../../../assets/packs/basic/spells/cleric-2.json';
import cleric3 from '../../../../assets/packs/basic/spells/cleric-3.json';
import magicUser1 from '../../../../assets/packs/basic/spells/magic-user-1.json';
import magicUser2 from '../../../../assets/packs/basic/spells/magic-user-2.json';
import magicUser3 from '../../../../assets/packs/basic/spells/magic-user-3.json';

export const spells: readonly unknown[] = [magicUser1, magicUser2, magicUser3, cleric1, cleric2, cleric3].flat();
