import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  EpicycleError
} from "./shared.base.errors.mjs";

// src/setup/find-folders.ts
import { posix } from "node:path";
var MAX_DEPTH = 4;
var MAX_FOLDERS = 2e4;
var SKIPPED = /^(\.git|\.venv|\.cache|node_modules|vendor|target|dist|build|fixtures|testdata)$/;
async function entriesOf(files, folder) {
  try {
    return await files.list(folder);
  } catch (error) {
    if (error instanceof EpicycleError) return [];
    throw error;
  }
}
function byFrequency(folders) {
  const counts = /* @__PURE__ */ new Map();
  for (const folder of folders) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([folder]) => folder);
}
async function findFolders(files) {
  const epics = [];
  const trackers = [];
  const queue = [{ folder: ".", depth: 0 }];
  for (const { folder, depth } of queue) {
    for (const { name, kind } of await entriesOf(files, folder)) {
      if (kind === "directory") {
        const wanted = depth < MAX_DEPTH && queue.length < MAX_FOLDERS && !SKIPPED.test(name);
        if (wanted) queue.push({ folder: posix.join(folder, name), depth: depth + 1 });
      } else if (depth > 0 && name === "MASTER.md") {
        trackers.push(posix.dirname(folder));
      } else if (/^epic-\d+(-.*)?\.md$/i.test(name) && /^epic-\d+(-|$)/i.test(posix.basename(folder))) {
        epics.push(posix.dirname(folder));
      }
    }
  }
  return { epics: byFrequency(epics), trackers: byFrequency(trackers) };
}

// src/setup/find-verify.ts
import { posix as posix2 } from "node:path";
function hasTestScript(json) {
  try {
    const script = JSON.parse(json).scripts?.test;
    return Boolean(script) && !String(script).includes("no test specified");
  } catch {
    return false;
  }
}
var PYTHON_VARIANTS = { "uv.lock": "uv run pytest", "poetry.lock": "poetry run pytest" };
var TEST_RUNNERS = [
  {
    file: /^(GNUm|M|m)akefile$/,
    holds: (text) => /^(?:[\w-]+ +){0,9}test(?: +[\w-]+){0,9} *:(?!=)/m.test(text),
    command: "make test"
  },
  {
    file: /^package\.json$/,
    holds: hasTestScript,
    command: "npm test",
    variants: {
      "pnpm-lock.yaml": "pnpm test",
      "yarn.lock": "yarn test",
      "bun.lock": "bun run test",
      "bun.lockb": "bun run test"
    }
  },
  { file: /^deno\.jsonc?$/, command: "deno test" },
  { file: /^Cargo\.toml$/, command: "cargo test" },
  { file: /^go\.mod$/, command: "go test ./..." },
  { file: /^(pytest\.ini|conftest\.py)$/, command: "pytest", variants: PYTHON_VARIANTS },
  {
    file: /^(pyproject\.toml|setup\.cfg|tox\.ini|requirements[\w-]*\.txt)$/,
    holds: (text) => text.includes("pytest"),
    command: "pytest",
    variants: PYTHON_VARIANTS
  },
  { file: /^pom\.xml$/, command: "mvn --batch-mode test", variants: { mvnw: "./mvnw --batch-mode test" } },
  { file: /^(build|settings)\.gradle(\.kts)?$/, command: "gradle test", variants: { gradlew: "./gradlew test" } },
  { file: /\.(slnx?|csproj|fsproj)$/, command: "dotnet test" },
  { file: /^\.rspec$/, command: "bundle exec rspec" },
  { file: /^composer\.json$/, holds: hasTestScript, command: "composer test" },
  { file: /^mix\.exs$/, command: "mix test" },
  { file: /^Package\.swift$/, command: "swift test" }
];
var PYTHON_TEST = /^test_.*\.py$/;
async function findPythonTests(files) {
  for (const folder of ["tests", "test", "."]) {
    const test = (await entriesOf(files, folder)).find(({ name, kind }) => kind === "file" && PYTHON_TEST.test(name));
    if (!test) continue;
    const text = await buildFileText(files, posix2.join(folder, test.name));
    if (!/\bTestCase\b/.test(text) || text.includes("pytest")) return "python3 -m pytest";
    return `python3 -m unittest discover${folder === "." ? "" : ` -s ${folder}`}`;
  }
  return void 0;
}
async function buildFileText(files, path) {
  const bytes = await files.read(path).catch((error) => error instanceof EpicycleError ? void 0 : Promise.reject(error));
  return new TextDecoder().decode(bytes);
}
async function findVerify(files) {
  const names = (await files.list(".")).filter(({ kind }) => kind === "file").map(({ name }) => name);
  for (const { file, holds, command, variants = {} } of TEST_RUNNERS) {
    for (const name of names.filter((candidate) => file.test(candidate))) {
      if (holds && !holds(await buildFileText(files, name))) continue;
      return Object.entries(variants).find(([marker]) => names.includes(marker))?.[1] ?? command;
    }
  }
  return findPythonTests(files);
}

