import { create } from 'zustand';
import type { Trouble } from '@shared/ipc/storage';

export const useTrouble = create<{ trouble: Trouble | null }>(() => ({ trouble: null }));

/** The ids of the versions in the campaign's folder that have changes the open one lacks. */
export const useRivals = create<{ rivals: readonly string[] }>(() => ({ rivals: [] }));
