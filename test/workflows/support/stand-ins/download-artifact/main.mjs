import { cpSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const { env } = process;
const source = join(env.STAND_IN_ARTIFACTS, env.INPUT_NAME ?? '');
if (!existsSync(source)) throw new Error(`Artifact not found for name: ${env.INPUT_NAME}`);
cpSync(source, resolve(env.GITHUB_WORKSPACE, env.INPUT_PATH), { recursive: true });
