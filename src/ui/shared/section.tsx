import type { ComponentChildren, VNode } from 'preact';
import { t, type MessageName } from './text.ts';

/** A titled panel of a full page. Its title's name is also its anchor. */
export function Section({ title, children }: { title: MessageName; children: ComponentChildren }): VNode {
  return (
    <section id={title}>
      <h2>{t(title)}</h2>
      <div class="panel">{children}</div>
    </section>
  );
}
