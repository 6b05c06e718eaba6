/**
 * Takes the polyfill's place in the content script, which loads in every frame and would be a fifth larger with it,
 * and in the card. The few calls made there return promises in both browsers as they are.
 */
export default (globalThis as { chrome?: unknown }).chrome;
