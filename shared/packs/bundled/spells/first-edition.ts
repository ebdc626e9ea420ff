import cleric1 from '../../../../assets/packs/first-edition/spells/cleric-1.json';
import cleric2 from '../../../../assets/packs/first-edition/spells/cleric-2.json';
import cleric3 from '../../../../assets/packs/first-edition/spells/cleric-3.json';
import druid1 from '../../../../assets/packs/first-edition/spells/druid-1.json';
import druid2 from '../../../../assets/packs/first-edition/spells/druid-2.json';
import druid3 from '../../../../assets/packs/first-edition/spells/druid-3.json';
import druidGifts from '../../../../assets/packs/first-edition/spells/druid-gifts.json';
import illusionist0 from '../../../../assets/packs/first-edition/spells/illusionist-0.json';
import illusionist1 from '../../../../assets/packs/first-edition/spells/illusionist-1.json';
import illusionist2 from '../../../../assets/packs/first-edition/spells/illusionist-2.json';
import illusionist3 from '../../../../assets/packs/first-edition/spells/illusionist-3.json';
import magicUser0 from '../../../../assets/packs/first-edition/spells/magic-user-0.json';
import magicUser1 from '../../../../assets/packs/first-edition/spells/magic-user-1.json';
import magicUser2 from '../../../../assets/packs/first-edition/spells/magic-user-2.json';
import magicUser3 from '../../../../assets/packs/first-edition/spells/magic-user-3.json';

export const spells: readonly unknown[] = [
  cleric1,
  cleric2,
  cleric3,
  druid1,
  druid2,
  druid3,
  magicUser0,
  magicUser1,
  magicUser2,
  magicUser3,
  illusionist0,
  illusionist1,
  illusionist2,
  illusionist3,
  druidGifts,
].flat();
