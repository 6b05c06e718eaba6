import styles from './host.css?inline';

/** The attribute of the one element that Termlight adds to a page. */
export const HOST_ATTRIBUTE = 'data-termlight';

/** Gives the closed shadow root that holds all we draw, mounted on first use and again if the page drops it. */
export type Host = () => ShadowRoot;

export function createHost(signal: AbortSignal): Host {
  let root: ShadowRoot | undefined;
  signal.addEventListener('abort', () => root?.host.remove());
  return () => {
    if (!root) {
      // Not a custom element: a page could define that one itself, and so reach inside.
      const host = document.createElement('div');
      host.toggleAttribute(HOST_ATTRIBUTE);
      root = host.attachShadow({ mode: 'closed' });
      root.appendChild(document.createElement('style')).textContent = styles;
    }
    if (!root.host.isConnected && !signal.aborted) document.documentElement.append(root.host);
    return root;
  };
}
