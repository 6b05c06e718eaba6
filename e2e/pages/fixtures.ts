/** Plain prose around one hard term each, so that what gets marked does not depend on the model's weights. */
export const EBPF =
  '<p id="ebpf">We attached an eBPF probe to the Linux kernel on one server, and let it run for the whole of the night.</p>';
export const BLOOM =
  '<p id="bloom">Next we put a Bloom filter in front of the slowest table in the database, and it saved most of the reads.</p>';
export const IDEMPOTENT =
  '<p id="idempotent">Each call to the API is idempotent, so the client can safely send the same request to the server again.</p>';
export const PLAIN =
  '<p>It took us most of the week to get there, and we learned a good deal about the work that we do on the way.</p>';
export const PROSE = EBPF + BLOOM + IDEMPOTENT;
export const TERMS = ['eBPF', 'Bloom filter', 'idempotent'];

const STYLE = 'body { margin: 40px; font: 18px/1.7 sans-serif } article { max-width: 950px }';

export function page(body: string, style = ''): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>A test page</title><style>${STYLE} ${style}</style><body>${body}</body></html>`;
}

export const article = (content = PROSE, style = ''): string => page(`<article>${content}</article>`, style);
