import cleric1 from '../../../../assets/packs/first-quest/spells/cleric-1.json';
import cleric2 from '../../../../assets/packs/first-quest/spells/cleric-2.json';
import cleric3 from '../../../../assets/packs/first-quest/spells/cleric-3.json';
import wizard1 from '../../../../assets/packs/first-quest/spells/wizard-1.json';
import wizard2 from '../../../../assets/packs/first-quest/spells/wizard-2.json';
import wizard3 from '../../../../assets/packs/first-quest/spells/wizard-3.json';

export const spells: readonly unknown[] = [wizard1, wizard2, wizard3, cleric1, cleric2, cleric3].flat();