// src/setup/find-install.ts
var VENV = '"$RUNNER_TEMP/venv"';
function pip(packages) {
  return `python3 -m venv ${VENV} && ${VENV}/bin/pip install ${packages} && echo ${VENV}/bin >> "$GITHUB_PATH"`;
}
var INSTALLERS = [
  [
    {
      file: "pnpm-lock.yaml",
      command: "corepack enable && pnpm install --frozen-lockfile",
      local: "pnpm install --frozen-lockfile"
    },
    {
      file: "yarn.lock",
      holds: /^__metadata:/m,
      command: "corepack enable && yarn install --immutable",
      local: "yarn install --immutable"
    },
    { file: "yarn.lock", command: "yarn install --frozen-lockfile", local: "yarn install --frozen-lockfile" },
    {
      file: "bun.lock",
      command: "npm install --global bun --allow-scripts=bun && bun install --frozen-lockfile",
      local: "bun install --frozen-lockfile"
    },
    {
      file: "bun.lockb",
      command: "npm install --global bun --allow-scripts=bun && bun install --frozen-lockfile",
      local: "bun install --frozen-lockfile"
    },
    { file: "package-lock.json", command: "npm ci", local: "npm ci" },
    { file: "npm-shrinkwrap.json", command: "npm ci", local: "npm ci" },
    {
      file: "package.json",
      holds: /"(dev)?dependencies"\s*:\s*\{\s*"/i,
      command: "npm install --no-package-lock",
      local: "npm install --no-package-lock"
    }
  ],
  [
    { file: "uv.lock", command: "pipx install uv && uv sync --locked" },
    { file: "poetry.lock", command: "pipx install poetry && poetry install", local: "poetry install" },
    { file: "requirements-dev.txt", command: pip('$(printf -- "-r %s " requirements*.txt)') },
    { file: "requirements.txt", command: pip("-r requirements.txt pytest") }
  ],
  [{ file: "Cargo.lock", command: "cargo fetch --locked" }],
  [{ file: "go.sum", command: "go mod download" }],
  [{ file: "composer.lock", command: "composer install --no-interaction", local: "composer install --no-interaction" }]
];
async function matches(files, { file, holds }) {
  return !holds || holds.test(await buildFileText(files, file));
}
async function installersOf(files) {
  const names = (await files.list(".")).filter(({ kind }) => kind === "file").map(({ name }) => name);
  const found = [];
  for (const row of INSTALLERS) {
    for (const installer of row.filter(({ file }) => names.includes(file))) {
      if (!await matches(files, installer)) continue;
      found.push(installer);
      break;
    }
  }
  return found;
}
async function findInstall(files) {
  return (await installersOf(files)).map(({ command }) => command).join(" && ") || void 0;
}
async function findLocalInstall(files) {
  return (await installersOf(files)).flatMap(({ local }) => local ?? []).join(" && ") || void 0;
}

export {
  findFolders,
  findVerify,
  findInstall,
  findLocalInstall
};
