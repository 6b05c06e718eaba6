// npm runs this on `npm install` in a clone, on `npm pack`, and on an install from a git URL.
// It is plain JavaScript because on a global install nothing has been installed yet.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import process from 'node:process';

const HERE_ONLY = '--global=false --prefix=.';
const npm = (args, cwd) => execSync(`npm --loglevel=error ${args}`, { cwd, stdio: ['ignore', 2, 2] });

// From a git URL, npm first installs in a temporary clone, and then runs this again to pack it.
if (process.env._PACOTE_NO_PREPARE_) process.exit();

const displaced = restoreGlobalFolder();
if (!existsSync('node_modules/vite')) npm(`run setup -- ${HERE_ONLY}`);
npm('run build');
if (displaced) {
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(displaced, file));
  npm(`ci --omit=dev --ignore-scripts --no-audit --no-fund ${HERE_ONLY}`, displaced);
}

/**
 * With --global, npm's first pass replaces the package's folder, dependencies and all, with a link to the clone,
 * which it later deletes. Returns that folder, if so.
 */
function restoreGlobalFolder() {
  const clone = realpathSync('.');
  if (!basename(clone).startsWith('git-clone')) return null;
  const folder = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'termlight');
  if (!existsSync(folder) || realpathSync(folder) !== clone) return null;
  unlinkSync(folder);
  mkdirSync(folder);
  return folder;
}
