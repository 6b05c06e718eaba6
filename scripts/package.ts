import { writeFileSync } from 'node:fs';
import { archiveName, sourceZip, storeZip } from './archives.ts';

const archives = { chrome: storeZip('chrome'), firefox: storeZip('firefox'), source: sourceZip() };
for (const [kind, bytes] of Object.entries(archives)) {
  writeFileSync(`dist/${archiveName(kind)}`, bytes);
  console.log(`dist/${archiveName(kind)}  ${(bytes.length / 1e6).toFixed(2)} MB`);
}
