// An --agent-command that plays the next move of <folder>/moves.json, and records what it was sent.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { play } from './moves.mjs';

const folder = process.argv[2];
const turn = readdirSync(folder).filter((name) => name.startsWith('turn-')).length;
const record = { input: await text(process.stdin), env: process.env };
writeFileSync(join(folder, `turn-${String(turn).padStart(3, '0')}.json`), JSON.stringify(record));

const move = JSON.parse(readFileSync(join(folder, 'moves.json'), 'utf8'))[turn];
if (!move) throw new Error(`The script has no move for turn ${turn + 1}.`);
play(move, {
  read: (path) => readFileSync(path, 'utf8'),
  write(path, content) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  },
});
if (move.sh) execSync(move.sh, { stdio: ['ignore', 2, 2] });
console.log(move.say ?? '## Research Events\n- None.');
process.exitCode = move.exit ?? 0;
