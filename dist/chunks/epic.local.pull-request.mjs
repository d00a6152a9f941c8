import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  branchTip,
  connect,
  createPull,
  describeStory,
  disarm,
  findPullByHead,
  inlineCode,
  safeTitle,
  updatePull,
  urlsFromEnv,
  withDescription
} from "./shared.github.branches.mjs";
import {
  inlineText
} from "./shared.plan.status-board.markdown.mjs";
import "./shared.plan.status-board.mermaid.mjs";
import {
  withCommitFiles
} from "./shared.git.commit-reader.mjs";
import {
  DROPPED,
  isFinished
} from "./shared.epic.report.commands.mjs";
import {
  readLandings
} from "./shared.epic.landing.landings.mjs";
import "./shared.plan.standing.wording.mjs";
import {
  refOf,
  remoteOf
} from "./shared.git.branches.mjs";
import {
  describeCheck
} from "./shared.engine.changed-checks.change.mjs";
import "./shared.engine.report.terminal-commands.mjs";
import "./shared.markdown.writing.mjs";
import "./shared.agents.agent.mjs";
import "./shared.base.map-strings.mjs";
import {
  findCommand
} from "./shared.process.find-command.mjs";
import {
  acceptanceItemsOf
} from "./shared.plan.story-file.acceptance-items.mjs";
import {
  describeError
} from "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.base.shape.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  NO_HOOKS,
  askGit,
  count,
  epicBranch,
  firstFew,
  loadStory,
  openPlans,
  readStanding,
  tryGit
} from "./shared.base.at-most.mjs";
import {
  asEpicycleError,
  refusal
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/epic/report/pull-description.ts
var MOST_LISTED_CHECKS = 60;
async function describeLandings(plans, { epic, stories }, landings) {
  const described = /* @__PURE__ */ new Map();
  for (const [place, { slug, selector }] of stories.entries()) {
    const landing = landings.get(slug);
    if (!landing) continue;
    const { commit, trailer, verify } = landing;
    const { checks, checksLeftOut } = trailer;
    const loaded = await loadStory(plans, { epic: epic.name, story: selector, exact: true });
    const standing = await readStanding(loaded, async () => ({ run: { ...trailer, changedSince: [] } }));
    const acceptance = await acceptanceItemsOf(loaded);
    const markdown = describeStory({ loaded, acceptance, standing, verify, checks, landedAs: commit });
    described.set(place, { markdown, checks, checksLeftOut });
  }
  return described;
}
function plain(text) {
  return disarm(inlineText(oneLine(text, 600)));
}
var VERIFIED = "Verify passed on each commit before it was added.";
var NOT_VERIFIED = "\u26A0\uFE0F **Not verified**: stories landed on their review alone (`no-verify`). Each says so below.";
function openLine({ step, title, outcome, detail }) {
  return `- **${plain(step)}** ${plain(title)} (${outcome}). ${plain(detail ?? "")}`;
}
function folded({ step, title }, description) {
  const label = disarm(oneLine(`${step} ${title}`)).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<details>
<summary>${label}</summary>

${disarm(description)}

</details>`;
}
function changedChecks(rows, described) {
  const lines = [...described].flatMap(([place, { checks, checksLeftOut }]) => {
    const story = `**${plain(rows[place]?.step ?? "")}**`;
    const listed = checks.map((check) => `${story} ${inlineCode(check.path)}: ${plain(describeCheck(check))}`);
    return checksLeftOut > 0 ? [...listed, `${story} has ${checksLeftOut} more`] : listed;
  });
  if (lines.length === 0) return [];
  const list = firstFew(lines, MOST_LISTED_CHECKS, (line) => line).map((line) => `- ${line}`);
  return [`\u26A0\uFE0F **Checks were changed**, so read these first. Verify ran with the changes.

${list.join("\n")}`];
}
function describeEpic({ stories, summary, verified }, described, remarks = []) {
  const open = stories.filter((row) => !isFinished(row) && row.reason !== DROPPED.reason);
  const all = count(stories.length, "story", "stories");
  const lead = open.length === 0 ? `\u2705 **The epic is finished**, with ${all}.` : `\u26A0\uFE0F **The epic is not finished**: ${stories.length - open.length} of ${all} so far.`;
  return [
    ...changedChecks(stories, described),
    lead,
    verified ? VERIFIED : NOT_VERIFIED,
    ...summary ? [`Its summary is ${inlineCode(summary)}.`] : [],
    ...remarks,
    ...open.length > 0 ? [`## Still open

${open.map(openLine).join("\n")}`] : [],
    "## Stories",
    ...stories.flatMap((row, place) => {
      const description = described.get(place)?.markdown;
      return description ? [folded(row, description)] : [];
    })
  ].join("\n\n");
}

// src/epic/local/github-remote.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
var ADDRESS = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
var GH_TIMEOUT_MS = 2e4;
async function tokenFor(host, env) {
  const given = env.GH_TOKEN || env.GITHUB_TOKEN;
  if (given) return given;
  const [gh, ...words] = findCommand("gh", env) ?? [];
  const asking = gh && promisify(execFile)(gh, [...words, "auth", "token", "--hostname", host], { env, timeout: GH_TIMEOUT_MS });
  const answer = asking && await asking.catch(() => void 0);
  if (answer && answer.stdout.trim() !== "") return answer.stdout.trim();
  throw refusal("NO_GITHUB_TOKEN", "--pr needs a token for GitHub", "Set GH_TOKEN, or sign in with `gh auth login`.");
}
async function findGitHubRemote({ root, env }, branch) {
  const urls = urlsFromEnv({ GITHUB_SERVER_URL: env.GH_HOST && `https://${env.GH_HOST}`, ...env });
  const server = new URL(urls.serverUrl);
  const name = await remoteOf(root, branch);
  const address = await askGit(root, ["config", `remote.${name}.url`]);
  const [, host, path] = ADDRESS.exec(address ?? "") ?? [];
  const repository = host === server.hostname ? path : env.GH_REPO || env.GITHUB_REPOSITORY;
  if (!address || !repository) {
    const fix = `Add it with \`git remote add\`. For GitHub Enterprise set GH_HOST, and for an SSH alias set GH_REPO to owner/name.`;
    throw refusal("NO_GITHUB_REMOTE", `--pr needs a remote ${name} on ${server.host}`, fix);
  }
  const token = await tokenFor(server.host, env);
  const index = Number(env.GIT_CONFIG_COUNT) || 0;
  const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
  const key = `http.${urls.serverUrl}/.extraHeader`;
  const gitEnv = {
    ...env,
    GIT_CONFIG_COUNT: String(index + 2),
    [`GIT_CONFIG_KEY_${index}`]: key,
    [`GIT_CONFIG_VALUE_${index}`]: "",
    [`GIT_CONFIG_KEY_${index + 1}`]: key,
    [`GIT_CONFIG_VALUE_${index + 1}`]: header
  };
  return { name, gitEnv, github: connect({ ...urls, repository, token }) };
}

// src/epic/local/pull-request.ts
function pushAdvice(stderr, remote, branch) {
  if (stderr.includes("fetch first")) return `Get the commits that are only there with \`git fetch ${remote}\`.`;
  if (stderr.includes("non-fast-forward")) {
    const pull = `Bring in the commits that are only there with \`git switch ${branch} && git pull ${remote} ${branch}\`, and switch back.`;
    return `${pull} If that branch was squash-merged or given up, delete it on ${remote} instead.`;
  }
  return "Check that you may push to the repository, with the token or with your own key.";
}
async function push(run, remote, refspec, ...flags) {
  const args = [...NO_HOOKS, "push", "--quiet", ...flags, "--", remote.name, refspec];
  const { exitCode, stderr } = await tryGit(run.root, args, { env: remote.gitEnv });
  if (exitCode === 0) return;
  const fix = pushAdvice(stderr, remote.name, epicBranch(run.epic));
  const message = `git cannot push to ${remote.name}: ${oneLine(stderr.replace(/^hint:.*\n/gm, ""))}`;
  throw refusal("PUSH_FAILED", message, `${fix} Then run the command again.`);
}
async function describeStories(run, survey, base, tip) {
  const { root, prefix, config, epic } = run;
  const landings = await readLandings(run, { epic, base: base.commit, tip });
  return withCommitFiles(
    root,
    { commit: tip, prefix },
    (files) => describeLandings(openPlans(files, config), survey, landings)
  );
}
async function preparePull(run, base, start) {
  const remote = await findGitHubRemote(run, base.name);
  const { github } = remote;
  const branch = epicBranch(run.epic);
  const target = base.name.startsWith(`${remote.name}/`) ? base.name.slice(remote.name.length + 1) : base.name;
  await findPullByHead(github, branch);
  if (!await branchTip(github, target)) {
    const fix = `Push it with \`git push ${remote.name} ${target}\`, or name a branch that is there with --base.`;
    throw refusal(
      "BASE_NOT_PUSHED",
      `${github.repository} has no branch ${target} for the pull request to go into`,
      fix
    );
  }
  await push(run, remote, `${start ?? `+${base.commit}`}:${refOf(branch)}`, "--dry-run");
  const publish = async (report, survey, tip) => {
    await push(run, remote, `${tip}:${refOf(branch)}`);
    const description = describeEpic(report, await describeStories(run, survey, base, tip));
    const open = await findPullByHead(github, branch);
    const body = withDescription(open?.body ?? "", description);
    if (open) return (body === open.body ? open : await updatePull(github, open.number, { body })).url;
    const title = safeTitle(survey.epic.title || run.epic);
    return (await createPull(github, { head: branch, base: target, title, body })).url;
  };
  return (report, survey, tip) => publish(report, survey, tip).catch((error) => {
    run.warn(`${describeError("The pull request is not up to date", error)} ${asEpicycleError(error).fix}`);
    return null;
  });
}
export {
  preparePull
};
