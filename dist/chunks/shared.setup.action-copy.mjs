import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findFolders,
  findInstall,
  findVerify
} from "./shared.setup.find-folders.mjs";
import {
  installedAgents
} from "./shared.agents.select-agent.mjs";
import {
  credentialsIn,
  installCommand,
  knownAgent
} from "./shared.agents.failure.mjs";
import {
  AGENT_NAMES
} from "./shared.agents.table.mjs";
import {
  namingYamlFault,
  parseYaml,
  require_dist
} from "./shared.base.yaml.mjs";
import {
  TOOL_LAYOUTS,
  hasOwnPlans,
  joinInside,
  loadConfig,
  normalizeText,
  openPlans,
  readText,
  toRootRelative,
  tryGit,
  withDefaults
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError,
  configError,
  usageError
} from "./shared.base.errors.mjs";
import {
  __toESM
} from "./shared.esbuild.mjs";

// src/setup/setup.ts
var ACTION_FOLDER = ".github/actions/epicycle";
var WORKFLOWS_FOLDER = ".github/workflows";
var PROJECT_SETUP_FOLDER = ".github/actions/epicycle-setup";
var PROJECT_SETUP_PATH = `${PROJECT_SETUP_FOLDER}/action.yml`;

// src/setup/find-layouts.ts
async function findLayouts(files, settings) {
  const found = await hasOwnPlans(files, settings) ? ["tracker"] : [];
  for (const { name } of TOOL_LAYOUTS) {
    const { epics, broken } = await openPlans(files, { ...settings, layouts: [name] }).loadAll({ archived: true });
    if (epics.length + broken.length > 0) found.push(name);
  }
  return found;
}
function layoutList(layouts) {
  return `[${layouts.join(", ")}]`;
}

