// What `epicycle plan` accepts as an OpenSpec draft, held against the real `openspec validate --strict`.
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play } from '../converge/support/moves.mjs';
import { IDEA, verdictEntry } from '../planning/support/moves.js';
import { onDisk } from '../planning/support/on-disk.js';
import { BROKEN_CHANGES, exampleChange, OPENSPEC_PROJECT, SOUND_CHANGES } from '../planning/support/openspec.js';
import { workspace } from '../support/workspace.js';
import { oracle } from './oracles.js';

async function validate(root: string) {
  const { run } = await oracle('openspec', root);
  return run(['validate', 'add-wishlist', '--strict'], { reject: false });
}

test("an approved draft in the prompt's format is valid, and its journal is no part of the change", async () => {
  const journal = { '.epicycle/stories/add-wishlist/1.md': `## Plan Review Log\n\n${verdictEntry('approve')}\n` };
  const repo = onDisk([{ write: exampleChange() }, { write: journal }], OPENSPEC_PROJECT);

  expect((await repo.json(['plan', 'add-wishlist', '--idea', IDEA])).result).toBe('APPROVED');
  expect(await validate(repo.root)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('is valid') });

  const { changes } = await (await oracle('openspec', repo.root)).json('list');
  expect(changes).toMatchObject([{ name: 'add-wishlist', totalTasks: 2 }]);
});

const cases = (changes: object, exitCode: number) =>
  Object.entries(changes).map(([name, move]) => [name, exitCode, move]);

test.each([...cases(SOUND_CHANGES, 0), ...cases(BROKEN_CHANGES, 1)])(
  'the checks and OpenSpec agree on a change %s (exit %i)',
  async (_, exitCode, move) => {
    const space = workspace({ ...OPENSPEC_PROJECT, ...exampleChange() });
    play(move, { read: space.read, write: (path, text) => space.write({ [path]: text }) });
    for (const path of move.remove ?? []) rmSync(space.path(path));

    const [ours, theirs] = [await space.run(['plan', 'add-wishlist', '--check']), await validate(space.root)];
    expect([ours.exitCode, theirs.exitCode], ours.stdout + theirs.stderr).toEqual([exitCode, exitCode]);
  },
);
