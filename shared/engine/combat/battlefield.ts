import type { Battlefield, Situation } from '../../rules/api/battlefield';

/** Face to face, within reach, in the open and in good light. */
export const FACE_TO_FACE: Situation = { range: 1, cover: 'none', from: 'front', light: 'lit' };

/** For a fight in which everybody can reach everybody. */
export const NO_BATTLEFIELD: Battlefield = {
  situation: () => FACE_TO_FACE,
  feetBetween: () => null,
  isScreened: () => false,
};
