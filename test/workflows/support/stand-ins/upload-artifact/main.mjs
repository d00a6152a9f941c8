import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const { env } = process;
const source = resolve(env.GITHUB_WORKSPACE, env.INPUT_PATH);
const target = join(env.STAND_IN_ARTIFACTS, env.INPUT_NAME);
if (existsSync(target)) throw new Error(`An artifact named ${env.INPUT_NAME} already exists in this run.`);

const isFolder = statSync(source, { throwIfNoEntry: false })?.isDirectory();
const base = isFolder ? source : dirname(source);
const files = (isFolder ? readdirSync(source, { recursive: true }) : [basename(source)])
  .filter((path) => statSync(join(base, path), { throwIfNoEntry: false })?.isFile())
  .filter((path) => env['INPUT_INCLUDE-HIDDEN-FILES'] === 'true' || !/(^|\/)\./.test(path));
if (files.length === 0 && env['INPUT_IF-NO-FILES-FOUND'] === 'error') throw new Error(`No files in ${source}.`);

for (const path of files) {
  mkdirSync(dirname(join(target, path)), { recursive: true });
  // Written anew, because a real artifact loses file modes.
  writeFileSync(join(target, path), readFileSync(join(base, path)));
}
