// npm runs this on `npm install` in a clone, on `npm pack`, and on an install from a git URL.
// It is plain JavaScript because on a global install nothing has been installed yet.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import process from 'node:process';

// From a git URL, npm first installs in a temporary clone, and then runs this again to pack it.
if (process.env._PACOTE_NO_PREPARE_) process.exit();

// With --global, that first pass leaves a link to the clone where the package belongs, and npm then deletes the clone.
const here = realpathSync('.');
if (basename(here).startsWith('git-clone')) {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'termlight');
  if (existsSync(installed) && realpathSync(installed) === here) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

const toStandardError = { stdio: ['ignore', 2, 2] };
if (!existsSync('node_modules/vite'))
  execSync('npm run --silent setup -- --global=false --prefix=.', toStandardError);
execSync('npm run --silent build', toStandardError);
