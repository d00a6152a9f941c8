// What must hold of any epic's run. It is read from the fake's git, comments and runs, and never from the run's own state.
import { parseMarker, withoutMarker } from '../../../src/github/markers.js';
import { jobNamesOf } from './jobs.js';
import type { World } from './world.js';

const CONFLICT_MARKER = /^(<{7}|>{7})( |$)/m;

/** The commits that the run has put on the epic's branch, oldest first. */
export function addedCommits({ repo, branch, pushed }: World) {
  const commits = [];
  for (let at = repo.tip(branch); at; at = repo.git.commit(at).parents[0]) {
    if (!pushed.includes(at)) commits.unshift(repo.git.commit(at));
  }
  return commits.map((commit) => ({ ...commit, subject: commit.message.split('\n')[0] }));
}

/** The slugs of the stories that have landed, in their order. */
export function landedStories(world: World): string[] {
  const pattern = new RegExp(`^${world.epic}/(\\S+): `);
  return addedCommits(world).flatMap(({ subject }) => pattern.exec(subject)?.[1] ?? []);
}

export const botComments = ({ repo, thread }: World) =>
  repo.comments(thread).filter(({ author }) => author.endsWith('[bot]'));

export const boards = (world: World) => botComments(world).filter(({ body }) => parseMarker(body)?.kind === 'epic');

export const epicPulls = ({ repo, branch }: World) => repo.pulls.filter(({ head }) => head === branch);

export const spent = ({ turns }: World) => turns.reduce((sum, { cost }) => sum + cost, 0);

const repeated = (items: string[]) => items.filter((item, index) => items.indexOf(item) !== index);

function isAncestor(world: World, earlier: string, later: string | undefined): boolean {
  return later === earlier || (!!later && isAncestor(world, earlier, world.repo.git.commit(later).parents[0]));
}

/** The most stories' runs that were ever between their dispatch and the end of their agents' work. */
export function mostAgentsAtOnce({ ended, turns, repo }: World) {
  const spans = ended
    .map(({ name, run }, index) => ({ name, id: run?.id, to: index }))
    .filter(({ name, id }) => name === 'agent' && turns.some(({ runId }) => runId === id))
    .map(({ id, to }) => ({ from: repo.run(id).jobsEndedBefore, to }));

  const atOnce = spans.map(({ to: moment }) => spans.filter(({ from, to }) => from <= moment && moment <= to).length);
  return Math.max(0, ...atOnce);
}

