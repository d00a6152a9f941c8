import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { acquireLock } from '../../src/base/lock.js';

const INSTALL_MS = 540_000;

/** Installs what the lockfile in `folder` pins, unless it is there, and returns the folder that holds its commands. */
export async function installPinned(folder: string, flags: string[] = []) {
  const lock = await acquireLock(join(folder, 'package.json'), INSTALL_MS);
  if (!lock) throw new Error(`Another test is still installing into ${folder}.`);

  try {
    const wanted = readFileSync(join(folder, 'package-lock.json'), 'utf8');
    const stamp = join(folder, 'node_modules/.installed-lock');

    if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
      await execa('npm', ['ci', '--no-audit', '--no-fund', ...flags], { cwd: folder, timeout: INSTALL_MS });
      writeFileSync(stamp, wanted);
    }
  } finally {
    await lock.release();
  }

  return join(folder, 'node_modules/.bin');
}
