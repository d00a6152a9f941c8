import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { execa } from 'execa';
import { cleanEnv } from '../environment.js';
import { allows } from './permissions.js';
import { found, Refusal } from './refusal.js';

export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

const UPDATE_HOOK = `#!/bin/sh
case " $PROTECTED " in *" $1 "*) echo "error: GH006: Protected branch update failed for $1."; exit 1 ;; esac
`;

/** Git's smart HTTP protocol. Every repository is private here: a fetch needs a token too. */
export async function answerGit(fake, { path, url, token, raw, headers }) {
  const [, name, step] = GIT_PATH.exec(path);
  if (!token) return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' } };
  const caller = fake.callerOf(token);
  const repo = found(fake.repositoryFor(caller, name));
  const advertising = step === 'info/refs';
  const service = advertising ? url.searchParams.get('service') : step;
  const pushing = service === 'git-receive-pack';
  if (!allows(caller, `contents: ${pushing ? 'write' : 'read'}`))
    throw new Refusal(403, `Permission to ${name} denied.`);

  if (pushing && advertising) {
    mkdirSync(join(repo.git.dir, 'hooks'), { recursive: true });
    writeFileSync(join(repo.git.dir, 'hooks/update'), UPDATE_HOOK, { mode: 0o755 });
  }
  const protocol = headers['git-protocol'];
  const guarded = caller.bypass ? [] : [...repo.protectedBranches].map((branch) => `refs/heads/${branch}`);
  const settings = [
    'uploadpack.allowAnySHA1InWant=true',
    'uploadpack.allowFilter=true',
    'receive.autogc=false',
    `receive.denyNonFastForwards=${!repo.allowsForcePushes}`,
  ];
  const { stdout } = await execa(
    'git',
    [
      ...settings.flatMap((setting) => ['-c', setting]),
      pushing ? 'receive-pack' : 'upload-pack',
      '--stateless-rpc',
      ...(advertising ? ['--advertise-refs'] : []),
      repo.git.dir,
    ],
    {
      input: headers['content-encoding'] === 'gzip' ? gunzipSync(raw) : raw,
      env: cleanEnv({ GIT_PROTOCOL: protocol, PROTECTED: guarded.join(' ') }),
      extendEnv: false,
      encoding: 'buffer',
      stripFinalNewline: false,
      reject: false,
    },
  );
  const banner = `# service=${service}\n`;
  const needsBanner = advertising && (pushing || protocol !== 'version=2');
  const opening = needsBanner ? `${(banner.length + 4).toString(16).padStart(4, '0')}${banner}0000` : '';
  return {
    status: 200,
    headers: { 'content-type': `application/x-${service}-${advertising ? 'advertisement' : 'result'}` },
    body: Buffer.concat([Buffer.from(opening), stdout]),
  };
}
