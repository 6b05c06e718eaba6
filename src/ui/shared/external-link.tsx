import type { ComponentChildren, VNode } from 'preact';

/** Sends no referrer: in Firefox the extension's origin would identify this install. */
export function ExternalLink({ href, children }: { href: string; children: ComponentChildren }): VNode {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
