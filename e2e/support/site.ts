import { createServer, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Site {
  /** Serves `body` as HTML, unless `headers` say otherwise, and returns its address. */
  serve(body: string | Buffer, headers?: OutgoingHttpHeaders, path?: string): string;
  close(): void;
}

/** A server on loopback, the only host that test browsers can reach. */
export async function startSite(): Promise<Site> {
  const pages = new Map<string, { body: string | Buffer; headers: OutgoingHttpHeaders }>();
  const server = createServer((request, response) => {
    const page = pages.get(request.url!.split('?')[0]);
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8', ...page?.headers });
    response.end(page?.body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    serve(body, headers = {}, path = `/page-${pages.size}`) {
      pages.set(path, { body, headers });
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
