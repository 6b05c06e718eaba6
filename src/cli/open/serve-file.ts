import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readText } from '../read-text.ts';

/** What a saved page may load from its own folder. Its scripts can read no other document there. */
const ASSET_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  ...Object.fromEntries(
    ['png', 'jpg', 'jpeg', 'gif', 'webp', 'avif'].map((name) => [`.${name}`, `image/${name}`]),
  ),
  ...Object.fromEntries(['woff', 'woff2', 'ttf', 'otf'].map((name) => [`.${name}`, `font/${name}`])),
};

/**
 * Browsers keep extensions off `file:` pages, so this serves the file on loopback until the process ends, under
 * a path that no other program can guess. Returns its address.
 */
export async function serveFile(target: string, workingFolder: string): Promise<string> {
  const file = target.startsWith('file:') ? fileURLToPath(target) : resolve(workingFolder, target);
  const text = await readText(file).catch((error: Error) => {
    throw Object.assign(error, { path: target });
  });
  const html = /\.x?html?$/i.test(file) ? text : asArticle(text);
  const root = `/${randomUUID()}/`;
  const pagePath = root + encodeURIComponent(basename(file));

  const find = async (path: string): Promise<[type: string, body: string | Buffer]> => {
    if (path === pagePath) return ['text/html; charset=utf-8', html];
    const asset = join(dirname(file), decodeURIComponent(path.slice(root.length)));
    const type = ASSET_TYPES[extname(asset).toLowerCase()];
    const isAllowed = type && path.startsWith(root) && asset.startsWith(join(dirname(file), sep));
    if (!isAllowed) throw new Error('Not part of the page');
    return [type, await readFile(asset)];
  };
  const server = createServer(({ url }, response) => {
    find(url!.split('?')[0]).then(
      ([type, body]) => response.writeHead(200, { 'content-type': type }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${pagePath}`;
}

/** A browser would show plain text as a code block, which gets no marks. */
function asArticle(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const paragraphs = escaped.split(/\n\s*\n/).map((paragraph) => `<p>${paragraph}</p>`);
  const style = 'max-width: 40em; margin: 3em auto; font: 18px/1.6 Georgia, serif; white-space: pre-line';
  return `<!doctype html><article style="${style}">${paragraphs.join('')}</article>`;
}
