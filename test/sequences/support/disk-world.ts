// A real repository and the built CLI. The agent and verify are one script, which asks this process what to do.
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { cleanEnv } from '../../support/environment.js';
import { repository, workspace } from '../../support/workspace.js';
import { START } from './project.js';

const CALL = `cat > /dev/null
echo "$1" > "$STAGE/asked"
read -r reply < "$STAGE/answered"
printf '## Research Events\\n- None.\\n'
eval "$reply"
`;

/** Two named pipes outside the repository. `answer` turns the caller's name into the command with which it ends. */
function openStage(answer: (actor: string) => string) {
  const stage = workspace({ call: CALL });
  execFileSync('mkfifo', ['asked', 'answered'], { cwd: stage.root });

  const asked = new Socket({ fd: openSync(stage.path('asked'), 'r+'), writable: false });
  const answered = openSync(stage.path('answered'), 'r+');
  createInterface(asked).on('line', (actor) => writeSync(answered, `${answer(actor)}\n`));

  onTestFinished(() => {
    asked.destroy();
    closeSync(answered);
  });
  return stage.root;
}

export function diskWorld() {
  const repo = repository(START);
  let current = { act: (_: string) => 0, pid: undefined };

  const STAGE = openStage((actor) => {
    const outcome = current.act(actor);
    return outcome === 'kill' ? `kill -KILL ${current.pid}` : `exit ${outcome}`;
  });
  const cli = (...args: string[]) => repo.run([...args, '--json'], { env: { STAGE } });

  async function run({ step, cycles, requireReview, acceptChanges, note, act }) {
    const flags = [
      `MAX_CYCLES=${cycles}`,
      requireReview && '--require-review',
      acceptChanges && '--accept-changes',
      note && '--note=Round up.',
    ];
    const child = repo.start(['converge', 'shop', step, '--json', ...flags.filter(Boolean)], { env: { STAGE } });
    current = { act, pid: child.pid };

    const { stdout, stderr, signal, exitCode } = await child;
    if (signal === 'SIGKILL') return { id: JSON.parse((await cli('runs')).stdout)[0].id };

    const report = JSON.parse(stdout);
    expect(exitCode, stderr).toBe(['APPROVED', 'DONE'].includes(report.result) ? 0 : 1);
    return { id: report.runId, report };
  }

  async function done({ step, force, act }) {
    current = { act, pid: undefined };
    const { stdout, stderr, exitCode } = await cli('done', 'shop', step, ...(force ? ['--force'] : []));

    expect([0, 1], stderr).toContain(exitCode);
    return exitCode === 0 ? JSON.parse(stdout).standing : 'refused';
  }

  return {
    tree: () =>
      Object.fromEntries(
        Object.entries(repo.snapshot()).map(([path, bytes]) => [path, Buffer.from(bytes, 'latin1').toString()]),
      ),
    read: repo.read,
    write: (path: string, text: string) => repo.write({ [path]: text }),
    remove: (path: string) => rmSync(repo.path(path), { force: true }),

    reset: () => repo.git('reset', '--quiet', '--hard'),
    clean: () => repo.git('clean', '--quiet', '--force', '-d'),
    stash: () => repo.git('stash', '--quiet', '--include-untracked'),
    gc() {
      repo.git('stash', 'clear');
      repo.git('reflog', 'expire', '--expire=now', '--all');
      repo.git('gc', '--quiet', '--prune=now');
    },
    commit(message: string) {
      repo.git('add', '--all');
      repo.git('commit', '--quiet', '--allow-empty', '--message', message);
    },
    runSuggested: (command: string) => execFileSync('sh', ['-c', command], { env: cleanEnv() }),
    messages: () => repo.git('log', '--reverse', '-z', '--format=%B').split('\0'),

    run,
    done,
    async restore(id: string, pass: number) {
      const { exitCode, stderr } = await cli('restore', id, `--before=${pass}`);
      expect(exitCode, stderr).toBe(0);
    },
  };
}
