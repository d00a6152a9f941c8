// A repository on GitHub as a release left it: branches, threads, runs and their artifacts.
import { fakeGitHub } from '../../support/fake-github/for-test.js';
import { ACTIONS_BOT } from '../../support/fake-github/permissions.js';

/** The frozen threads, by what was last done in them. */
export const THREAD = { asked: 1, declined: 2, waiting: 3, pull: 4 };

export function markerOf(body: string) {
  const [, kind, data] = /^<!-- epicycle:v1 (\S+) (\{.*\}) -->/.exec(body) ?? [];
  return kind && { kind, ...JSON.parse(data) };
}

export const markersIn = (repo, thread: number, kind: string) =>
  repo
    .comments(thread)
    .map(({ body }) => markerOf(body))
    .filter((marker) => marker?.kind === kind);

/** The frozen comments are the commands workflow's. `handler` puts another login in its place, such as the app's. */
export async function restoreGitHub(release, { handler = ACTIONS_BOT } = {}) {
  const { fake, repo } = await fakeGitHub();
  const { threads, runs } = release.data('github/state.json');
  repo.git.run(['fast-import', '--quiet', '--force'], release.read('github/branches.fast-export'));

  for (const { head, comments } of threads) {
    const { number } = head ? repo.openPull({ head }) : repo.openIssue();
    for (const { id, author, body } of comments) {
      const isHandlers = ['run', 'reply', 'answer'].includes(markerOf(body)?.kind);
      repo.comment(number, body, isHandlers ? handler : author).id = id;
    }
  }

  for (const { workflow, inputs, artifacts, ...state } of runs) {
    Object.assign(repo.dispatch(workflow, inputs, { actor: handler }), state);
    for (const name of artifacts) repo.addArtifact(state.id, name, release.files(`github/runs/${state.id}/${name}`));
  }

  // GitHub's ids only grow, and the order of comments is read from them.
  const ids = [...threads.flatMap(({ comments }) => comments), ...runs].map(({ id }) => id);
  while (fake.nextId() < Math.max(...ids));
  return repo;
}
