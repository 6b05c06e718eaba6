import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readSets, savedArticles } from '../quality/datasets.ts';

export const SIZES = [300, 2000, 50_000, 500_000];

export interface Texts {
  source: string;
  /** So many words in paragraphs, after the first `skipped`. The source repeats if it is too short. */
  words: (count: number, skipped?: number) => string;
  pagesName: string;
  pages: { html: string; text: string }[];
}

export const wordsLabel = (count: number): string => `${count.toLocaleString('en')} words`;

export function articleHtml(text: string): string {
  const paragraphs = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n\n', '</p><p>');
  const style = 'max-width: 40em; margin: auto; font: 18px/1.6 serif';
  return `<!doctype html><title>Article</title><article style="${style}"><p>${paragraphs}</p></article>`;
}

/** The evaluation data's articles and saved pages, or without them the prose of the installed packages. */
export function readTexts(folder?: string): Texts {
  if (!folder) {
    const paragraphs = packageProse();
    const pages = Array.from({ length: 9 }, (_, index) => wordsFrom(paragraphs, index * 100, 2000));
    return {
      ...fromParagraphs("the installed packages' READMEs", paragraphs),
      pagesName: 'generated pages',
      pages: pages.map((text) => ({ text, html: articleHtml(text) })),
    };
  }
  const articles = savedArticles(folder).filter(({ isTech }) => isTech);
  const documents = [...articles, ...Object.values(readSets(folder)).flat()];
  const paragraphs = documents.flatMap(({ text }) => text.split(/\s*\n\s*/).filter(Boolean));
  const html = (name: string): string =>
    String(gunzipSync(readFileSync(join(folder, `pages/${name}.html.gz`))));
  return {
    ...fromParagraphs('the evaluation data', paragraphs),
    pagesName: 'saved pages',
    pages: articles.map(({ name, text }) => ({ text, html: html(name) })),
  };
}

function fromParagraphs(name: string, paragraphs: string[]): Pick<Texts, 'source' | 'words'> {
  let total = 0;
  const ends = paragraphs.map((paragraph) => (total += paragraph.split(' ').length));
  return {
    source: `${wordsLabel(total)} of ${name}`,
    words: (count, skipped = 0) =>
      wordsFrom(
        paragraphs,
        ends.findIndex((end) => end > skipped % total),
        count,
      ),
  };
}

function wordsFrom(paragraphs: string[], first: number, count: number): string {
  const taken: string[] = [];
  for (let left = count; left > 0;) {
    const words = paragraphs[(first + taken.length) % paragraphs.length].split(' ').slice(0, left);
    taken.push(words.join(' '));
    left -= words.length;
  }
  return taken.join('\n\n');
}

function packageProse(): string[] {
  return readdirSync('node_modules')
    .sort()
    .map((name) => `node_modules/${name}/README.md`)
    .filter(existsSync)
    .flatMap((file) =>
      readFileSync(file, 'utf8')
        .replace(/```[^]*?```/g, '')
        .split(/\n\s*\n/),
    )
    .map((block) => block.replace(/\]\([^)]*\)|[[\]`*]/g, '').replace(/\s+/g, ' '))
    .filter((block) => /^[A-Z][^<|{]{80,}\.\s?$/.test(block));
}
