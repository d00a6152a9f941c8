import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder)
    .sort()
    .find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim() : '';
  return `${name} ${version} (${license})\n\n${text}`.trimEnd();
}

/** The licence of each npm package that has a file among `inputs`, which are relative to `root`. */
export function licensesOf(inputs, root) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].sort().map((folder) => noticeOf(join(root, folder))));
  return `${['The bundles in this folder hold these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