// src/setup/init-record.ts
import { createHash } from "node:crypto";
var RECORD_PATH = ".github/epicycle-init.json";
var NO_RECORD = { bot: false, actionRef: void 0, files: /* @__PURE__ */ new Map() };
function fingerprint(bytes) {
  return createHash("sha256").update(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n")).digest("hex");
}
function parseRecord(text) {
  try {
    const { version, bot, actionRef, files } = JSON.parse(text);
    if (version !== 1 || typeof (actionRef ?? "") !== "string") return void 0;
    return { bot: bot === true, actionRef: actionRef ?? void 0, files: new Map(Object.entries(files)) };
  } catch {
    return void 0;
  }
}
async function readRecord(files) {
  const text = await readText(files, RECORD_PATH);
  const record = text === void 0 ? NO_RECORD : parseRecord(text);
  if (record) return record;
  throw configError({
    message: "the record of what `init` wrote is damaged, or comes from a newer Epicycle",
    fix: "Restore it from git, or delete it: `init` then treats every file that differs as edited.",
    file: RECORD_PATH
  });
}
function formatRecord({ bot, actionRef, files }) {
  const sorted = Object.fromEntries([...files].sort(([a], [b]) => a < b ? -1 : 1));
  return `${JSON.stringify({ version: 1, bot, actionRef: actionRef ?? null, files: sorted }, null, 2)}
`;
}

// raw:templates/workflows/setup-action.yml
var setup_action_default = "# Whatever your project's tests need on a runner. The agents' job and the job that verifies both run these steps,\n# from the default branch. This file is yours: once you have edited it, `epicycle init` leaves it alone.\n#\n# - The project is in `work`, so give each `run` step `working-directory: work`. It also needs `shell: bash`.\n# - A file like this one has no `secrets`, `vars` or `services`. Give those to both jobs in the converge workflow.\n# - Save no cache: a cache from these jobs would reach the default branch's builds.\nname: Set up the project\ndescription: Prepares the checkout in `work` for its tests.\n\nruns:\n  using: composite\n  steps:\n    - name: Install dependencies\n      shell: bash\n      working-directory: work\n      #if extendsPath\n      # The comment tells the linter that adding this one fixed folder to PATH is meant.\n      run: __INSTALL__ # zizmor: ignore[github-env]\n      #else\n      run: __INSTALL__\n      #end\n";

// src/setup/template.ts
var YAML_WORDS = /^(true|false|null|yes|no|on|off|y|n|\.inf|\.nan)$/i;
function yamlScalar(value) {
  if (typeof value !== "string") return String(value);
  const plain = /^([a-z]|\.[a-z/])[\w./@= -]*$/i.test(value) && !value.endsWith(" ") && !YAML_WORDS.test(value);
  return plain ? value : JSON.stringify(value);
}
function lookUp(values, name) {
  if (!Object.hasOwn(values, name)) throw new Error(`the template names an unknown value: ${name}`);
  return values[name];
}
function fillLine(line, values) {
  return line.replace(/__([A-Z][A-Z_]*?)__/g, (_, name) => {
    const value = lookUp(values, name) ?? "";
    if (typeof value !== "object") return yamlScalar(value);
    if ("items" in value) throw new Error(`the template can use this only in #each: ${name}`);
    if (!("lines" in value)) return `[${value.map(yamlScalar).join(", ")}]`;
    const indent = `${/^[ -]*/.exec(line)?.[0].replace("-", " ")}  `;
    return ["|", ...value.lines.map((each) => indent + each)].join("\n");
  });
}
var directiveOf = (line = "") => /^ *#(if|each|else|end)(?: (\w+))?$/.exec(line)?.slice(1) ?? [];
function blockAt(lines, start) {
  let depth = 0;
  let middle;
  for (let end = start; end < lines.length; end++) {
    const [directive] = directiveOf(lines[end]);
    if (directive === "if" || directive === "each") depth++;
    if (directive === "else" && depth === 1) middle = end;
    if (directive === "end" && --depth === 0) {
      return { body: lines.slice(start + 1, middle ?? end), otherwise: lines.slice((middle ?? end) + 1, end), end };
    }
  }
  throw new Error(`the template has no #end for ${lines[start]?.trim()}`);
}
function fillLines(lines, values) {
  const filled = [];
  for (let index = 0; index < lines.length; index++) {
    const [directive, name = ""] = directiveOf(lines[index]);
    if (!directive) {
      filled.push(fillLine(lines[index] ?? "", values));
      continue;
    }
    const { body, otherwise, end } = blockAt(lines, index);
    const value = lookUp(values, name);
    if (directive === "each" && typeof value === "object" && "items" in value) {
      filled.push(...value.items.flatMap((item) => fillLines(body, { ...values, ...item })));
    } else {
      filled.push(...fillLines(value ? body : otherwise, values));
    }
    index = end;
  }
  return filled;
}
function fillTemplate(template, values) {
  return fillLines(template.split("\n"), values).join("\n");
}

// src/setup/project-setup.ts
var NO_INSTALL = "echo Nothing to install";
function renderProjectSetup({ install = NO_INSTALL }) {
  return fillTemplate(setup_action_default, { INSTALL: install, extendsPath: install.includes("GITHUB_PATH") });
}
function projectSetupInstruction({ install }) {
  if (!install) return `In ${PROJECT_SETUP_PATH}, add the steps that your tests need on a runner.`;
  return `In ${PROJECT_SETUP_PATH}, \`${install}\` prepares your tests. Add whatever else they need.`;
}
function usesProjectSetup({ uses }) {
  return uses.some((action) => action.includes(PROJECT_SETUP_FOLDER));
}
var MOVE_THE_STEPS = `Move any set-up steps of yours to ${PROJECT_SETUP_PATH}, and give each \`run\` step \`shell: bash\`.`;
function upgradeInstruction(file) {
  return `${MOVE_THE_STEPS} Then delete ${file}, run \`epicycle init\`, and repeat any other edit that \`git diff\` shows.`;
}

// src/setup/survey.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
function isRepositoryTop(root) {
  return existsSync(join(root, ".git"));
}
async function findDefaultBranch(root) {
  const ask = async (...args) => {
    const result = await tryGit(root, args).catch(() => void 0);
    return result?.exitCode === 0 ? result.stdout.toString().trim() : "";
  };
  const usual = ["main", "master", "trunk"].flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`]);
  const ref = await ask("symbolic-ref", "refs/remotes/origin/HEAD") || await ask("for-each-ref", "--count=1", "--format=%(refname)", ...usual) || await ask("symbolic-ref", "HEAD");
  return ref.replace(/^refs\/(heads|remotes\/origin)\//, "") || "main";
}
function chooseAgent(choice, config, env) {
  const usable = [...installedAgents(env), ...AGENT_NAMES].find((name) => knownAgent(name).can.ignoreCheckout);
  return knownAgent(choice ?? config.converge.agent ?? usable ?? "").name;
}
function checkActionRef(ref) {
  if (ref === void 0 || /^\w[\w.-]*(\/[\w.-]+)+@[\w./+-]+$/.test(ref)) return ref;
  throw usageError(`${JSON.stringify(ref)} does not name an Action`, "Write --action-ref as owner/repo@ref.");
}
async function survey(files, record, choices, env) {
  const config = await loadConfig(files);
  const found = await findFolders(files);
  const folder = (key, flag, candidates = []) => {
    if (flag !== void 0) return joinInside(".", toRootRelative(files.root, flag));
    const settled = config[key] !== withDefaults()[key] || candidates.includes(config[key]);
    return settled ? config[key] : candidates[0] ?? config[key];
  };
  const epicsDir = folder("epics-dir", choices.epicsDir, found.epics);
  const trackersDir = folder("trackers-dir", choices.trackersDir, found.trackers);
  const layouts = config.layouts ?? await findLayouts(files, { "epics-dir": epicsDir, "trackers-dir": trackersDir });
  const needsTracker = choices.example && !layouts.includes("tracker");
  return {
    epicsDir,
    outDir: folder("out-dir", choices.outDir),
    trackersDir,
    layouts: needsTracker ? ["tracker", ...layouts] : layouts,
    verify: choices.verify?.trim() || (config.converge.verify ?? await findVerify(files)),
    install: await findInstall(files),
    agent: chooseAgent(choices.agent, config, env),
    defaultBranch: await findDefaultBranch(files.root),
    bot: choices.bot ?? record.bot,
    actionRef: choices.actionRef === false ? void 0 : checkActionRef(choices.actionRef ?? record.actionRef),
    config
  };
}

// src/setup/diagnosis.ts
function diagnosis(status, { message, fix, file, line }) {
  return { status, message, fix: fix ?? null, file: file ?? null, line: line ?? null };
}
var ok = (message) => diagnosis("ok", { message });
var warning = (details) => diagnosis("warning", details);
var failure = (details) => diagnosis("failed", details);
function orWell(problems, message) {
  return problems.length > 0 ? problems : [ok(message)];
}

// src/setup/workflow-agents.ts
function chosenAgents({ agent, config: { converge } }) {
  const worker = converge["agent-command"] ?? converge["agent-acp"] ? void 0 : agent;
  const reviewer = converge["reviewer-command"] ? void 0 : converge.reviewer;
  return AGENT_NAMES.filter((name) => name === worker || name === reviewer).map(knownAgent);
}
function workflowAgents(setup) {
  return chosenAgents(setup).filter(({ can }) => can.ignoreCheckout);
}
function refusalOnGitHub(setup) {
  const { converge } = setup.config;
  const usesAcp = converge["agent-acp"] && !converge["agent-command"];
  const who = usesAcp ? "`converge.agent-acp`" : chosenAgents(setup).find(({ can }) => !can.ignoreCheckout)?.title;
  if (!who) return void 0;
  const allowed = AGENT_NAMES.filter((name) => knownAgent(name).can.ignoreCheckout).join(", ");
  return {
    message: `runs on GitHub refuse ${who}, which cannot be told to ignore a branch's hooks and plugins`,
    fix: `It works on your machine. For GitHub, choose one of ${allowed} in the config, and use a flag for local runs.`
  };
}
var secretsOf = ({ credentials }) => credentials.filter(({ kind }) => kind === "secret");
function agentValues(setup) {
  const agents = workflowAgents(setup);
  const secrets = agents.flatMap(secretsOf);
  return {
    agents: {
      items: agents.map((agent) => ({
        INSTALL_NAME: `Install ${agent.title}`,
        INSTALL: installCommand(agent),
        SANDBOX_NAME: `Let ${agent.title} start its sandbox`,
        SANDBOX_SET_UP: agent.sandboxSetUp && { lines: agent.sandboxSetUp }
      }))
    },
    secrets: { items: secrets.map(({ variable }) => ({ SECRET: variable })) },
    needsKey: secrets.length > 0
  };
}
function secretInstructions(setup) {
  return workflowAgents(setup).map((agent) => {
    const where = `to the repository, or better to an environment "epicycle" that is limited to ${setup.defaultBranch}`;
    const others = secretsOf(agent).filter(({ variable }) => variable !== agent.keyVariable).map(
      ({ variable, bills, madeBy }) => `For ${bills}, add ${variable} instead${madeBy ? `, from \`${madeBy}\`` : ""}.`
    );
    const clouds = agent.credentials.filter(({ kind }) => kind === "cloud").map(({ bills }) => bills);
    return [
      `Add the secret ${agent.keyVariable} ${where}.`,
      ...others,
      ...clouds.length > 0 ? [`For ${clouds.join(" or ")}, see Signing in, in docs/agents.md.`] : []
    ].join(" ");
  });
}

// raw:templates/workflows/epicycle-check.yml
var epicycle_check_default = "# Previews the summary of each epic that a pull request closes, and gates the stories that it concerns.\n# It has no `paths` filter, so that it can be a required check.\nname: Epicycle check\n\non:\n  pull_request:\n  merge_group:\n\npermissions: {}\n\nconcurrency:\n  group: epicycle-check-${{ github.ref }}\n  cancel-in-progress: true\n\njobs:\n  check:\n    name: Epicycle\n    runs-on: ubuntu-latest\n    timeout-minutes: 10\n    permissions:\n      contents: read\n      pull-requests: write # for the one comment\n    steps:\n      - name: Check out the change\n        uses: actions/checkout@v7\n        with:\n          path: change\n          persist-credentials: false\n      #if copied\n      # This job can write, so it runs the default branch's copy of the Action and never the pull request's.\n      - name: Check out the Action\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ github.event.repository.default_branch }}\n          path: trusted\n          sparse-checkout: .github/actions/epicycle\n          persist-credentials: false\n      - name: Wait for the first merge\n        if: hashFiles('trusted/.github/actions/epicycle/action.yml') == ''\n        run: echo \"::notice title=Epicycle::The Action is not on the default branch yet. Checks start once it is merged.\"\n      #end\n      - name: Check epics and stories\n        #if copied\n        if: hashFiles('trusted/.github/actions/epicycle/action.yml') != ''\n        #end\n        uses: __TRUSTED_ACTION__\n        with:\n          root: change\n";

// raw:templates/workflows/epicycle-memory.yml
var epicycle_memory_default = "# After a merge: marks its stories DONE, and commits the summary of each epic that closed.\n# Every week, and on request: proposes summaries for older epics in one pull request.\nname: Epicycle memory\n\non:\n  push:\n    branches: [__DEFAULT_BRANCH__]\n  schedule:\n    - cron: \"23 5 * * 1\"\n  workflow_dispatch:\n\npermissions: {}\n\n# One group for each commit. In a shared group a third merge would cancel the second one's run, and its story would\n# stay open. Runs that overlap are safe: the one that loses the race starts again from the new tip.\nconcurrency:\n  group: epicycle-memory-${{ github.event_name }}-${{ github.sha }}\n\njobs:\n  memory:\n    name: Record\n    runs-on: ubuntu-latest\n    timeout-minutes: 20\n    permissions:\n      actions: read # to leave running stories out of those that are ready\n      contents: write # to commit\n      pull-requests: write # to comment, and to open a pull request where the branch is protected\n    steps:\n      - name: Check out the default branch\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ github.event.repository.default_branch }}\n          persist-credentials: false\n      # Checks on a pull request that the default token opens wait for approval. To avoid that, pass a GitHub App's\n      # token as the input `token`.\n      - name: Record stories and epics\n        id: epicycle\n        uses: __ACTION__\n";

// raw:templates/workflows/epicycle-commands.yml
var epicycle_commands_default = "# Answers `/converge` and `/epic` in comments, with no server. `/epic help` lists the commands.\nname: Epicycle commands\n\non:\n  issue_comment:\n    types: [created]\n\npermissions: {}\n\n# One group for each comment. In a shared group, a stranger's comment could displace a waiting `/epic cancel`.\nconcurrency:\n  group: epicycle-comment-${{ github.event.comment.id }}\n\njobs:\n  command:\n    name: Answer\n    # Other comments start no runner. The Action checks the author's permission, which the event does not show.\n    if: >-\n      github.event.comment.user.type != 'Bot' &&\n      (startsWith(github.event.comment.body, '/converge') || startsWith(github.event.comment.body, '/epic'))\n    runs-on: ubuntu-latest\n    timeout-minutes: 15\n    permissions:\n      actions: write # to start and cancel runs\n      checks: read # to pass failed checks on to the agents\n      contents: write # for /epic apply, /epic sync and FRESH\n      issues: write # to reply\n      pull-requests: write # to reply, and to open a pull request for applied work\n    steps:\n      #if copied\n      - name: Check out the Action\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ github.event.repository.default_branch }}\n          sparse-checkout: .github/actions/epicycle\n          persist-credentials: false\n      #end\n      # Checks on what the default token pushes wait for approval. The Epicycle app has no such limit.\n      - name: Carry out the command\n        uses: __ACTION__\n        with:\n          command: comment\n";

// raw:templates/workflows/epicycle-converge.yml
var epicycle_converge_default = "# Runs coding agents. `/converge`, `/epic plan` and `/epic run` start it, and so does \"Run workflow\" for one story.\nname: Epicycle converge\n# Comment commands know a run by this name, so leave it as it is.\nrun-name: Converge ${{ inputs.epic }}/${{ inputs.story }} (thread ${{ inputs.thread || 'none' }}, request ${{ inputs.request || 'none' }})\n\non:\n  workflow_dispatch:\n    inputs:\n      epic:\n        description: The epic's folder\n        required: true\n      story:\n        description: The story's Step, Spec or slug\n        required: true\n      branch:\n        description: \"The branch to work on (default: the default branch)\"\n      commit:\n        description: \"The commit to work on (default: the branch's tip)\"\n      max-cycles:\n        description: The most cycles, up to what the config allows\n      note:\n        description: Changes that you want\n      answer:\n        description: The last run's question, with its answer. Or ACCEPT, to accept an overstep\n      changes-requested:\n        description: \"`true` when reviewers of the pull request ask for changes\"\n      thread:\n        description: \"Set by a command: the issue or pull request that asked\"\n      request:\n        description: \"Set by a command: the id of the comment that asked, and the run's task\"\n\npermissions: {}\n\n# No two runs share a group, where one would wait unseen or be dropped. A run that finds an older one for its story exits.\nconcurrency:\n  group: epicycle-converge-${{ github.run_id }}\n\n# The input `request` says which jobs a run needs.\n# What your tests need goes in .github/actions/epicycle-setup/action.yml, so that `init` can keep this file up to date.\njobs:\n  # An agent can reach whatever this job holds. Give it no more permissions, and no secret that it can do without.\n  agent:\n    name: Converge\n    if: ${{ !contains(inputs.request, '-epic-verify') && !contains(inputs.request, '-epic-advance') }}\n    # On newer images, AppArmor keeps the agents' sandboxes from starting.\n    runs-on: ubuntu-24.04\n    environment:\n      name: epicycle\n      deployment: false\n    # `converge.timeout` in the config limits a run. If you lower this, lower `timeout` below as well.\n    timeout-minutes: 360\n    permissions:\n      actions: read # to find an older run\n      contents: read\n      #if waits\n      issues: write # to ask in the thread, because `converge.answer-timeout` is set\n      pull-requests: write # the same\n      #else\n      pull-requests: read # to count stories that are DONE in the rolling pull request\n      #end\n    outputs:\n      attempt: ${{ github.run_attempt }}\n    steps:\n      - name: Check out the default branch\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ github.event.repository.default_branch }}\n          path: trusted\n          persist-credentials: false\n      - name: Check out the story's branch\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ inputs.commit || inputs.branch || github.event.repository.default_branch }}\n          path: work\n          fetch-depth: 0\n          persist-credentials: false\n      - name: Continue from the saved work\n        id: restore\n        uses: __TRUSTED_ACTION__\n        with:\n          command: restore-work\n          request: ${{ toJSON(inputs) }}\n          root: work\n          trusted-root: trusted\n          artifact-dir: ${{ runner.temp }}/epicycle-work\n      - name: Set up Node.js\n        uses: actions/setup-node@v6\n        with:\n          node-version: 24\n          package-manager-cache: false\n      #each agents\n      - name: __INSTALL_NAME__\n        run: __INSTALL__\n      #if SANDBOX_SET_UP\n      - name: __SANDBOX_NAME__\n        if: runner.environment == 'github-hosted'\n        run: __SANDBOX_SET_UP__\n      #end\n      #end\n      - name: Set up the project\n        # A lockfile may be among the conflicts that the agents are to resolve.\n        continue-on-error: ${{ steps.restore.outputs.conflicts == 'true' }}\n        uses: ./trusted/.github/actions/epicycle-setup\n      - name: Converge\n        uses: __TRUSTED_ACTION__\n        #if needsKey\n        env:\n          #each secrets\n          __SECRET__: ${{ secrets.__SECRET__ }}\n          #end\n        #end\n        with:\n          command: converge\n          request: ${{ toJSON(inputs) }}\n          root: work\n          trusted-root: trusted\n          artifact-dir: ${{ runner.temp }}/epicycle-work\n          # What this job can afford, set-up included. The rest of its time is for packing the work.\n          timeout: 5h40m\n      - name: Pack the work\n        if: always() && steps.restore.outcome == 'success'\n        uses: __TRUSTED_ACTION__\n        #if needsKey\n        # So that a file which holds the key is withheld, whatever the key looks like.\n        env:\n          #each secrets\n          __SECRET__: ${{ secrets.__SECRET__ }}\n          #end\n        #end\n        with:\n          command: pack-work\n          root: work\n          artifact-dir: ${{ runner.temp }}/epicycle-work\n      - name: Upload the work\n        if: always()\n        uses: actions/upload-artifact@v7\n        with:\n          name: epicycle-work-${{ github.run_attempt }}\n          path: ${{ runner.temp }}/epicycle-work\n\n  # This job can write, so it runs no agent and no code from the story's branch. Add no step that does.\n  save:\n    name: Save\n    needs: agent\n    # In an epic's run, `advance` saves the work.\n    if: always() && !contains(inputs.request, '-epic-')\n    runs-on: ubuntu-latest\n    timeout-minutes: 20\n    permissions:\n      actions: read # to download the work\n      contents: write # to commit it under epicycle/wip/\n      #if bot\n      pull-requests: read # to learn which branch a run may have merged\n      #else\n      issues: write # to post the report\n      pull-requests: write # the same\n      #end\n    steps:\n      #if copied\n      - name: Check out the Action\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ github.event.repository.default_branch }}\n          sparse-checkout: .github/actions/epicycle\n          persist-credentials: false\n      #end\n      - name: Save the work\n        uses: __ACTION__\n        with:\n          command: save-work\n          request: ${{ toJSON(inputs) }}\n          artifact-dir: ${{ runner.temp }}/epicycle-result\n          agent-job-result: ${{ needs.agent.result }}\n          agent-job-attempt: ${{ needs.agent.outputs.attempt }}\n          #if bot\n          #else\n          post-report: true\n          #end\n      - name: Upload the result\n        if: always()\n        uses: actions/upload-artifact@v7\n        with:\n          name: epicycle-result-${{ github.run_attempt }}\n          path: ${{ runner.temp }}/epicycle-result\n\n  # Tests a commit before it lands on an epic's branch. Its conclusion decides, whatever the agent's job has reported.\n  # It runs code that nobody has read yet, so give it no secret, no environment and no permission to write.\n  verify:\n    name: Verify\n    if: contains(inputs.request, '-epic-verify')\n    # The agents' image, so that the tests find the same tools.\n    runs-on: ubuntu-24.04\n    # `converge.pass-timeout` in the config limits the tests. This must leave room for the set-up as well.\n    timeout-minutes: 120\n    permissions:\n      contents: read\n    outputs:\n      failure: ${{ steps.verify.outputs.failure }}\n    steps:\n      - name: Check out the default branch\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ github.event.repository.default_branch }}\n          path: trusted\n          persist-credentials: false\n      - name: Check out the commit\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ inputs.commit }}\n          path: work\n          fetch-depth: 0\n          persist-credentials: false\n      - name: Set up Node.js\n        uses: actions/setup-node@v6\n        with:\n          node-version: 24\n          package-manager-cache: false\n      - name: Set up the project\n        uses: ./trusted/.github/actions/epicycle-setup\n      - name: Run the tests\n        id: verify\n        uses: __TRUSTED_ACTION__\n        with:\n          command: verify\n          request: ${{ toJSON(inputs) }}\n          root: work\n          trusted-root: trusted\n\n  # Ends each run of an epic: saves the agents' work, lands what has passed, and starts what is ready.\n  # This job can write, so it runs no agent and no code from a branch. Add no step that does.\n  advance:\n    name: Advance the epic\n    needs: [agent, verify]\n    if: always() && contains(inputs.request, '-epic-')\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      actions: write # to start the next runs\n      contents: write # to land stories, and to keep the run's state\n      issues: write # to edit the board, and to ask\n      pull-requests: write # the same, and to open the epic's pull request\n      statuses: write # to show on it that the tests passed\n    steps:\n      #if copied\n      - name: Check out the Action\n        uses: actions/checkout@v7\n        with:\n          ref: ${{ github.event.repository.default_branch }}\n          sparse-checkout: .github/actions/epicycle\n          persist-credentials: false\n      #end\n      # Keep the default token here. With an App's, the agents' code would reach your other workflows and their\n      # secrets before anyone has read it.\n      - name: Advance the epic\n        uses: __ACTION__\n        with:\n          command: advance-epic\n          request: ${{ toJSON(inputs) }}\n          agent-job-result: ${{ needs.agent.result }}\n          verify-job-result: ${{ needs.verify.result }}\n          verify-failure: ${{ needs.verify.outputs.failure }}\n";

// src/setup/workflow-steps.ts
var import_yaml = __toESM(require_dist(), 1);
function isOurs(uses, actionRef) {
  const [name = ""] = uses.split("@");
  return name === actionRef?.split("@")[0] || /\/epicycle\/?$/i.test(name);
}
function outputsRead(lines, id) {
  return lines.flatMap(
    (text, index) => [...text.matchAll(/\bsteps\.([\w-]+)\.outputs\.([\w-]+)/g)].filter(([, stepId]) => stepId === id).map(([, , name = ""]) => ({ name, line: index + 1 }))
  );
}
function writesIn(maps) {
  const permissions = maps.findLast((map) => map.has("permissions"))?.get("permissions");
  if (permissions === void 0) return void 0;
  if (!(0, import_yaml.isMap)(permissions)) return permissions === "write-all" ? [permissions] : [];
  return Object.entries(permissions.toJSON()).flatMap(([scope, level]) => level === "write" ? scope : []);
}
function envIn(maps) {
  const pairs = maps.map((map) => map.get("env")).flatMap((env) => (0, import_yaml.isMap)(env) ? Object.entries(env.toJSON()) : []);
  return Object.fromEntries(pairs.map(([name, value]) => [name, String(value ?? "")]));
}
var MAX_WORKFLOW_KIB = 512;
function jobIn(maps) {
  const job = maps.at(-1)?.toJSON() ?? {};
  const text = JSON.stringify([envIn(maps), job]);
  const secrets = [...text.matchAll(/\$\{\{[^}]*?\bsecrets\.(\w+)/g)].map(([, name = ""]) => name);
  return {
    hasEnvironment: Boolean(job.environment),
    secrets: [...new Set(secrets)].filter((name) => name !== "GITHUB_TOKEN"),
    services: Object.keys(job.services ?? {}),
    uses: [job.steps ?? []].flat().flatMap((step) => typeof step?.uses === "string" ? step.uses : [])
  };
}
function readWorkflow(raw, file, actionRef) {
  const text = normalizeText(raw);
  const fix = "Correct it, or write it again with `epicycle init --force`.";
  const { document, lineAt } = namingYamlFault(
    () => parseYaml(text, { maxKiB: MAX_WORKFLOW_KIB, allowRepeatedKeys: true }),
    ({ message, line }) => configError({ message: `the workflow is not valid YAML (${message})`, fix, file, line })
  );
  const keysOf = (map) => ((0, import_yaml.isMap)(map) ? map.items : []).flatMap(
    ({ key }) => (0, import_yaml.isScalar)(key) ? { name: String(key.value), line: lineAt(key.range?.[0]) } : []
  );
  const readStep = (step, uses, around) => {
    const inputs = keysOf(step.get("with"));
    const command = step.getIn(["with", "command"]);
    const place = inputs.find(({ name }) => name === "command");
    return {
      copied: uses.startsWith("./") && uses.includes(ACTION_FOLDER),
      line: lineAt(step.range?.[0]),
      inputs,
      command: place && typeof command === "string" && /^[^$]+$/.test(command) ? { ...place, name: command } : void 0,
      outputs: step.has("id") ? outputsRead(text.split("\n"), step.get("id")) : [],
      writes: writesIn(around),
      runner: around.map((map) => map.get("runs-on")).findLast((label) => typeof label === "string"),
      env: envIn([...around, step]),
      token: step.getIn(["with", "token"])?.toString(),
      job: jobIn(around)
    };
  };
  const steps = [];
  (0, import_yaml.visit)(document, {
    Map(_, step, path) {
      const uses = step.get("uses");
      if (typeof uses === "string" && isOurs(uses, actionRef)) steps.push(readStep(step, uses, path.filter(import_yaml.isMap)));
    }
  });
  const runName = keysOf(document.contents).find(({ name }) => name === "run-name");
  return {
    steps,
    runName: runName && { ...runName, name: String(document.get("run-name")) },
    dispatchInputs: keysOf(document.getIn(["on", "workflow_dispatch", "inputs"])).map(({ name }) => name)
  };
}
function stepOf({ steps }, name) {
  return steps.find(({ command }) => command?.name === name);
}
function asWrites(scopes) {
  return scopes.map((scope) => `\`${scope}: write\``).join(" and ");
}
function lackedWrites({ writes }, scopes) {
  return writes?.includes("write-all") ? [] : scopes.filter((scope) => !writes?.includes(scope));
}

// src/setup/check-epic-jobs.ts
var TO_ADVANCE = ["actions", "contents", "issues", "pull-requests", "statuses"];
var DEFAULT_TOKEN = /^\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/;
function privilegesOf({ writes, job }) {
  const privileges = job.secrets.map((name) => `the secret ${name}`);
  if (job.hasEnvironment) privileges.push("an environment");
  if (!writes) privileges.push("whatever permissions the repository's default token has");
  else if (writes.includes("write-all")) privileges.push("`write-all`");
  else if (writes.length > 0) privileges.push(asWrites(writes));
  return privileges;
}
function checkVerifyJob(verify, agent, file) {
  const { line, job } = verify;
  const found = [];
  const privileges = privilegesOf(verify);
  if (privileges.length > 0) {
    const message = `this step's job runs code that nobody has read yet, and has ${privileges.join(", ")}`;
    const fix = "Give it `contents: read`, and nothing else that its tests can do without.";
    found.push(warning({ message, fix, file, line }));
  }
  const lacked = agent?.job.services.filter((service) => !job.services.includes(service)) ?? [];
  if (lacked.length > 0) {
    const message = `the agents' job has the service ${lacked.join(", ")}, and the job that verifies their work does not`;
    found.push(warning({ message, fix: "Give both jobs the same `services`.", file, line }));
  }
  return found;
}
function checkAdvanceJob(advance, file) {
  const { line, token, job } = advance;
  const found = [];
  const missing = lackedWrites(advance, TO_ADVANCE);
  if (missing.length > 0) {
    const message = `this step's job lacks ${asWrites(missing)}, so an epic's run cannot go on`;
    found.push(failure({ message, fix: "Add that to the job's `permissions`.", file, line }));
  }
  if (token && !DEFAULT_TOKEN.test(token)) {
    const message = "with a token of its own, this step would start your other workflows on code that nobody has read";
    found.push(warning({ message, fix: "Remove the input `token`.", file, line }));
  }
  if (usesProjectSetup(job)) {
    const message = "this step's job can write, and runs the project's set-up";
    found.push(warning({ message, fix: `Remove the step that uses ${PROJECT_SETUP_FOLDER}.`, file, line }));
  }
  return found;
}
function checkEpicJobs(use, file) {
  const [verify, advance] = [stepOf(use, "verify"), stepOf(use, "advance-epic")];
  if (!verify && !advance) {
    const message = "this workflow converges single stories only, so `/epic plan` and `/epic run` will be refused";
    return [warning({ message, fix: "Run `epicycle init`. If it keeps your edited file, it says what to do.", file })];
  }
  if (!verify || !advance) {
    const message = `no step runs \`command: ${verify ? "advance-epic" : "verify"}\`, so \`/epic run\` can land no story`;
    return [failure({ message, fix: upgradeInstruction(file), file })];
  }
  return [...checkVerifyJob(verify, stepOf(use, "converge"), file), ...checkAdvanceJob(advance, file)];
}

// src/setup/check-converge-workflow.ts
var RUN_NAME = /^run-name: (.+)/m.exec(epicycle_converge_default)?.[1] ?? "";
var TO_ASK = ["issues", "pull-requests"];
var tidied = (text) => text.trim().replace(/\s+/g, " ").replaceAll("{{ ", "{{").replaceAll(" }}", "}}");
function checkRunName({ runName }, file) {
  if (tidied(runName?.name ?? "") === tidied(RUN_NAME)) return [];
  const message = `comment commands know a run by its name, and \`run-name\` is ${runName ? "edited" : "missing"}`;
  return [failure({ message, fix: `Write it as \`run-name: ${RUN_NAME}\`.`, file, line: runName?.line })];
}
function usesCloud(setup, env) {
  return workflowAgents(setup).some((agent) => credentialsIn(agent, env)[0]?.kind === "cloud");
}
function checkBilling(setup, use) {
  const step = stepOf(use, "converge");
  return workflowAgents(setup).flatMap((agent) => {
    const credentials = credentialsIn(agent, step?.env ?? {});
    const [first] = credentials;
    if (!first) return [];
    const counted = first.kind === "cloud" ? [first] : credentials;
    const order = counted.map(({ bills, variable }) => `${bills} (${variable})`).join(", or if that is empty, ");
    return ok(`on GitHub, ${agent.name} will bill ${order}`);
  });
}
function checkChosenAgents(setup, use, file) {
  const step = stepOf(use, "converge");
  const hasKey = (agent) => credentialsIn(agent, step?.env ?? {}).length > 0;
  if (!AGENT_NAMES.map(knownAgent).some(hasKey)) return [];
  const keyless = workflowAgents(setup).filter((agent) => !hasKey(agent));
  return keyless.map(
    ({ name, keyVariable }) => warning({
      message: `the config chooses ${name}, but this step is given only the key of another agent`,
      fix: `Run \`epicycle init\`. If it keeps the workflow, install ${name} in this job and pass ${keyVariable}.`,
      file,
      line: step?.line
    })
  );
}
function checkAgentPermissions(setup, { steps }, file) {
  const needed = setup.config.converge["answer-timeout"] === void 0 ? [] : TO_ASK;
  return steps.flatMap((step) => {
    const { command, writes, env, line } = step;
    if (command?.name !== "converge") return [];
    const missing = lackedWrites(step, needed);
    const allowed = usesCloud(setup, env) ? [...needed, "id-token"] : needed;
    const spare = writes?.filter((scope) => !allowed.includes(scope)) ?? [];
    const found = [];
    if (missing.length > 0) {
      const message = `\`converge.answer-timeout\` is set, but this step's job lacks ${asWrites(missing)} to ask with`;
      const fix = "Add that to the job's `permissions`, or remove `answer-timeout`. docs/security.md has the cost.";
      found.push(failure({ message, fix, file, line }));
    }
    if (!writes || spare.length > 0) {
      const granted = writes ? `\`${spare.join("`, `")}\`` : "whatever the repository's default token may";
      const message = `an agent can use its job's token, and this step's job may write ${granted}`;
      found.push(warning({ message, fix: "List only what it needs under the job's `permissions`.", file, line }));
    }
    return found;
  });
}
var NEWER_UBUNTU = /^ubuntu-(latest|2[6-9]\.)/;
function checkRunner({ steps }, file) {
  return steps.filter(({ command, runner = "" }) => command?.name === "converge" && NEWER_UBUNTU.test(runner)).map(({ runner, line }) => {
    const message = `this step's job runs on ${runner}, where AppArmor can keep an agent's sandbox from starting`;
    return warning({ message, fix: "Write `runs-on: ubuntu-24.04`.", file, line });
  });
}
function checkConvergeWorkflow(setup, use, file) {
  return [
    ...checkRunName(use, file),
    ...checkRunner(use, file),
    ...checkChosenAgents(setup, use, file),
    ...checkAgentPermissions(setup, use, file),
    ...checkEpicJobs(use, file),
    ...checkBilling(setup, use)
  ];
}

// src/setup/workflow-template.ts
function fillWorkflow(template, setup, more = {}) {
  return fillTemplate(template, {
    copied: !setup.actionRef,
    bot: setup.bot,
    ACTION: setup.actionRef ?? `./${ACTION_FOLDER}`,
    TRUSTED_ACTION: setup.actionRef ?? `./trusted/${ACTION_FOLDER}`,
    // A branch filter is a pattern, in which these characters are operators.
    DEFAULT_BRANCH: setup.defaultBranch.replace(/[+!]/g, "\\$&"),
    ...more
  });
}

// src/setup/converge-workflows.ts
function renderConverge(setup) {
  return fillWorkflow(epicycle_converge_default, setup, {
    ...agentValues(setup),
    waits: setup.config.converge["answer-timeout"] !== void 0
  });
}
function convergeNeeds(setup) {
  return [
    ...secretInstructions(setup),
    projectSetupInstruction(setup),
    ...setup.bot ? ["Register the app with `epicycle bot --setup`, and install it on this repository."] : []
  ];
}
var CONVERGE_WORKFLOWS = [
  { file: "epicycle-converge.yml", render: renderConverge, needs: convergeNeeds, check: checkConvergeWorkflow },
  {
    file: "epicycle-commands.yml",
    wanted: ({ bot }) => !bot,
    render: (setup) => fillWorkflow(epicycle_commands_default, setup)
  }
];

// src/setup/workflows.ts
var WORKFLOWS = [
  { file: "epicycle-check.yml", render: (setup) => fillWorkflow(epicycle_check_default, setup) },
  {
    file: "epicycle-memory.yml",
    render: (setup) => fillWorkflow(epicycle_memory_default, setup),
    needs: () => [
      'In Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".'
    ]
  },
  ...CONVERGE_WORKFLOWS
];
function workflowsFor(setup) {
  return WORKFLOWS.filter((workflow) => workflow.wanted?.(setup) ?? true);
}
function workflowPath({ file }, { config }) {
  const isConverge = file === withDefaults().converge.workflow;
  return `${WORKFLOWS_FOLDER}/${isConverge ? config.converge.workflow : file}`;
}

// src/setup/action-copy.ts
import { existsSync as existsSync2, readFileSync } from "node:fs";

// raw:action.yml
var action_default = "name: Epicycle\ndescription: Gate, converge and remember epics built by coding agents.\nbranding:\n  icon: refresh-cw\n  color: purple\n\ninputs:\n  command:\n    description: >-\n      What to do. `auto` follows the event; or `summarize`, `retro-seed`, `audit`, `gate`, `status`, `converge`, `comment`.\n      The converge workflow also runs `restore-work`, `pack-work`, `save-work`, `verify` and `advance-epic`.\n    default: auto\n  root:\n    description: The folder to work in, relative to the workspace.\n    default: .\n  token:\n    description: The token for GitHub's API. An App's token lets checks start on what the Action pushes.\n    default: ${{ github.token }}\n  commit:\n    description: How changes reach GitHub, as `push`, `pull-request` or `none`. A named command commits nothing by default.\n  dry-run:\n    description: Show what would happen, and write nothing.\n\n  epic-id:\n    description: The epic to summarise, such as `EPIC-0061` or `wishlist`. With `auto`, an epic that the pull request closes.\n  epics-dir:\n    description: The folder of epic folders.\n  out-dir:\n    description: The folder of summaries and their index.\n  allow-legacy-fallback:\n    description: For `summarize`, accept an epic with no decisions.\n  date:\n    description: The date to record in summaries, as YYYY-MM-DD.\n  all:\n    description: For `retro-seed`, include epics that are not complete.\n  from:\n    description: For `retro-seed`, the first epic.\n  to:\n    description: For `retro-seed`, the last epic.\n  regenerate:\n    description: For `retro-seed`, rewrite every summary but the manually refined.\n\n  epic:\n    description: The epic's name, as `epicycle status` shows it.\n  story:\n    description: The story's Step or Spec. An epic with one story needs none.\n  trackers-dir:\n    description: The folder of `<epic>/MASTER.md` trackers.\n  fail-on-reject:\n    description: Fail the step when the gate rejects a story.\n  close-on-merge:\n    description: Mark an approved story DONE when its pull request merges.\n  require-approval:\n    description: Fail the check of a pull request whose story is not approved.\n\n  agent:\n    description: Who implements, such as `claude`, `codex` or `gemini`.\n  model:\n    description: The agent's model.\n  reviewer:\n    description: Who reviews, when it is another.\n  reviewer-model:\n    description: The reviewer's model.\n  agent-command:\n    description: A shell command to use as the agent.\n  agent-acp:\n    description: A shell command that starts an agent which speaks the Agent Client Protocol. It is refused with `trusted-root`.\n  reviewer-command:\n    description: A shell command to use as the reviewer.\n  verify:\n    description: The shell command that runs the project's tests.\n  max-cycles:\n    description: The most cycles in the run, from 1 to 50.\n  pass-timeout:\n    description: The longest that one pass may take, such as `30m`.\n  timeout:\n    description: The longest that the run may take, such as `3h`.\n  max-cost:\n    description: The most that the run may cost, in US dollars, or `none`.\n  max-tokens:\n    description: The most tokens that the run may use, or `none`.\n  idle-timeout:\n    description: How long an agent may be silent while it runs no command, such as `10m`, or `none`.\n  retries:\n    description: How often a pass is tried again after an overload, a lost connection, a short rate limit or silence.\n  wait-for-limit:\n    description: Sleep until a usage limit resets, if that is inside `timeout`.\n  note:\n    description: Changes that the operator wants.\n  answer:\n    description: The question that stopped the last run, with its answer.\n  require-review:\n    description: Count DONE without an approving review as STOPPED.\n  accept-changes:\n    description: Keep what an earlier run's overstep changed, and go on.\n  request:\n    description: The inputs of the dispatched converge workflow, as JSON.\n  trusted-root:\n    description: A checkout of the default branch, which supplies the config and the agent's instructions.\n  artifact-dir:\n    description: The folder that carries a run's report and patch between jobs.\n  post-report:\n    description: Post the run's report as a comment, where no app does.\n  agent-job-result:\n    description: For `save-work` and `advance-epic`, how the agent's job ended, from `needs`.\n  agent-job-attempt:\n    description: For `save-work`, the attempt in which the agent's job ran. It is lower than the run's after a re-run of the saving job alone.\n  verify-job-result:\n    description: For `advance-epic`, how the job that verifies ended, from `needs`.\n  verify-failure:\n    description: For `advance-epic`, that job's output `failure`.\n\noutputs:\n  result:\n    description: The outcome in one word, such as `OK` or `eligible`, or the error's code.\n  exit-code:\n    description: The exit code that the CLI would give.\n  changed:\n    description: Whether any file changed, `true` or `false`. With `dry-run`, whether one would.\n  summary-path:\n    description: The summary's path, relative to `root`. One a line when there are several.\n  eligible:\n    description: Whether agents may work on the story, `true` or `false`.\n  pass:\n    description: The pass that an eligible story needs, `claim`, `resume` or `review`.\n  next-action:\n    description: What to do next with the story.\n  standing:\n    description: For a story that is IN REVIEW or IN PR, `approved`, `changed-since`, `not-approved` or `log-only`.\n  ready:\n    description: The eligible stories, as a JSON array to use as a matrix.\n  commit-sha:\n    description: The commit that this step made.\n  pull-request-url:\n    description: The pull request that holds this step's changes.\n  report-path:\n    description: The file that holds a converge run's report.\n  artifact-name:\n    description: The name under which to upload `artifact-dir`.\n  conflicts:\n    description: From `restore-work`, `true` when the checkout has conflicts with the base branch for the agents to resolve.\n  saved-commit:\n    description: The commit that holds a converge run's saved work.\n  failure:\n    description: From `verify`, when the tests fail, JSON with their `exitCode` and `lastLines`. The code is null when time ran out.\n\nruns:\n  using: node24\n  main: dist/action.mjs\n";

// src/setup/action-copy.ts
var ACTION_MANIFEST = action_default;
var BUNDLE_PLACES = ["./action.mjs", "../action.mjs"];
function readBundle() {
  const bundle = BUNDLE_PLACES.map((place) => new URL(place, import.meta.url)).find((url) => existsSync2(url));
  if (bundle) return readFileSync(bundle, "utf8");
  throw new EpicycleError({
    code: "ACTION_BUNDLE_MISSING",
    exitCode: EXIT.io,
    message: "this installation of Epicycle has no dist/action.mjs to copy",
    fix: "Install Epicycle again, or use a published Action with --action-ref owner/repo@ref."
  });
}
function actionCopy() {
  return {
    [`${ACTION_FOLDER}/action.yml`]: ACTION_MANIFEST,
    [`${ACTION_FOLDER}/dist/action.mjs`]: readBundle(),
    [`${ACTION_FOLDER}/.gitignore`]: "# Most repositories ignore dist/, and this one must be committed.\n!dist/\n!dist/*\n",
    [`${ACTION_FOLDER}/.gitattributes`]: "dist/* linguist-generated -diff\n"
  };
}

export {
  findLayouts,
  layoutList,
  RECORD_PATH,
  fingerprint,
  readRecord,
  formatRecord,
  ACTION_FOLDER,
  WORKFLOWS_FOLDER,
  PROJECT_SETUP_PATH,
  fillTemplate,
  renderProjectSetup,
  usesProjectSetup,
  MOVE_THE_STEPS,
  upgradeInstruction,
  isRepositoryTop,
  survey,
  ACTION_MANIFEST,
  actionCopy,
  ok,
  warning,
  failure,
  orWell,
  readWorkflow,
  refusalOnGitHub,
  WORKFLOWS,
  workflowsFor,
  workflowPath
};