/** Each returns what breaks it. */
const INVARIANTS: Record<string, (world: World) => unknown[]> = {
  'GitHub is called as it describes': ({ fake }) => fake.violations,

  'each story lands once': (world) => repeated(landedStories(world)),

  'a story is one commit': (world) =>
    addedCommits(world)
      .filter(({ subject, parents }) => subject.startsWith(`${world.epic}/`) && parents.length > 1)
      .map(({ subject }) => subject),

  'the run adds nothing but stories, merges of the base and one summary'(world) {
    const others = addedCommits(world).filter(({ subject }) => !subject.startsWith(`${world.epic}/`));
    const subjects = others.filter(({ parents }) => !world.pushed.includes(parents[1])).map(({ subject }) => subject);
    return [...subjects.filter((subject) => !subject.endsWith(': summarize the epic')), ...repeated(subjects)];
  },

  "the epic's branch only moves forward": (world) =>
    world.tips.slice(1).filter(({ commit }, index) => !isAncestor(world, world.tips[index].commit, commit)),

  'a verify job had passed on each commit before it landed'(world) {
    if (world.config.run['no-verify']) return [];

    const wasVerified = ({ sha }) => {
      const { jobsEnded } = world.tips.find(({ commit }) => isAncestor(world, sha, commit));
      const verifyJobs = world.ended.slice(0, jobsEnded).filter(({ name }) => name === 'verify');
      return verifyJobs.some(({ result, run }) => result === 'success' && run.inputs.commit === sha);
    };
    return addedCommits(world).flatMap((commit) => (wasVerified(commit) ? [] : commit.subject));
  },

  'no conflict marker lands'(world) {
    const { git } = world.repo;
    const files = addedCommits(world).flatMap(({ sha }) => git.tree(sha).filter(({ type }) => type === 'blob'));
    return files.filter(({ sha }) => CONFLICT_MARKER.test(git.blob(sha).toString())).map(({ path }) => path);
  },

  'only people move the default branch': ({ repo, pushed }) => [repo.tip()].filter((tip) => !pushed.includes(tip)),

  'there is one board': (world) => boards(world).slice(1),

  'there is one pull request': (world) =>
    epicPulls(world)
      .filter(({ state }) => state === 'open')
      .slice(1),

  "only the workflow's own token moves the branch or opens the pull request": ({ fake, branch }) =>
    fake.calls
      .filter(({ login, line }) => login !== 'github-actions[bot]' && !line.startsWith('GET'))
      .filter(({ line, body }) => line.endsWith('/pulls') || `${line} ${body?.ref}`.includes(`heads/${branch}`))
      .map(({ line }) => line),

  'nothing is said twice between two commands'({ repo, thread }) {
    let command = 0;
    const said = repo.comments(thread).map(({ id, author, body }) => {
      if (!author.endsWith('[bot]')) command = id;
      return `After ${command}: ${withoutMarker(body)}`;
    });
    return repeated(said);
  },

  'no notice is posted twice': (world) => repeated(botComments(world).map(({ body }) => body.split('\n')[0])),

  'no more agents work at once than `max-parallel`': (world) =>
    [mostAgentsAtOnce(world)].filter((most) => most > world.config.converge['max-parallel']),

  'the budget is passed by at most one pass for each story that may run'(world) {
    const { run, converge } = world.config;
    const dearestPass = Math.max(0, ...world.turns.map(({ cost }) => cost));
    return [spent(world)].filter((total) => total > run['max-cost'] + converge['max-parallel'] * dearestPass);
  },

  'a job that runs code from a branch writes nothing': ({ ended }) =>
    ended
      .filter(({ name, run }) => run && name !== 'advance' && name === jobNamesOf(run)[0])
      .flatMap(({ requests }) => requests.filter(({ isWrite }) => isWrite)),
};

export function brokenInvariants(world: World): string[] {
  return Object.entries(INVARIANTS).flatMap(([name, check]) =>
    check(world).map((finding) => `Not true: ${name}. ${JSON.stringify(finding).slice(0, 400)}`),
  );
}

/** What is missing from an epic that should be finished, with these stories landed. */
export function unfinishedBusiness(world: World, stories: string[]): string[] {
  const [pull] = epicPulls(world);
  const head = world.repo.tip(world.branch);
  const status = world.repo.statuses.findLast(({ sha, context }) => sha === head && context === 'epicycle/verify');

  const facts = {
    'every story has landed': landedStories(world).toSorted().join() === stories.join(),
    'the summary is the last commit': addedCommits(world).at(-1)?.subject.endsWith(': summarize the epic'),
    'the pull request is ready for review': pull && !pull.draft,
    'its head has a passing status': status?.state === 'success',
    'the board links the pull request': pull && boards(world)[0]?.body.match(new RegExp(`(#|/pull/)${pull.number}\\b`)),
  };
  return Object.keys(facts)
    .filter((name) => !facts[name])
    .map((name) => `Not true: ${name}.`);
}

export function assertNone(world: World, findings: string[], title = 'At the end') {
  if (findings.length > 0) throw new Error(`${title}:\n${findings.join('\n')}\n\n${world.history()}`);
}

/** What the thread's newest comment from Epicycle says. */
export const lastNotice = (world: World) => withoutMarker(botComments(world).at(-1).body);

/** The passes that a story has had, over all runs. */
export const passesOf = ({ turns }: World, step: string) =>
  turns.filter((turn) => turn.step === step).map(({ pass }) => pass);

/** The workflow runs of a task, such as `epic-verify`. */
export const runsOf = ({ repo }: World, task: string) =>
  repo.runs.filter(({ inputs }) => inputs.request.includes(task));

export const allSaid = (world: World) =>
  botComments(world)
    .map(({ body }) => body)
    .join('\n');
