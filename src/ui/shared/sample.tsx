import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { markSample } from '../../marks/sample.ts';

/** The paragraphs of the bundled sample article, without the line that introduces it. */
export async function readSample(): Promise<string[]> {
  const html = await (await fetch('sample.html')).text();
  const paragraphs = new DOMParser().parseFromString(html, 'text/html').querySelectorAll('p:not(.note)');
  return [...paragraphs].map((paragraph) => paragraph.textContent);
}

interface Props {
  paragraphs: string[];
  /** It is marked afresh whenever one of these changes. */
  inputs: unknown[];
}

/** Text with real marks and real cards, made by the same code as on any page. */
export function Sample({ paragraphs, inputs }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const run = new AbortController();
    markSample(root.current!, run.signal);
    return () => run.abort();
  }, inputs);
  return (
    <div class="sample" lang="en" ref={root}>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </div>
  );
}
