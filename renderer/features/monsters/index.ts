import { showOverlay } from '../../state/view';
import type { AppFeature } from '../feature';
import { PasteDialog } from './ImportDialogs';
import { MonstersView } from './MonstersView';
import { resumeMonster } from './editor/MonsterEditor';
import { previewImport } from './import-dialog';

export { MonsterDialog } from './MonsterDialog';
export { MonsterList } from './MonsterList';
export { MonsterFilters, MonsterSearch, SEARCH_FIELD } from './MonsterSearch';
export { AttackText, StatCard, weaponItems } from './StatCard';
export { importFiles, previewImport } from './import-dialog';
export { importItems } from './ImportDialogs';
export { exportItems, removeFromLibrary } from './library';
export { VariantMenus } from './Variants';
export { useBrowsing } from './browsing';

export const monstersFeature = {
  place: { name: 'Monsters', View: MonstersView },
  actions: {
    import: { label: 'Import monsters or a pack…', act: () => previewImport({ path: null }) },
    paste: { label: 'Paste stat blocks…', act: () => showOverlay(PasteDialog, {}) },
  },
  drafts: { monster: resumeMonster, paste: () => showOverlay(PasteDialog, {}) },
} satisfies AppFeature;
