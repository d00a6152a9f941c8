// The flags that `epicycle run` needs in a project whose config does not give them, so that a suggested command works.
import type { Config } from '../base/config.js';
import type { Files } from '../base/files.js';
import { findLocalInstall } from '../setup/find-install.js';
import { findVerify } from '../setup/find-verify.js';

export async function missingRunFlags(files: Files, { converge, run }: Config): Promise<string[]> {
  if (run['no-verify']) return [];

  const verify = converge.verify ? [] : ['--verify', (await findVerify(files)) ?? '<your test command>'];
  const install = run.setup ? undefined : await findLocalInstall(files);
  return install ? [...verify, '--setup', install] : verify;
}
