import { createContext } from 'react';
import type { Pictures } from '@shared/model/campaign/pictures';

export const NO_PICTURES: Pictures = {};

/** The pictures of the campaign that is being shown or printed. */
export const PicturesContext = createContext(NO_PICTURES);
