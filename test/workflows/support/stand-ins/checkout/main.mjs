import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';

const { env } = process;
if (env['INPUT_PERSIST-CREDENTIALS'] !== 'false') throw new Error('A checkout must set persist-credentials: false.');

const folder = resolve(env.GITHUB_WORKSPACE, env.INPUT_PATH);
const depth = Number(env['INPUT_FETCH-DEPTH']);
const sparse = (env['INPUT_SPARSE-CHECKOUT'] ?? '').split('\n').filter(Boolean);
const git = (...args) => execFileSync('git', ['-C', folder, ...args], { stdio: 'inherit' });

mkdirSync(folder, { recursive: true });
git('init', '--quiet', '--initial-branch=unborn');
git('remote', 'add', 'origin', `file://${env.STAND_IN_REMOTE}`);
if (sparse.length > 0) git('sparse-checkout', 'set', ...sparse);
if (depth === 0) git('fetch', '--quiet', 'origin');
const upload = '--upload-pack=git -c uploadpack.allowAnySHA1InWant=true upload-pack';
git('fetch', '--quiet', upload, ...(depth > 0 ? [`--depth=${depth}`] : []), 'origin', env.INPUT_REF || env.GITHUB_SHA);
git('checkout', '--quiet', '--detach', 'FETCH_HEAD');
