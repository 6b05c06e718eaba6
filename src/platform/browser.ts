export { default as browser } from 'webextension-polyfill';
export type { Runtime } from 'webextension-polyfill';
