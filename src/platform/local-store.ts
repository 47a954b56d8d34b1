import type { Store } from '../play/storage/saves.ts';

/** Where storage is blocked, even naming `localStorage` throws, so each call names it afresh. */
export const localStore: Store = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
};
