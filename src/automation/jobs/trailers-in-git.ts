import { readTrailers, type Trailer } from '../../engine/records/trailer.js';
import { tryGit } from '../../git/run-git.js';

/** The trailers in the history of `tips`, oldest first. There are none outside git, or before the first commit. */
export async function trailersIn(repo: string, tips: readonly string[]): Promise<Trailer[]> {
  const search = ['--regexp-ignore-case', '--fixed-strings', '--grep=Epicycle-Run:'];
  const format = ['--topo-order', '--reverse', '--no-show-signature', '-z', '--format=%B'];
  const { stdout } = await tryGit(repo, ['log', ...search, ...format, ...tips, '--']);

  return stdout.toString().split('\0').flatMap(readTrailers);
}
