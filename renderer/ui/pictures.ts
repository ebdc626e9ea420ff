import type { ClassIndex } from '@shared/rules/api/classes';
import { createContext } from 'react';
import type { Portraits } from '@shared/engine/party/portraits';
import type { Pictures } from '@shared/model/campaign/pictures';

export const NO_PICTURES: Pictures = {};

/** The pictures of the campaign that is being shown or printed. */
export const PicturesContext = createContext(NO_PICTURES);

/** The same campaign's classes and races, which give characters their icons. */
export const ClassIndexContext = createContext<ClassIndex | undefined>(undefined);

/** The portraits of its party, no two alike. */
export const PortraitsContext = createContext<Portraits | undefined>(undefined);
