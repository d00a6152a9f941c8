// Which stories have landed. A run keeps no list of them: the commits of the epic's branch say it.
import { readCommits } from '../../engine/records/logged-runs.js';
import type { Trailer } from '../../engine/records/trailer.js';
import { verifiedBy } from './messages.js';

export interface Landing {
  commit: string;
  trailer: Trailer;
  /** The command that passed on it, if any was run. */
  verify: string | undefined;
}

const EVERY_COMMIT = -1;

/** By slug: the stories that are on the epic's branch, and not yet on its base. `root` is any folder of the repository. */
export async function readLandings(
  { root, prefix }: { root: string; prefix: string },
  { epic, base, tip }: { epic: string; base: string; tip: string },
): Promise<Map<string, Landing>> {
  const landings = new Map<string, Landing>();

  for (const { sha, message, trailers } of await readCommits(root, `${base}..${tip}`, EVERY_COMMIT)) {
    const own = trailers.filter((trailer) => trailer.approved && trailer.root === prefix && trailer.epic === epic);
    for (const trailer of own) landings.set(trailer.slug, { commit: sha, trailer, verify: verifiedBy(message) });
  }
  return landings;
}
