import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  EXIT,
  EpicycleError,
  MAX_FILE_BYTES,
  MAX_HEADINGS,
  MAX_NESTING,
  TRACKER_FILE,
  asEpicycleError,
  errnoOf,
  fileTooLarge,
  formatError,
  inputError,
  isFileFault,
  tooManyParts,
  unlessBroken,
  usageError
} from "./shared.base.errors.mjs";
import {
  __commonJS,
  __toESM
} from "./shared.esbuild.mjs";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance3 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance3;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance3(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// src/base/at-most.ts
function atMost(width) {
  const waiting = [];
  let running = 0;
  return async (task) => {
    if (running < width) running++;
    else await new Promise((resolve4) => waiting.push(resolve4));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
async function mapAtMost(width, items, task) {
  const results = [];
  const queue = items.entries();
  const work = async () => {
    for (const [index, item] of queue) results[index] = await task(item);
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}

// src/base/text.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/base/remembered.ts
var MAX_TEXT_LENGTH = 60;
var MAX_REMEMBERED = 2e3;
function remembered(compute, maxLength = MAX_TEXT_LENGTH) {
  const results = /* @__PURE__ */ new Map();
  return (text) => {
    if (text.length > maxLength) return compute(text);
    const known = results.get(text);
    if (known !== void 0 || results.has(text)) return known;
    if (results.size === MAX_REMEMBERED) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}

// src/base/text.ts
var BEYOND_ASCII = /[\u0080-\uFFFF]/;
function streamSafe(text) {
  return text.replace(
    /[\u0300-\uFFFF]+/g,
    (run) => run.length > 30 ? run.replace(new RegExp("\\p{M}{30}(?=\\p{M})", "gu"), "$&\u034F") : run
  );
}
var COLOR_CODE = /\u001B\[[0-9;]{0,30}[mK]/g;
var normalizeRun = remembered(
  (run) => streamSafe(run.replace(/[\u00A0\u2007\u202F\u2028\u2029]/g, " ").replace(/[\uFEFF\u200B]/g, ""))
);
function normalizeText(text) {
  const plain = text.includes("\x1B") ? text.replace(COLOR_CODE, "") : text;
  const lines = plain.includes("\r") ? plain.replace(/\r\n?/g, "\n") : plain;
  if (!BEYOND_ASCII.test(lines)) return lines;
  return lines.replace(/[\u0300-\uFFFF\u00A0]+/g, normalizeRun).normalize("NFC");
}
function fold(text) {
  const lower = text.toLowerCase();
  return BEYOND_ASCII.test(lower) ? streamSafe(lower).normalize("NFD").replace(/[\u0300-\u036F]/g, "") : lower;
}
var keyOf = remembered((text) => {
  const words = BEYOND_ASCII.test(text) ? fold(text).replace(/[^\p{L}\p{N}]+/gu, " ") : text.toLowerCase().replace(/[^a-z0-9]+/g, " ");
  return words.trim();
});
function byteOrder(a, b) {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const difference = (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}
function sortedUnique(values) {
  return [...new Set(values)].sort(byteOrder);
}
function nearest(word, candidates) {
  if (candidates.length === 0 || word.length > 200) return void 0;
  const best = (0, import_fastest_levenshtein.closest)(word, candidates);
  return (0, import_fastest_levenshtein.distance)(word, best) <= Math.max(2, word.length / 2) ? best : void 0;
}
function count(amount, singular, plural = `${singular}s`) {
  return `${amount} ${amount === 1 ? singular : plural}`;
}
function firstFew(items, limit, show) {
  const shown = items.slice(0, limit).map((item) => show(item));
  return items.length > limit ? [...shown, `and ${items.length - limit} more`] : shown;
}
function shellQuote(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function backticksAround(text, least) {
  let longest = least - 1;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return "`".repeat(longest + 1);
}
function dollars(amount) {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}

// src/plan/epic.ts
function placeOfStory(epic, story) {
  return story.journal?.listedAt ?? { file: epic.path, line: story.line };
}
function placeOfStatus(epic, story) {
  return story.journal?.statusAt ?? placeOfStory(epic, story);
}
function isPlanFile({ planPaths }, path) {
  return planPaths.some((planPath) => path === planPath || path.startsWith(`${planPath}/`));
}
function countDone(epic) {
  return epic.stories.filter(({ status }) => status === "DONE").length;
}
function isOutstanding({ status, isOptional }) {
  const isLeftOut = isOptional === true && (status === void 0 || status === "TODO");
  return status !== "DONE" && !isLeftOut;
}
function areFinished(stories) {
  return stories.some(({ status }) => status === "DONE") && !stories.some(isOutstanding);
}
function lastingSelector({ journal, step, spec }) {
  return journal ? step : spec;
}

// src/plan/graph/resolve.ts
import { posix as posix2 } from "node:path";

// src/base/group-by.ts
function groupBy(items, keyFor) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyFor(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

// src/plan/story-names.ts
import { posix } from "node:path";
function isSameStory(a, b) {
  return a.epic === b.epic && a.slug === b.slug;
}
function slugOf(spec) {
  return posix.basename(spec).replace(/\.md$/i, "");
}
var REFUSED_IN_BRANCH = /[\0- ~^:?*[\\/%\x7F]|^\.|\.(?=\.|lock$|$)|@(?=\{)/g;
function encodeForBranch(name) {
  return name.replace(REFUSED_IN_BRANCH, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
function storyBranch({ epic, slug }) {
  return `${encodeForBranch(epic)}/${encodeForBranch(slug)}`;
}
var OUR_BRANCHES = "epicycle/";
var WIP_PREFIX = `${OUR_BRANCHES}wip/`;
function wipBranch(story) {
  return WIP_PREFIX + storyBranch(story);
}
function epicBranch(epic, kind = "epic") {
  return `${OUR_BRANCHES}${kind}/${encodeForBranch(epic)}`;
}
function epicWithBranch(branch, kind) {
  const prefix = epicBranch("", kind);
  const epic = branch.startsWith(prefix) ? epicOfBranch(`${branch.slice(prefix.length)}/`) : void 0;
  return epic && epicBranch(epic, kind) === branch ? epic : void 0;
}
function epicOfBranch(branch) {
  const [encoded = "", slug] = branch.split("/");
  if (slug === void 0) return void 0;
  const name = encoded.replace(/%([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const isFolderName = !/[/\\\0]|^\.\.?$/.test(name);
  return isFolderName ? name : void 0;
}
function looseStep(step) {
  return fold(step).replace(/(?<!\d)0+(?=\d)/g, "");
}

// src/plan/unresolved.ts
var MAX_LISTED = 30;
function unresolved(details) {
  return new EpicycleError({ ...details, exitCode: 2 });
}
function listed(items, name = String, separator = ", ") {
  return firstFew(items, MAX_LISTED, name).join(separator);
}
var StoryForEpicError = class extends EpicycleError {
  constructor(epic, story) {
    super({
      code: "EPIC_NOT_FOUND",
      exitCode: 2,
      message: `${story} is a story, and not an epic`,
      fix: `Name its epic first: \`${shellQuote(epic)} ${shellQuote(story)}\`.`
    });
    this.epic = epic;
    this.story = story;
  }
  epic;
  story;
};

// src/plan/graph/resolve.ts
function groupStories(stories, keyFor) {
  const groups = groupBy(stories, keyFor);
  groups.delete("");
  return groups;
}
var indexes = /* @__PURE__ */ new WeakMap();
function indexOf(epic) {
  const known = indexes.get(epic);
  if (known) return known;
  const index = {
    byStep: groupStories(epic.stories, ({ step }) => step),
    bySpec: groupStories(epic.stories, ({ spec }) => spec)
  };
  indexes.set(epic, index);
  return index;
}
function storiesWithStep(epic, step) {
  const index = indexOf(epic);
  const exact = index.byStep.get(step);
  if (exact) return exact;
  index.byLooseStep ??= groupStories(epic.stories, (story) => looseStep(story.step));
  return index.byLooseStep.get(looseStep(step)) ?? [];
}
function storiesWithSpec(epic, spec) {
  return indexOf(epic).bySpec.get(spec) ?? [];
}
function matchingStories(epic, selector) {
  const withExactStep = indexOf(epic).byStep.get(selector) ?? [];
  const exact = /* @__PURE__ */ new Set([...withExactStep, ...storiesWithSpec(epic, selector)]);
  if (exact.size > 0) return [...exact];
  const fileName = fold(posix2.normalize(selector));
  const hasThatFile = ({ spec, slug, path }) => spec !== "" && [slug, `${slug}.md`, spec, path ?? spec].some((form) => fold(form) === fileName);
  return [.../* @__PURE__ */ new Set([...storiesWithStep(epic, selector), ...epic.stories.filter(hasThatFile)])];
}
function ambiguousStory(epic, selector, stories) {
  const explanation = epic.wording.severalStories(selector, stories);
  return unresolved({ code: "AMBIGUOUS_STORY", ...explanation, file: epic.path, line: stories[0]?.line });
}
function onlyStory({ name, stories }) {
  const [story] = stories;
  if (story && stories.length === 1) return story;
  const choices = listed(stories, ({ step, title }) => `${step}  ${title}`, "\n  ");
  throw usageError(
    `${name} has ${count(stories.length, "story", "stories")}, and none was named`,
    story ? `Add one of these steps to the command:
  ${choices}` : "Plan one first."
  );
}
function resolveStory(epic, selector) {
  if (selector === void 0) return onlyStory(epic);
  const stories = matchingStories(epic, selector.trim().normalize("NFC"));
  if (stories.length > 1) throw ambiguousStory(epic, selector, stories);
  const [story] = stories;
  if (!story) throw unresolved({ code: "STORY_NOT_FOUND", ...epic.wording.noSuchStory(selector), file: epic.path });
  return story;
}
function selectorOf(epic, story) {
  const isUnique = storiesWithStep(epic, story.step).length === 1 && storiesWithSpec(epic, story.step).length === 0;
  return isUnique ? story.step : story.spec;
}

// src/plan/graph/step-ranges.ts
var MAX_RANGE = 100;
var RANGE_SIGN = /\.{2,3}|[-–—]/g;
var LETTERS_IN_FRONT = /^[a-z]{1,10}[-_]?(?=\d)/;
var STEP_LETTERS = /^(?:s|st|us|t|step|story|task)[-_]?(?=\d)/;
var indexes2 = /* @__PURE__ */ new WeakMap();
function indexOf2(epic) {
  const index = indexes2.get(epic) ?? {
    byNumber: groupBy(epic.stories, ({ step }) => looseStep(step).replace(LETTERS_IN_FRONT, "")),
    partsByNumber: groupBy(epic.stories, ({ step }) => /^\d+(?=[a-z]$|\.\d+$)/.exec(looseStep(step))?.[0] ?? ""),
    positions: new Map(epic.stories.map((story, position) => [story, position]))
  };
  indexes2.set(epic, index);
  return index;
}
function storiesLikeStep(epic, name) {
  const exact = storiesWithStep(epic, name);
  if (exact.length > 0) return exact;
  const number = looseStep(name).replace(STEP_LETTERS, "");
  const alike = /^\d/.test(number) ? indexOf2(epic).byNumber.get(number) : void 0;
  return alike?.length === 1 ? alike : [];
}
function storiesNumbered(epic, first, last, waiting) {
  if (last - first >= MAX_RANGE) return [];
  const stories = [];
  for (let number = first; number <= last; number++) {
    const [whole] = storiesLikeStep(epic, String(number));
    if (whole) stories.push(whole);
    if (whole && number === last) break;
    const parts = indexOf2(epic).partsByNumber.get(String(number)) ?? [];
    if (parts.length > MAX_RANGE) return [];
    stories.push(...parts.filter((part) => part !== waiting));
  }
  return stories;
}
function storiesBetween(epic, first, last) {
  const [from, to] = [first, last].map((name) => {
    const [story] = storiesLikeStep(epic, name);
    return story && indexOf2(epic).positions.get(story);
  });
  if (from === void 0 || to === void 0 || to - from >= MAX_RANGE) return [];
  return epic.stories.slice(from, to + 1);
}
function storiesInRange(epic, text, waiting) {
  if (text.length > MAX_RANGE) return [];
  for (const { 0: sign, index } of text.matchAll(RANGE_SIGN)) {
    const [first, last] = [text.slice(0, index), text.slice(index + sign.length)];
    const areNumbers = /^\d{1,9}$/.test(first) && /^\d{1,9}$/.test(last);
    const stories = areNumbers ? storiesNumbered(epic, Number(first), Number(last), waiting) : storiesBetween(epic, first, last);
    if (stories.length > 0) return stories;
  }
  return [];
}

// src/plan/graph/dependencies.ts
var EPIC_NAME = /^[^./\\][^/\\]*$/;
function storiesNamed(epic, name, waiting) {
  const byStep = storiesWithStep(epic, name);
  if (byStep.length > 0) return byStep;
  const bySpec = storiesWithSpec(epic, /\.md$/i.test(name) ? name : `${name}.md`);
  if (bySpec.length > 0) return bySpec;
  const alike = storiesLikeStep(epic, name);
  return alike.length > 0 ? alike : storiesInRange(epic, name, waiting);
}
function storiesInOwnEpic(epic, dependency, waiting) {
  const byWholeText = storiesWithStep(epic, dependency.text);
  if (byWholeText.length > 0) return byWholeText;
  const namesOtherEpic = dependency.epic !== void 0 && dependency.epic !== epic.name;
  return namesOtherEpic ? [] : storiesNamed(epic, dependency.step, waiting);
}
function epicsNeeded(epic, story) {
  const names = /* @__PURE__ */ new Set();
  for (const dependency of story.depends) {
    const name = dependency.epic;
    if (!name || name === epic.name || !EPIC_NAME.test(name)) continue;
    if (storiesInOwnEpic(epic, dependency, story).length === 0) names.add(name);
  }
  return [...names];
}
function resolveDependencies(epic, story, others) {
  return story.depends.map((dependency) => {
    const { text, step, offBoard } = dependency;
    if (offBoard) return { text, epic, stories: [], offBoard };
    const own = storiesInOwnEpic(epic, dependency, story);
    const other = own.length === 0 && dependency.epic && others.get(dependency.epic);
    if (other) return { text, epic: other, stories: storiesNamed(other, step, story) };
    return { text, epic, stories: own };
  });
}
function linkedStories({ stories }) {
  const isOneStep = stories[0]?.step === stories.at(-1)?.step;
  return isOneStep ? stories.slice(0, 1) : stories;
}

// src/base/encoding.ts
import { isUtf8 } from "node:buffer";
function badEncoding(file, problem, line) {
  return inputError({ code: "BAD_ENCODING", message: problem, fix: "Save the file as UTF-8 text.", file, line });
}
function firstInvalidLine(bytes) {
  let line = 1;
  for (let start = 0; ; line++) {
    const end = bytes.indexOf(10, start);
    if (end < 0 || !isUtf8(bytes.subarray(start, end))) return line;
    start = end + 1;
  }
}
function decodeUtf16(bytes, encoding, file) {
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw badEncoding(file, "the file starts as UTF-16 but is cut short or damaged");
  }
  if (text.includes("\0")) throw badEncoding(file, "the file has NUL characters: it is binary, or UTF-32");
  return { text, encoding };
}
function decode(content, file) {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  if (bytes[0] === 255 && bytes[1] === 254) return decodeUtf16(bytes, "utf-16le", file);
  if (bytes[0] === 254 && bytes[1] === 255) return decodeUtf16(bytes, "utf-16be", file);
  if (bytes.includes(0)) {
    throw badEncoding(file, "the file has NUL bytes: it is binary, or UTF-16 without a byte order mark");
  }
  if (!isUtf8(bytes)) {
    throw badEncoding(file, "the text is not valid UTF-8 (it may be Windows-1252 or Latin-1)", firstInvalidLine(bytes));
  }
  const hasBom = bytes[0] === 239 && bytes[1] === 187 && bytes[2] === 191;
  return { text: bytes.toString("utf8", hasBom ? 3 : 0), encoding: hasBom ? "utf-8-bom" : "utf-8" };
}
function encode({ text, encoding }) {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-8-bom") return Buffer.from(`\uFEFF${text}`);
  const littleEndian = Buffer.from(`\uFEFF${text}`, "utf16le");
  return encoding === "utf-16le" ? littleEndian : littleEndian.swap16();
}
function editLines(bytes, file, lines, edit) {
  const { text, encoding } = decode(bytes, file);
  const left = new Set(lines);
  const lineEnd = /\r\n|\r|\n/g;
  const parts = [];
  let copied = 0;
  for (let line = 1; left.size > 0; line++) {
    const start = lineEnd.lastIndex;
    const end = lineEnd.exec(text)?.index ?? text.length;
    if (left.delete(line)) {
      parts.push(text.slice(copied, start), edit(text.slice(start, end), line));
      copied = end;
    }
    if (end === text.length && left.size > 0) throw new RangeError(`${file} has no line ${[...left][0]}`);
  }
  parts.push(text.slice(copied));
  return encode({ text: parts.join(""), encoding });
}
function editLine(bytes, file, line, edit) {
  return editLines(bytes, file, [line], edit);
}

// src/markdown/outline.ts
var NUMBERING = new RegExp("^(?:\xA7 ?)?(?:\\d{1,3}(?:\\.\\d{1,3}){0,5}[.):]?|[IVX]{1,5}[.)])(?: [-\u2013\u2014])? +(?=\\S)|^\\d{1,3}\\.(?=\\p{L})", "u");
var MAY_BE_DECORATED = /[*_{\\]/;
var plainTitle = remembered((written) => {
  if (!MAY_BE_DECORATED.test(written)) return written.replace(NUMBERING, "");
  const unwrap = (text) => /^(\*\*|__)([^*]+)\1$/.exec(text)?.[2] ?? text;
  const bare = unwrap(written.replace(/ ?\{#[^\s{}]{1,100}\}$/, "")).replace(/(?<=^[\d.]{1,20})\\(?=[.)])/, "");
  return unwrap(bare.replace(NUMBERING, ""));
});
var titleKey = remembered(
  (title) => keyOf(plainTitle(title.replace(/^[^\p{L}\p{N}*_]+/u, "")))
);
function buildOutline(headings, end) {
  const open = [];
  return headings.map(({ level, title, line, bodyStart }, index) => {
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      last.end = line;
      open.pop();
    }
    const parent = open.at(-1);
    const ownEnd = headings[index + 1]?.line ?? end;
    const section = {
      level,
      title: plainTitle(title),
      key: titleKey(title),
      line,
      start: bodyStart,
      end,
      ownEnd,
      parent,
      children: []
    };
    parent?.children.push(section);
    open.push(section);
    return section;
  });
}

// src/markdown/code-spans.ts
function maskCodeSpans(text, filler = "\0") {
  if (!text.includes("`")) return text;
  const runs = [...text.matchAll(/`+/g)].map((run) => ({ start: run.index, length: run[0].length, closer: -1 }));
  const nextOfLength = /* @__PURE__ */ new Map();
  for (const run of runs.toReversed()) {
    run.closer = nextOfLength.get(run.length) ?? -1;
    nextOfLength.set(run.length, run.start);
  }
  let masked = "";
  let done = 0;
  for (const { start, length, closer } of runs) {
    if (start < done || closer < 0 || text[start - 1] === "\\") continue;
    masked += text.slice(done, start) + filler.repeat(closer + length - start);
    done = closer + length;
  }
  return masked + text.slice(done);
}
function outsideCode(text, pattern, change) {
  let result = "";
  let done = 0;
  for (const { 0: masked, index } of maskCodeSpans(text).matchAll(pattern)) {
    result += text.slice(done, index) + change(text.slice(index, index + masked.length));
    done = index + masked.length;
  }
  return result + text.slice(done);
}

// src/markdown/comments.ts
function stripComments(line) {
  if (!line.includes("<!--")) return { text: line };
  const masked = maskCodeSpans(line);
  let text = "";
  for (let done = 0; ; ) {
    const start = masked.indexOf("<!--", done);
    if (start < 0) return { text: (text + line.slice(done)).trimEnd() };
    text += line.slice(done, start);
    const end = line.indexOf("-->", start + 2);
    if (end < 0) return { text: text + line.slice(start), opensAt: text.length };
    done = end + 3;
  }
}
function inlineCommentFinder(lines) {
  let stop = -1;
  return (index) => {
    if (stop <= index) {
      stop = index + 1;
      while (lines[stop] && !lines[stop]?.includes("-->")) stop++;
    }
    return Boolean(lines[stop]);
  };
}

// src/markdown/containers.ts
var ANY_MARKER = /^ {0,3}(?:(?:[-+*]|(\d{1,9})[.)])(?= |$)|(> ?))/;
var QUOTE_MARKER = /^ {0,3}> ?/;
function indentOf(text, most = text.length) {
  let width = 0;
  while (width < most && text.charCodeAt(width) === 32) width++;
  return width;
}
function expandTabs(line) {
  if (!line.includes("	")) return line;
  return line.replace(
    /^[ \t>*+\d.)-]{1,2000}/,
    (prefix) => prefix.split("	").reduce((done, part) => done + " ".repeat(4 - done.length % 4) + part)
  );
}
function continueContainers(open, line) {
  let rest = line;
  let matched = 0;
  for (const container of open) {
    if (container.type === "quote") {
      const marker = QUOTE_MARKER.exec(rest);
      if (!marker) break;
      rest = rest.slice(marker[0].length);
    } else if (rest === "") {
      if (container.empty) break;
    } else {
      if (indentOf(rest, container.indent) < container.indent) break;
      rest = rest.slice(container.indent);
      container.empty = false;
    }
    matched++;
  }
  return { matched, rest };
}
function openContainer(text, inParagraph) {
  const marker = ANY_MARKER.exec(text);
  if (!marker) return void 0;
  const after = text.slice(marker[0].length);
  if (marker[2]) return { container: { type: "quote" }, rest: after };
  if (after.at(-1) === marker[0].at(-1) && isThematicBreak(text)) return void 0;
  if (inParagraph && (after === "" || (marker[1] ?? "1") !== "1")) return void 0;
  const spaces = indentOf(after);
  const gap = after === "" || spaces > 4 ? 1 : spaces;
  return { container: { type: "item", indent: marker[0].length + gap, empty: after === "" }, rest: after.slice(gap) };
}
function isThematicBreak(text) {
  return /^ {0,3}(?:\*[* ]*|-[- ]*|_[_ ]*)$/.test(text) && text.replaceAll(" ", "").length >= 3;
}

// src/markdown/table-row.ts
var MAX_CELLS = 1e3;
function isEscaped(line, index) {
  let backslashes = 0;
  while (index > backslashes && line[index - backslashes - 1] === "\\") backslashes++;
  return backslashes % 2 === 1;
}
function splitRow(line) {
  const cells = [];
  let start = 0;
  const close = (end) => {
    const text = line.slice(start, end).trim();
    cells.push({ text: text.includes("\\") ? text.replaceAll("\\|", "|") : text, start, end });
    start = end + 1;
  };
  for (let pipe = line.indexOf("|"); pipe >= 0 && cells.length < MAX_CELLS; pipe = line.indexOf("|", pipe + 1)) {
    if (!isEscaped(line, pipe)) close(pipe);
  }
  close(line.length);
  if (cells.length > 1 && cells.at(-1)?.text === "") cells.pop();
  if (cells.length > 1 && cells[0]?.text === "") cells.shift();
  return cells;
}
function isDelimiterRow(line) {
  return /^ {0,3}[|:-][|: \t-]*$/.test(line) && line.includes("|") && splitRow(line).every(({ text }) => /^:?-+:?$/.test(text));
}

// src/markdown/scan.ts
var LineKind = {
  blank: 0,
  text: 1,
  heading: 2,
  /** A thematic break, or a heading's underline. */
  rule: 3,
  /** Inside a code fence, or the fence itself. */
  code: 4,
  /** Nothing but an HTML comment. */
  comment: 5,
  frontMatter: 6,
  /** The `|---|` line under a table's header. */
  tableDelimiter: 7
};
var NONE = { type: "none" };
var ATX_HEADING = /^ {0,3}(#{1,6})(?:[ \t]|$)/;
var PLAIN_BULLET = /^ {0,8}- (?:(?:\*\*|`)?[A-Za-z]|\[|\d{1,9}-)/;
var PLAIN_TEXT = /^(?:\*\*|`)?[A-Za-z]|^\| [*`[]*[A-Za-z\d]/;
var MAY_CLOSE_FENCE = /^ {0,3}[`~]/;
var FENCE = /^ {0,3}(?:(`{3,})(?!`)[^`]*$|(~{3,}))/;
var MAY_BE_MARKUP = /^ {0,3}[#`~<=|:*_-]/;
var BLOCK_COMMENT = /^ {0,3}<!--/;
function goesOnAfterBlank(container) {
  return container.type === "item" && !container.empty;
}
function atxTitle(text) {
  const title = text.replace(ATX_HEADING, "").trim();
  let end = title.length;
  while (title[end - 1] === "#") end--;
  return end === 0 || /\s/.test(title[end - 1] ?? "") ? title.slice(0, end).trimEnd() : title;
}
var Scanner = class {
  constructor(lines, file) {
    this.lines = lines;
    this.file = file;
    const perLine = () => Buffer.allocUnsafe(lines.length).fill(0);
    const visible = new Array(lines.length).fill("");
    this.result = { visible, kinds: perLine(), depths: perLine(), itemDepths: perLine(), headings: [] };
    this.inlineCommentEnds = inlineCommentFinder(lines);
  }
  lines;
  file;
  result;
  open = [];
  leaf = NONE;
  inInlineComment = false;
  inlineCommentEnds;
  run(from) {
    this.result.kinds.fill(LineKind.frontMatter, 0, from);
    for (let index = from; index < this.lines.length; index++) {
      const line = this.lines[index] ?? "";
      this.result.kinds[index] = this.readCommon(line, index) ?? this.read(line, index);
      this.result.depths[index] = this.open.length;
    }
    if (this.leaf.type === "fence" || this.leaf.type === "comment") {
      this.result.unclosed = {
        kind: this.leaf.type === "fence" ? "code fence" : "HTML comment",
        line: this.leaf.start + 1
      };
    }
    return this.result;
  }
  /** Short cuts for the commonest lines. Undefined for any other. */
  readCommon(line, index) {
    if (this.inInlineComment || this.leaf.type === "comment") return void 0;
    const isAtTop = this.open.length === 0;
    if (this.leaf.type === "fence") return isAtTop && !MAY_CLOSE_FENCE.test(line) ? LineKind.code : void 0;
    if (line === "" && this.open.every(goesOnAfterBlank)) {
      this.leaf = NONE;
      return LineKind.blank;
    }
    if (line.includes("<!--")) return void 0;
    const isRead = isAtTop && this.readPlainText(line, index) || this.readPlainBullet(line, index);
    return isRead ? LineKind.text : void 0;
  }
  /** A line of a paragraph or a table, outside any list or quote. */
  readPlainText(line, index) {
    if (!PLAIN_TEXT.test(line)) return false;
    if (this.leaf.type === "paragraph") this.leaf.last = line;
    else if (this.leaf.type !== "table") this.leaf = { type: "paragraph", start: index, last: line };
    this.result.visible[index] = line;
    return true;
  }
  /** A bullet that stands exactly where its list does, with only text after it. */
  readPlainBullet(line, index) {
    if (!PLAIN_BULLET.test(line)) return false;
    const indent = indentOf(line);
    let depth = 0;
    for (let column = 0; column !== indent; depth++) {
      const container = this.open[depth];
      if (container?.type !== "item" || container.empty) return false;
      column += container.indent;
    }
    this.closeBeyond(depth);
    this.result.itemDepths[index] = this.open.push({ type: "item", indent: 2, empty: false });
    this.result.visible[index] = line;
    this.leaf = { type: "paragraph", start: index, last: line.slice(indent + 2) };
    return true;
  }
  read(line, index) {
    if (this.inInlineComment) return this.continueComment(line, index);
    let { matched, rest } = continueContainers(this.open, expandTabs(line));
    let continued = matched === this.open.length;
    if (continued && this.leaf.type === "fence") return this.continueFence(rest, this.leaf.marker);
    if (continued && this.leaf.type === "comment") return this.continueComment(line, index);
    for (; ; ) {
      const opened = openContainer(rest, continued && this.leaf.type === "paragraph");
      if (!opened) break;
      this.closeBeyond(matched);
      matched = this.open.push(opened.container);
      if (matched > MAX_NESTING) throw this.tooDeep(index);
      if (opened.container.type === "item") this.result.itemDepths[index] ||= matched;
      rest = opened.rest;
      continued = true;
      this.leaf = NONE;
    }
    const previous = this.leaf;
    const kind = this.readLeaf(rest, index, continued);
    const lazy = previous.type === "paragraph" && this.leaf === previous;
    if (!lazy) this.closeBeyond(matched);
    if (kind === LineKind.code) return kind;
    this.show(line, index);
    if (kind === LineKind.heading && matched === 0) {
      const level = ATX_HEADING.exec(rest)?.[1]?.length ?? 1;
      const title = atxTitle(this.result.visible[index] ?? "");
      this.addHeading({ level, title, line: index + 1, bodyStart: index + 2 });
    }
    return kind === LineKind.comment && this.result.visible[index]?.trim() ? LineKind.text : kind;
  }
  addHeading(heading) {
    const count2 = this.result.headings.push(heading);
    if (count2 > MAX_HEADINGS) throw tooManyParts("headings", MAX_HEADINGS, this.file, heading.line);
  }
  closeBeyond(depth) {
    while (this.open.length > depth) this.open.pop();
  }
  readLeaf(text, index, continued) {
    const previous = this.leaf;
    this.leaf = NONE;
    if (text === "") return LineKind.blank;
    const kind = MAY_BE_MARKUP.test(text) ? this.readMarkup(text, index, continued ? previous : NONE) : void 0;
    if (kind !== void 0) return kind;
    if (previous.type === "paragraph") {
      previous.last = text;
      this.leaf = previous;
    } else if (!text.startsWith("    ")) {
      this.leaf = continued && previous.type === "table" ? previous : { type: "paragraph", start: index, last: text };
    }
    return LineKind.text;
  }
  /** The kind of a line that is not plain text. `previous` is the block that it may continue. */
  readMarkup(text, index, previous) {
    if (ATX_HEADING.test(text)) return LineKind.heading;
    const fence = FENCE.exec(text);
    if (fence) {
      this.leaf = { type: "fence", start: index, marker: fence[1] ?? fence[2] ?? "" };
      return LineKind.code;
    }
    if (BLOCK_COMMENT.test(text)) {
      if (stripComments(text).opensAt !== void 0) this.leaf = { type: "comment", start: index };
      return LineKind.comment;
    }
    if (previous.type === "paragraph") {
      if (/^ {0,3}(?:=+|-+)$/.test(text)) return this.underline(previous.start, index, text.endsWith("=") ? 1 : 2);
      if (isDelimiterRow(text) && splitRow(text).length === splitRow(previous.last).length) {
        this.leaf = { type: "table" };
        return LineKind.tableDelimiter;
      }
    }
    return isThematicBreak(text) ? LineKind.rule : void 0;
  }
  underline(start, index, level) {
    if (this.open.length === 0) {
      const title = this.result.visible.slice(start, index).map((line) => line.trim());
      this.addHeading({ level, title: title.join(" "), line: start + 1, bodyStart: index + 2 });
      this.result.kinds.fill(LineKind.heading, start, index);
    }
    return LineKind.rule;
  }
  continueFence(text, marker) {
    if (/^ {0,3}(`+|~+)$/.exec(text)?.[1]?.startsWith(marker)) this.leaf = NONE;
    return LineKind.code;
  }
  continueComment(line, index) {
    const end = line.indexOf("-->");
    if (end < 0) return LineKind.comment;
    if (this.leaf.type === "comment") this.leaf = NONE;
    this.inInlineComment = false;
    this.show(line.slice(end + 3), index);
    return this.result.visible[index] ? LineKind.text : LineKind.comment;
  }
  show(line, index) {
    if (!line.includes("<!--")) {
      this.result.visible[index] = line;
      return;
    }
    const { text, opensAt } = stripComments(line);
    const isBlock = this.leaf.type === "comment";
    this.inInlineComment = opensAt !== void 0 && !isBlock && this.inlineCommentEnds(index);
    this.result.visible[index] = isBlock || this.inInlineComment ? text.slice(0, opensAt).trimEnd() : text;
  }
  tooDeep(index) {
    return inputError({
      code: "NESTING_TOO_DEEP",
      message: `lists and quotes are nested more than ${MAX_NESTING} deep`,
      fix: "Flatten the list or quote, or put the text in a code fence.",
      file: this.file,
      line: index + 1
    });
  }
};
function scanLines(lines, frontMatterLines, file) {
  return new Scanner(lines, file).run(frontMatterLines);
}

// src/markdown/document.ts
function lineNumbersIn({ start, end }) {
  return Array.from({ length: end - start }, (_, index) => start + index);
}
function linesWhere({ lines, kinds }, { start, end }, isWanted = () => true) {
  const found = new Uint32Array(end - start);
  let amount = 0;
  for (let line = start; line < end; line++) {
    const repeatsBlank = kinds[line - 1] === LineKind.blank && lines[line - 1] === "" && lines[line - 2] === "";
    if (!repeatsBlank && isWanted(line)) found[amount++] = line;
  }
  return Array.from({ length: amount }, (_, index) => found[index] ?? 0);
}
function findFrontMatter(lines) {
  const first = lines.findIndex((line) => line !== "");
  if (!/^---[a-z]*$/i.test(lines[first] ?? "")) return void 0;
  const last = lines.indexOf("---", first + 1);
  const opening = lines.slice(first + 1, Math.max(last, 0)).find((line) => line !== "" && !line.startsWith("#"));
  const likeYaml = lines[first] !== "---" || /^\s*["']?[\p{L}_$][^:*]*:(\s|$)/u.test(opening ?? "") || last === first + 1;
  return last > first && likeYaml ? { start: first + 1, end: last + 2 } : void 0;
}
function splitLines(text) {
  const lines = text.split("\n");
  for (let index = 0; index < lines.length; index++) lines[index] = lines[index]?.trimEnd() ?? "";
  return lines;
}
function parseMarkdown(content, path) {
  const size = Buffer.byteLength(content);
  if (size > MAX_FILE_BYTES) throw fileTooLarge(path, size);
  const text = normalizeText(typeof content === "string" ? content : decode(content, path).text);
  const lines = splitLines(text);
  const frontMatter = findFrontMatter(lines);
  const { visible, kinds, depths, itemDepths, unclosed, headings } = scanLines(
    lines,
    (frontMatter?.end ?? 1) - 1,
    path
  );
  const end = lines.length + 1;
  const sections = buildOutline(headings, end);
  return { path, lines, visible, kinds, depths, itemDepths, unclosed, frontMatter, sections, start: 1, end };
}
async function readMarkdown(files, path) {
  const bytes = await files.read(path);
  return bytes && parseMarkdown(bytes, path);
}
function visibleLines(document, range = document) {
  return document.visible.slice(range.start - 1, range.end - 1);
}
function sourceText(document, range) {
  const text = document.lines.slice(range.start - 1, range.end - 1).join("\n");
  return text.replace(/^\n+/, "").trimEnd();
}
function headerOf(document) {
  return { start: 1, end: document.sections.find(({ level }) => level > 1)?.line ?? document.end };
}

// src/markdown/fields.ts
var LINE_MARKERS = /^[ \t>]*(?:#{1,6}[ \t]+|(?:[-+*]|\d{1,9}[.)])[ \t]+(?:\[[ xX]\] +)?)?/;
var FORMS = [
  /^(?<mark>\*{1,3}|_{1,3})(?<label>[^*_`:\s][^*`:]{0,79}):[ ]?\k<mark>(?<value>.*)$/,
  /^(?<mark>\*{1,3}|_{1,3})(?<label>[^*_`:\s][^*`:]{0,79})\k<mark> ?:(?<value>.*)$/,
  /^(?<mark>\*\*|__)(?<label>[^*_`:\s][^*`:]{0,79}):(?<value>.*)\k<mark>$/,
  /^(?<label>[^*`:|\s][^*`:|]{0,79}):(?!\/\/)(?<value>.*)$/
];
var PLAIN_FORMS = FORMS.slice(-1);
function withoutMarkers(line) {
  return line.replace(LINE_MARKERS, "");
}
function parseField(line) {
  if (!line.includes(":")) return void 0;
  const text = withoutMarkers(line);
  for (const form of /^[*_]/.test(text) ? FORMS : PLAIN_FORMS) {
    const groups = form.exec(text)?.groups;
    if (groups)
      return { key: keyOf(groups.label ?? ""), value: (groups.value ?? "").trim(), emphasised: Boolean(groups.mark) };
  }
  return void 0;
}
function fieldAt({ key, value, emphasised }, line) {
  return { key, value, emphasised, line };
}
function readFields(document, range = document) {
  const fields = [];
  for (let line = range.start; line < range.end; line++) {
    const field = parseField(document.visible[line - 1] ?? "");
    if (field) fields.push(fieldAt(field, line));
  }
  return fields;
}
var DECORATION = /~~[^~]{1,200}~~|:[a-z0-9_+-]{1,40}:|<\/?[a-z]{1,10}(?: [a-z]+="[^"<>]{0,200}")* ?\/?>|&#?\w{1,8};/g;
function undecorated(value) {
  return value.replace(DECORATION, " ");
}
function valueKey(value) {
  return keyOf(undecorated(value));
}
function plainValue(value) {
  return value.replace(/[*`]/g, "").trim();
}

// src/markdown/field-values.ts
var BULLET = /^ *(?:[-+*]|\d{1,9}[.)]) /;
function itemsBelow({ visible, lines, kinds }, field, range) {
  const inFrontMatter = kinds[field.line - 1] === LineKind.frontMatter;
  const source = inFrontMatter ? lines : visible;
  const label = expandTabs(source[field.line - 1] ?? "");
  const allowsFlushList = !BULLET.test(label) && field.value === "";
  const items = [];
  let itemIndent = Number.POSITIVE_INFINITY;
  for (let line = field.line + 1; line < range.end; line++) {
    const text = expandTabs(source[line - 1] ?? "");
    if (text === "") continue;
    const indent = indentOf(text);
    const isBullet = BULLET.test(text);
    const isListOfLabel = indent === indentOf(label) && isBullet && allowsFlushList;
    if (indent <= indentOf(label) && !isListOfLabel) break;
    const last = items.at(-1);
    const continuesLast = indent > itemIndent || !isBullet;
    if (last && continuesLast) {
      last.text += ` ${withoutMarkers(text)}`;
    } else {
      items.push({ text: withoutMarkers(text), line });
      if (isBullet) itemIndent = indent;
    }
  }
  return items;
}
function valuesOf(document, field, range) {
  const below = itemsBelow(document, field, range);
  if (field.value === "") return below;
  const wraps = below[0] && !BULLET.test(expandTabs(document.visible[below[0].line - 1] ?? ""));
  const rest = wraps ? ` ${below.shift()?.text}` : "";
  return [{ text: field.value + rest, line: field.line }, ...below];
}

// src/markdown/skim.ts
var MAX_LENGTH = 256 * 1024;
var HEADING = String.raw`(#{1,6})(?: [^\n<]*)?(?![^\n])`;
var HIDDEN_BLOCKS = [
  "```[^`\\n]*(?:\\n(?! {0,3}```)[^\\n]*)*\\n```(?![^\\n])",
  String.raw`<!--[^<>-](?:[^<-]|-(?!->)|<(?!!--))*-->(?![^\n])`
];
var DOUBTFUL_LINES = [
  String.raw` {0,3}#{1,6}(?!\S)`,
  String.raw`(?<!\n\n) {0,3}[=-]+[^\S\n]*(?![^\n])`,
  String.raw`[ \t>*+\d.)-]{0,24}(?:\`\`\`|~~~)`,
  "<{7}|>{7}",
  String.raw`[ \t>*+\d.)-]{25}`
];
var LANDMARK = new RegExp(`\\n(?:${HEADING}|(${HIDDEN_BLOCKS.join("|")})|${DOUBTFUL_LINES.join("|")})`, "g");
var DOUBTFUL_TAG = /<(?:!--|details)/i;
var MAY_BE_FRONT_MATTER = /^\s*---/;
var namesOfHeading = remembered((line) => {
  const written = atxTitle(line.trim());
  return { title: plainTitle(written), key: titleKey(written) };
});
function hasDoubtfulTag(text) {
  return text.includes("<") && DOUBTFUL_TAG.test(text);
}
function skimMarkdown(content, path) {
  if (content.length > MAX_LENGTH) return void 0;
  const text = `
${normalizeText(content)}`;
  if (MAY_BE_FRONT_MATTER.test(text)) return void 0;
  const headings = [];
  let visibleFrom = 0;
  LANDMARK.lastIndex = 0;
  for (let match = LANDMARK.exec(text); match; match = LANDMARK.exec(text)) {
    const { 0: found, 1: marks, 2: hiddenBlock, index: at } = match;
    if (marks) {
      const { title, key } = namesOfHeading(found);
      headings.push({ level: marks.length, title, key, at, bodyAt: at + found.length });
    } else if (hiddenBlock && !hasDoubtfulTag(text.slice(visibleFrom, at))) {
      visibleFrom = at + found.length;
    } else {
      return void 0;
    }
  }
  return hasDoubtfulTag(text.slice(visibleFrom)) ? void 0 : { path, text, headings };
}
function firstLineOf({ text }, { from }) {
  let line = 1;
  for (let at = 0; at < from; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
function parseSpan(skim, span) {
  const { path, text } = skim;
  const start = firstLineOf(skim, span);
  const above = start - 1;
  const lines = new Array(above).fill("").concat(splitLines(text.slice(span.from + 1, span.to)));
  const { visible, kinds, depths, itemDepths } = scanLines(lines, above, path);
  const end = lines.length + 1;
  return {
    path,
    lines,
    visible,
    kinds,
    depths,
    itemDepths,
    unclosed: void 0,
    frontMatter: void 0,
    sections: [],
    start,
    end
  };
}

// src/plan/story-file/sections.ts
var RUNTIME_SECTIONS = [
  "Active Claim",
  "Progress Log",
  "Session Handoff",
  "Review Log",
  "PR Tracking"
];
var PROOF_MATRIX_TITLES = ["Acceptance Proof Matrix", "Proof Matrix"];
var PLACEHOLDER = new RegExp(
  `^(?:${[
    "none|nothing|n a|empty|tbd|unclaimed|nenhuma?|vazio|not (?:yet )?(?:started|claimed|reviewed|opened)",
    "no (?:entries|(?:active )?claim|(?:progress|(?:session )?handoff|reviews?|pr)(?: entries)?)(?: (?:recorded|logged|opened))?"
  ].join("|")})?(?: ?yet)?$`
);
var SLOT = /^(?:<[^<>:]*>|\{\{[^{}]*\}\}|[_*(]{1,2}(?:to be )?(?:populated|filled(?: in)?|written) (?:by|when|during|once) .*[_*)]\.?)$/i;
function isPlaceholder(text) {
  return text.length < 200 && (PLACEHOLDER.test(keyOf(text)) || SLOT.test(text.trim()));
}
function hasTitle({ key, title }, wanted) {
  if (key === wanted) return true;
  if (!key.startsWith(wanted)) return false;
  const [beforeRemark = ""] = title.split(/ \(| [-–—] /, 1);
  return titleKey(beforeRemark) === wanted;
}
function headingsTitled(headings, title) {
  const wanted = titleKey(title);
  const matches = headings.filter((heading, index) => {
    const isStoryTitle = index === 0 && heading.level === 1;
    return !isStoryTitle && hasTitle(heading, wanted);
  });
  if (matches.length < 2) return matches;
  const highestLevel = matches.reduce((highest, heading) => Math.min(highest, heading.level), 6);
  return matches.filter((heading) => heading.level === highestLevel);
}
function sectionsTitled(story, title) {
  const isAbsent = story.skim && headingsTitled(story.skim.headings, title).length === 0;
  return isAbsent ? [] : headingsTitled(story.document.sections, title);
}
function findSections(story, title) {
  return sectionsTitled(story, title).map((section) => {
    const { line, start, end } = section;
    return { title: section.title, line, start, end, text: sourceText(story.document, section) };
  });
}
function findSection(story, ...titles) {
  return titles.flatMap((title) => findSections(story, title))[0];
}
function findProofMatrix(story) {
  return findSection(story, ...PROOF_MATRIX_TITLES, "Verification");
}
function hasContent({ document }, range) {
  for (let index = range.start - 1; index < range.end - 1; index++) {
    const kind = document.kinds[index];
    if (kind === LineKind.code) return true;
    const isTableHeader = document.kinds[index + 1] === LineKind.tableDelimiter;
    if (kind !== LineKind.text || isTableHeader) continue;
    const line = document.visible[index] ?? "";
    const isDated = /^\W*\d{4}-/.test(line);
    const text = parseField(line)?.value ?? withoutMarkers(line);
    if (isDated || !isPlaceholder(text)) return true;
  }
  return false;
}
function startedSections(story) {
  return RUNTIME_SECTIONS.flatMap((title) => {
    const section = sectionsTitled(story, title).find((candidate) => hasContent(story, candidate));
    return section ? [{ title, line: section.line }] : [];
  });
}

// src/plan/logs/labels.ts
var LABELS = {
  verdict: /^(?:(?:plan|review|plan review|final|overall) )?(?:decision|verdict)(?: (?:round |pass )?\d+)?$/,
  /** These hold a verdict only when their value reads as one. */
  outcome: /^(?:review )?(?:outcome|result)$/,
  riskLenses: /^(?:risk lenses (?:reviewed|activated)|activated risk lenses)$/,
  findingClosure: /^(?:prior )?finding closure$/,
  keyFindings: /^(?:key )?findings$/,
  suggestions: /^(?:(?:optional |minor |other )?(?:suggestions?|nits?|nitpicks?|follow ?ups?)(?: non ?blocking| optional)?|(?:non ?blocking|optional)(?: (?:suggestions?|findings?|notes?|comments?|remarks?|observations?|issues?|nits?|improvements?|follow ?ups?))?|nice to haves?)$/
};

// src/plan/logs/verdict.ts
var SPELLINGS = [
  [
    "request_changes",
    "request(?:ed|s)? changes?|changes (?:requested|required|needed)|needs changes|not (?:yet )?approved?|rejected"
  ],
  ["not_reviewable", "not reviewable"],
  ["blocked", "blocked"],
  ["approve", "approved?"]
];
var MAX_VERDICT_LENGTH = 500;
var LEADING = SPELLINGS.map(([verdict, words]) => ({ verdict, pattern: new RegExp(`^(?:${words})(?: |$)`) }));
var QUALIFIER = /^(?:locally|partial(?:ly)?|provisional(?:ly)?|tentative(?:ly)?|in (?:part|principle)|only|but|except|after(?! (?:a )?(?:re |second )?review)|when|for local|revoked|withdrawn|superseded|with (?:\w+ )?(?:conditions?|changes|reservations)|(?:or )?(?:request changes|not reviewable|blocked))\b/;
var CONDITION = /^(?:(?:but|only|and) )*(?:only after|only when|if|once|unless|until|provided|assuming|as long as|on condition)\b/;
var CONDITION_BULLET = /^(?:(?:but )?only (?:if|once|after|when)|provided that|on condition|conditional|subject to|pending)\b/;
var STILL_OPEN = /\b(?:pending|awaiting|conditional(?:ly)?|contingent|subject to|still (?:red|failing|fails|required|needed))\b/;
var SETTLED = /\b(?:are|is|were|was|been)(?: now| all)? (?:closed|resolved|addressed|fixed)\b/;
var NEGATION = /\b(?:no|not|nothing|none|without|zero)\b/;
function leavesSomethingOpen(clause) {
  const open = STILL_OPEN.exec(clause);
  if (!open) return false;
  const before = clause.slice(0, open.index);
  const isSettledNow = open[0] === "pending" && /\b(?:all|the) $/.test(before) && SETTLED.test(clause);
  return !NEGATION.test(before) && !isSettledNow;
}
function clausesOf(sentence) {
  return sentence.split(/[,;:(–—]| - /).map(keyOf);
}
function isConditional(text, wordsAfterVerdict) {
  const sentences = text.replace(/\bpending[-_]\w/g, "").split(/[.!] /);
  const [firstSentence = ""] = sentences;
  const sentenceGoesOn = keyOf(firstSentence).includes(" ");
  if (sentenceGoesOn && (QUALIFIER.test(wordsAfterVerdict) || CONDITION.test(wordsAfterVerdict))) return true;
  if (clausesOf(firstSentence).some((clause) => CONDITION.test(clause))) return true;
  return sentences.flatMap(clausesOf).some(leavesSomethingOpen);
}
var readVerdict = remembered((value) => {
  const text = undecorated(value.slice(0, MAX_VERDICT_LENGTH)).trim();
  const words = keyOf(text);
  const found = LEADING.find(({ pattern }) => pattern.test(words));
  if (found?.verdict !== "approve") return found?.verdict;
  const standsAlone = !words.includes(" ");
  if (standsAlone) return text.includes("?") ? void 0 : "approve";
  const isQuestion = /^[^ ]*\?/.test(text);
  return isQuestion || isConditional(text, words.replace(found.pattern, "")) ? void 0 : "approve";
});
function withholdsApproval(value) {
  const words = keyOf(undecorated(value.slice(0, MAX_VERDICT_LENGTH)));
  return LEADING.some(({ pattern }) => pattern.test(words)) && readVerdict(value) !== "approve";
}
function opensCondition(text) {
  return CONDITION_BULLET.test(keyOf(text.slice(0, MAX_VERDICT_LENGTH)));
}

// src/plan/logs/headline.ts
var ANY_SPELLING = SPELLINGS.map(([, words]) => words.replaceAll(" ", "[ _-]")).join("|");
var VERDICT_WORD = new RegExp(`\\b(?:${ANY_SPELLING})\\b(?!-)`, "gi");
var INTRODUCTION = /(?:^|review|verdict|decision|plan|[:,;(–—→>.-])$/i;
var HEDGE = /\b(?:not|cannot|never|be|being|until|once|if|when|after|before|previously|was|conditionally|partially|partly)\b|n't\b/i;
var SEQUEL = /^(?:$| ?[^\p{L} ]| (?:\w+ly|by|with|without|on|in|at|for|as|after|and|but|because|due|since|if|once|until|unless|when|pending|subject|except|again|via|from)\b)/iu;
var EARLIER_VERDICT = /\b(?:previous|prior|earlier|original|last) (?:verdict|decision|review)\W{0,3}$/i;
function isStated(before, word, after) {
  const endsHyphenatedWord = /\w-$/.test(before);
  const lead = before.trimEnd();
  if (endsHyphenatedWord || EARLIER_VERDICT.test(lead)) return false;
  const standsOut = word === word.toUpperCase() || word.includes("_");
  if (!standsOut) return INTRODUCTION.test(lead) && SEQUEL.test(after);
  const ownClause = lead.split(/[:;–—]/).at(-1) ?? "";
  return INTRODUCTION.test(lead) || !HEDGE.test(ownClause);
}
function verdictInHeadline(headline) {
  const text = headline.slice(0, MAX_VERDICT_LENGTH).replace(/[*`]/g, "");
  for (const { 0: word, index } of text.matchAll(VERDICT_WORD)) {
    if (isStated(text.slice(0, index), word, text.slice(index + word.length))) return text.slice(index);
  }
  return void 0;
}

// src/plan/logs/size-limit.ts
var MAX_LOG_ENTRIES = 1e5;
function logTooLong(file, line) {
  const fix = "Move the older entries into a separate file, and link to it.";
  return inputError({ code: "LOG_TOO_LONG", message: `the log has over ${MAX_LOG_ENTRIES} entries`, fix, file, line });
}

// src/plan/logs/ranges.ts
var OWN_SECTIONS = [...RUNTIME_SECTIONS, "Plan Review Log"].map(titleKey);
var HOLDS_DATE = /\d{4}-\d\d-\d\d/;
var STARTS_WITH_DATE = /^(?:\d{1,9}[.)] )?\W{0,12}\d{4}-\d\d-\d\d/;
function detailsBlocks({ visible }) {
  const blocks = [];
  const openedAt = [];
  for (let line = 1; line <= visible.length; line++) {
    const text = visible[line - 1] ?? "";
    if (!text.includes("<")) continue;
    for (const [, closes] of maskCodeSpans(text).matchAll(/<(\/?)details\b/gi)) {
      if (!closes) {
        openedAt.push(line);
        continue;
      }
      const start = openedAt.pop();
      if (start === void 0) continue;
      while ((blocks.at(-1)?.start ?? 0) >= start) blocks.pop();
      blocks.push({ start, end: line + 1 });
    }
  }
  return blocks;
}
function foldsOf(document) {
  const blocks = detailsBlocks(document);
  if (blocks.length === 0) return [];
  const folds = new Uint32Array(document.visible.length + 2);
  for (const { start, end } of blocks) folds.fill(start, start, end);
  return folds;
}
function logEnd(document, log, logIndex, folds) {
  for (let index = logIndex + 1; ; index++) {
    const next = document.sections[index];
    if (!next) return document.end;
    const isPasted = (folds[next.line] ?? 0) > log.line && !OWN_SECTIONS.some((key) => hasTitle(next, key));
    if (next.level <= log.level && !isPasted) return next.line;
  }
}
function splitEntries(document, log, folds) {
  const { kinds, depths, itemDepths, visible } = document;
  const entries = [];
  let current;
  let underDatedHeading = false;
  for (let line = log.start; line < log.end; line++) {
    const isHeading = kinds[line - 1] === LineKind.heading && depths[line - 1] === 0;
    const isTopBullet = itemDepths[line - 1] === 1;
    if (!isHeading && !isTopBullet) continue;
    const text = visible[line - 1] ?? "";
    const isDated = (isHeading ? HOLDS_DATE : STARTS_WITH_DATE).test(text);
    if (current && !isDated) {
      const isIndented = indentOf(text) > indentOf(visible[current.start - 1] ?? "");
      const isBulletOfEntry = !isHeading && (underDatedHeading || isIndented);
      if (folds[line] || isBulletOfEntry) continue;
    }
    if (current) current.end = line;
    underDatedHeading = isHeading && isDated;
    current = isHeading && !isDated ? void 0 : { start: line, end: log.end };
    if (current) entries.push(current);
    if (entries.length > MAX_LOG_ENTRIES) throw logTooLong(document.path, line);
  }
  return entries;
}
function logBodies(story, title) {
  const logs = sectionsTitled(story, title);
  if (logs.length === 0) return { bodies: [], folds: [] };
  const { document } = story;
  const folds = foldsOf(document);
  let index = 0;
  const bodies = logs.map((log) => {
    index = document.sections.indexOf(log, index);
    return { start: log.start, end: logEnd(document, log, index, folds) };
  });
  return { bodies, folds };
}
function entryRanges(story, title) {
  const { bodies, folds } = logBodies(story, title);
  const ranges = [];
  for (const body of bodies) {
    for (const { start, end } of splitEntries(story.document, body, folds)) {
      ranges.push({ start, end, isFolded: (line) => (folds[line] ?? 0) > start });
    }
  }
  return ranges;
}

// src/plan/logs/timestamps.ts
var TIMESTAMP = /(?<!\d)(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?:Z| ?UTC| ?([+-]\d\d):?(\d\d))?)?/i;
var TIMESTAMPS = new RegExp(TIMESTAMP, "gi");
function toTimestamp(match) {
  if (!match) return void 0;
  const [text, date, clock = "00:00", zoneHours, zoneMinutes] = match;
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : "Z";
  const time = Date.parse(`${date}T${clock}${zone}`);
  return Number.isNaN(time) ? void 0 : { text, time };
}
function firstTimestamp(text) {
  return toTimestamp(TIMESTAMP.exec(text));
}
function findTimestamps(text) {
  return [...text.matchAll(TIMESTAMPS)].flatMap((match) => toTimestamp(match) ?? []);
}
function isRising(entries) {
  let above = Number.NEGATIVE_INFINITY;
  for (const { time } of entries) {
    if (time === void 0 || time <= above) return false;
    above = time;
  }
  return true;
}
function runsNewestFirst(times) {
  const steps = times.slice(1).map((time, index) => time - (times[index] ?? time));
  return steps.some((step) => step < 0) && !steps.some((step) => step > 0);
}
function chronological(entries) {
  if (isRising(entries)) return [...entries];
  const times = entries.map(({ time }) => time).filter((time) => time !== void 0);
  let timeAbove = times[0] ?? 0;
  const placed = entries.map((entry) => {
    timeAbove = entry.time ?? timeAbove;
    return { entry, time: timeAbove };
  });
  if (runsNewestFirst(times)) placed.reverse();
  return placed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
}
var dayOf = (timestamp) => timestamp.slice(0, 10);
var hasClock = ({ timestamp = "" }) => timestamp !== dayOf(timestamp);
function runsNewestFirstByDay(entries) {
  const steps = [];
  let previous;
  let previousWithClock;
  for (const entry of entries.filter(({ time }) => time !== void 0)) {
    if (previous && !(hasClock(previous) && hasClock(entry))) {
      steps.push(Date.parse(dayOf(entry.timestamp ?? "")) - Date.parse(dayOf(previous.timestamp ?? "")));
    }
    if (previousWithClock && hasClock(entry)) steps.push((entry.time ?? 0) - (previousWithClock.time ?? 0));
    previous = entry;
    if (hasClock(entry)) previousWithClock = entry;
  }
  return steps.some((step) => step < 0) && !steps.some((step) => step > 0);
}
function chronologicalWithWholeDays(entries) {
  if (isRising(entries) && entries.every(hasClock)) return [...entries];
  let above = entries.find(({ time }) => time !== void 0);
  const placed = entries.map((entry) => {
    if (entry.time !== void 0) above = entry;
    return {
      entry,
      day: dayOf(above?.timestamp ?? ""),
      time: above?.time ?? 0,
      isWholeDay: !above || !hasClock(above)
    };
  });
  if (runsNewestFirstByDay(entries)) placed.reverse();
  const reached = /* @__PURE__ */ new Map();
  for (const { day, time } of placed) reached.set(day, Math.min(reached.get(day) ?? time, time));
  for (const place of placed) {
    if (place.isWholeDay) place.time = reached.get(place.day) ?? place.time;
    const dayInUtc = dayOf(new Date(place.time).toISOString());
    for (const day of [place.day, dayInUtc]) reached.set(day, Math.max(reached.get(day) ?? place.time, place.time));
  }
  return placed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
}

// src/plan/logs/work-review/languages.ts
var WORRY = `(blockers?|findings?|issues?|problems?|concerns?|objections?|regressions?|defects?|bugs?|errors?|failures?|gaps?|risks?|reservations?|conditions?|caveats?|changes?|fixes|work|actions?|follow ups?|comments?|notes?|remarks?|nits?|suggestions?|questions?|items?)`;
var KIND_OF_WORRY = `(blocking|material|major|critical|serious|significant|open|new|further|other|more|remaining|outstanding|pending|required|known|unresolved|security|correctness|code|or)`;
var LEFT_OVER = `(is|are|was|were|found|left|remains?|remaining|open|outstanding|pending|required|needed|requested|missing|broken|failing|fails|blocking|blocks( the)?( merge| approval)?|to (fix|change|add|report|address)|needs( fixing| to change)?|must change|before merg*)`;
var ENGLISH = {
  conditions: `if, iff, unless, until, till, provided (that|the|ci|you|it|tests?), providing, assuming, presuming, (as|so) long as,
    on (the )?condition, conditional*, contingent, dependent on, subject to, as soon as, only (when|after|for|with), in case, upon, on green,
    once [^ ]+, modulo, barring, except, apart from, aside from, other than, with (the )?(caveats?|exception|proviso),
    (merge|merging|ship|land|ok|okay|fine|good|ready|valid|effective|go) (it |this )?(only )?(when|after), when (ci|green|ready|you),
    after (you|fixing|adding|rebasing), provisional*, tentative*, partial(ly)? approv*, for now, in principle,
    (waiting|wait) (for|on), tbd, wip,
    with (a|one|two|[0-9]+) conditions?, given (a )?green`,
  demands: `must, shall, should, ought to, (has|have|got|needs?|remains?|yet|still) to, needs?, please, pls, todo, make sure, to (fix|address|resolve), wanted, w (changes|fixes),
    to be (fixed|done|added|addressed|resolved|applied|confirmed|verified|tested), (before|prior to) (you |we |it is |the )?(merg*|releas*|ship*|land*|deploy*|accept*),
    with (the |these |some |a |one |two |[0-9]+ )?(following |minor |small |required |requested |mandatory )?(fix|fixes|changes?|corrections?|edits|amendments|revisions?|modifications)$,
    requires (a |more |further )?(fix*|changes?|work|rework|sign off|review|approval), first$`,
  denials: `not (yet|really|quite|fully|entirely|all|for|until|before|without|now), ^(no|nope|nah|never|false|n|negative|denied|none)$,
    (not|never|cannot) (be |been |[^ ]+ly )?(approv*|accept*|merg*|ship*|releas*|deploy*|ready|done|complete*|finished|tested|verif*|review*|run|checked|fixed|closed|resolved|addressed|met|covered|implemented|proven|safe|ok|okay|good|correct|green|sure|work|working|pass*|build|compile|sign*|recommend*|granted|given),
    no (tests?|merge|go|way|approval|proof|evidence|coverage), untested, unverified, unreviewed, unfinished, unmet, unapproved,
    (removing|reverting|undoing) the (fix|change|patch) (does|did) not, tests? (still |also )?(pass*|(does|do) not fail) (even )?without the (fix|change|patch),
    (i|we) (disagree|refuse|decline), ^n a$, just kidding, jk, scratch that, on hold, (withdraw*|revok*|retract*|rescind*|withheld|withhold*)( it| this| approval)?$`,
  openings: `but, however, though, although, yet, when, after, provided, only, not, do not, never, cannot, depends, depending, wait, hold, stop, partial*, partly,
    (just |first |then |also |now )?(fix|add|remove|delete|drop|update|rename|change|correct|revert|rebase|squash|rerun|re run|run|redo|rework|rewrite|replace|move|split|write|document|handle|address|resolve|ensure|check|verify|confirm|bump|get)(?! (is|are|was|were|has|works|looks|handles|returns|passes|matches|now|verified|confirmed|and|of|set)( |$)) [^ ]+`,
  reassurances: `(no|zero|0|without( any)?) (${KIND_OF_WORRY} ){0,9}${WORRY}( (or|nor) (${KIND_OF_WORRY} )?${WORRY})?( ${LEFT_OVER}){0,9},
    (nothing|none)( ${KIND_OF_WORRY}| else)?( ${LEFT_OVER}){1,9}, no (failing|failed|missing|skipped|broken) [^ ]+, 0 (failed|failing), no need (to|for),
    (non|not|not a) (blocking|blocker), not (required|needed), not (a single|one) ${WORRY}, only (nits|suggestions), unconditional*, after (a )?(re |second )?review, should be (fine|good|ok),
    (as|that is|that are|what is) (required|needed|requested), as it should`,
  praise: `lgtm, looks (good|great|fine)( to me)?, ship it, (good|ready|safe|ok) (to (go|merge|ship)|for (merge|release)), well done, thanks, thank you, as is,
    (with )?(one |two |three |some |a few |[0-9]+ )?(optional|minor) (remarks?|suggestions?|nits?|notes?|comments?)( only)?( below)?, ^by [^ ]+( [^ ]+){0,2}$`,
  rejections: `request(ed|s|ing)? changes?, changes? (is |are )?(requested|required|needed), needs? (more )?(changes|work|rework|fixes|revision), not reviewable,
    (not|cannot) (yet |be )?approved?, not (ready|accepted|acceptable), disapprov*, unapproved, nack, nak, no go, sen[dt] (it |this )?back, (i|we) (reject|object|block),
    ^(reject|rejected|rejecting|declined|denied|refused|block|blocked|veto|vetoed|rework|revise|reopened|on hold)$, review (failed|rejected)`,
  vetoes: `(do not|must not|should not|cannot|not to) (be )?(merged?|ship|shipped|released?|accept|accepted|land)( this| it)?($| (yet|until|before|unless|without|as is|please)),
    not (ready (to|for) merg*|mergeable), hold (off on )?(the )?merg*, blocks (the )?merge, (must|needs?|required|fix)( [^ ]+){0,6} before merg*,
    approval (is |was |has been )?(withdrawn|revoked|retracted|rescinded|withheld|denied|void), (withdraw*|revok*|retract*|rescind*|tak* back) (my |the |our )?(earlier |previous )?approval`,
  answers: `(?<!(not|be|until|once|if) )(addressed|addressing|fixed|resolved|closed|applied|mended), response, reply, answer*`,
  labels: `decision, verdict, desicion, descision, decison, decission, decsion, decisoin, verdit, veredict`
};
var GERMAN = {
  conditions: `wenn, sofern, sobald, solange, vorausgesetzt, vorbehalt*, bedingung*, bedingt, auflagen?, erst, ausser, au\xDFer, aber, jedoch, allerdings, vorl\xE4ufig, ausstehend, steht noch aus,
    bei (gr\xFCne[mnr]|erfolgreiche[mnr]), unter der (annahme|voraussetzung)`,
  demands: `muss, mu\xDF, m\xFCssen, sollte*, bitte, erforderlich, n\xF6tig, notwendig, vor dem merge*, vorher, zuerst, beheben, korrigieren, erg\xE4nzen, nachbessern, nachziehen`,
  denials: `nicht, nein, kein, keine*, niemals, fehlt, fehlen, fehlerhaft, noch offen, schl\xE4gt fehl, schlagen fehl`,
  openings: `falls, bis, nach, nur`,
  reassurances: `(keine|ohne) (weiteren |offenen |blockierenden )?(einw\xE4nde|befunde|probleme|m\xE4ngel|fehler|blocker|bedenken|\xE4nderungen|auflagen|vorbehalte?)( n\xF6tig| erforderlich| gefunden)?`,
  praise: `sieht gut aus, alles (gut|in ordnung|gr\xFCn), (sehr )?gute arbeit, sehr gut, danke, passt`,
  rejections: `abgelehnt, ablehnung, zur\xFCckgewiesen, nicht (freigegeben|genehmigt), \xE4nderungen (erforderlich|n\xF6tig|angefordert), blockiert`,
  vetoes: `nicht (mergen|zusammenf\xFChren|freigeben), freigabe (zur\xFCckgezogen|widerrufen)`,
  answers: `behoben, umgesetzt, antwort`,
  labels: `entscheidung, urteil`
};
var FRENCH = {
  conditions: `si, s ils?, \xE0 condition, sous (r\xE9serve|condition)*, pourvu que, d\xE8s que, une fois, tant que, jusqu, \xE0 moins, sauf, lorsque, quand, en attente, cependant, toutefois,
    moyennant, en supposant, \xE0 supposer`,
  demands: `il faut, faudra*, doit, doivent, devra*, veuillez, merci de, \xE0 (corriger|compl\xE9ter|faire|revoir), corrige[rz], ajoute[rz], avant (de|la|le), d abord, n\xE9cessaires?, requise?s?`,
  denials: `pas, jamais, non$, manque*, \xE9choue*`,
  openings: `mais, apr\xE8s, ne, seulement`,
  reassurances: `(pas de|aucune?|sans) (probl\xE8mes?|objections?|remarques?|r\xE9serves?|blocages?|r\xE9gressions?|points? bloquants?), rien \xE0 (signaler|redire|corriger)`,
  praise: `(tr\xE8s )?bon travail, tr\xE8s bien, tout est (bon|vert), parfait, merci`,
  rejections: `rejet\xE9e?, ^refus\xE9e?$, (non|pas) approuv\xE9e?, (modifications|changements) (demand\xE9e?s|requise?s), bloqu\xE9e?`,
  vetoes: `ne pas (fusionner|merger), ne (fusionnez|mergez) pas, approbation retir\xE9e`,
  answers: `corrig\xE9e?s?, r\xE9ponse`,
  labels: `d\xE9cision, avis`
};
var SPANISH = {
  conditions: `si, siempre (que|y cuando), con tal de, a condici\xF3n, condicionad*, sujeto a, cuando, en cuanto, una vez, hasta, a menos que, salvo, excepto, pendientes?, pero, sin embargo, con reservas,
    a la espera, suponiendo`,
  demands: `debe*, hay que, tienen? que, por favor, necesit*, requiere*, corregir, corrige, arregl(ar|a), a\xF1ad(ir|e), antes de, primero`,
  denials: `no (se|est(\xE1|\xE1n)|es|lo|la|hay|funciona*|pasan?|cumple*|compila|aprob*|apruebo|list[oa]|hacer|fusion*|todav\xEDa|a\xFAn), (todav\xEDa|a\xFAn) no, nunca, faltan?, fallan?`,
  openings: `despu\xE9s, tras, s\xF3lo`,
  reassurances: `(sin|no hay|ning\xFAn|ninguna) (problemas?|objeci*|hallazgos?|bloqueos?|observaciones|cambios|errores)( pendientes| bloqueantes)?, nada pendiente, se ve bien`,
  praise: `buen trabajo, todo (bien|correcto), perfecto, gracias`,
  rejections: `rechazad[oa], denegad[oa], no aprobad[oa], cambios (solicitados|requeridos), requiere cambios, bloquead[oa]`,
  vetoes: `no (fusionar|fusiones|mergear|hacer merge), aprobaci\xF3n retirada`,
  answers: `corregid*, resuelt*, respuesta`,
  labels: `decisi\xF3n, veredicto, dictamen`
};
var PORTUGUESE = {
  conditions: `desde que, contanto que, (somente|s\xF3|apenas) (se|ap\xF3s|depois), se (o|a|os|as), assim que, quando, at\xE9 que, a menos que, exceto, sujeito a, condicionad*, pendentes?, ressalvas?, mas, por\xE9m, contudo,
    aguardando, mediante (a )?corre\xE7*`,
  demands: `deve, devem, precis(a|am|o), tem (que|de), favor (corrigir|ajustar), necess\xE1ri*, corrigir, corrija, ajustar, adicion(ar|e), antes d[eoa], primeiro`,
  denials: `n\xE3o, nunca, faltam?, falham?, falhando`,
  openings: `se, caso, ap\xF3s, depois`,
  reassurances: `(sem|n\xE3o h\xE1|nenhuma?) (problemas?|ressalvas?|pend\xEAncias?|obje\xE7*|bloqueios?|achados?|erros?), nada pendente`,
  praise: `(bom|\xF3timo) trabalho, tudo (certo|bem|ok), perfeito, obrigad[oa]`,
  rejections: `rejeitad[oa], reprovad[oa], recusad[oa], n\xE3o aprovad[oa], (altera\xE7\xF5es|mudan\xE7as) (solicitadas|necess\xE1rias)`,
  vetoes: `n\xE3o (mesclar|mergear|(fazer|fa\xE7a) (o )?merge), aprova\xE7\xE3o retirada`,
  answers: `corrigid*, resolvid*, resposta`,
  labels: `decis\xE3o, veredito, parecer`
};
var ITALIAN = {
  conditions: `purch\xE9, a (patto|condizione), solo (se|dopo), se (la|il|i), appena, una volta, finch\xE9, a meno che, tranne, eccetto, in attesa, con riserva, previ[ao], per\xF2, tuttavia`,
  demands: `deve, devono, bisogna, occorre, per favore, da (correggere|sistemare|rifare), corregg(ere|i), aggiung(ere|i), prima (di|del|della)`,
  denials: `non (\xE8|sono|ancora|va|fare|unire|funziona*|passa*|approv*|pront*|compila), manca*, fallisc*`,
  openings: `se, ma, dopo, qualora`,
  reassurances: `(nessuna?|senza|non ci sono) (problem[ai]|obiezion[ei]|rilievo|rilievi|riserv[ae]|error[ei])`,
  praise: `(ottimo|buon) lavoro, tutto (ok|bene|a posto), perfetto, grazie`,
  rejections: `respint[oa], rifiutat[oa], bocciat[oa], non approvat[oa], modifiche (richieste|necessarie), bloccat[oa]`,
  vetoes: `non (unire|mergiare|fare (il )?merge), approvazione ritirata`,
  answers: `corrett[ie], risolt*, risposta`,
  labels: `decisione, verdetto`
};
var DUTCH = {
  conditions: `mits, indien, zodra, tenzij, totdat, zolang, wanneer, voorwaarde*, voorbehoud, behalve, in afwachting, (alleen|pas) (als|na), bij groene, maar, echter`,
  demands: `moet, moeten, graag, alsjeblieft, eerst, nodig, vereist, voordat, oplossen, aanpassen, toevoegen`,
  denials: `niet, nee, geen, nooit, ontbre*, faalt, falen`,
  openings: `als, na`,
  reassurances: `(geen|zonder) (blokkerende )?(bezwaar|bezwaren|problemen|bevindingen|opmerkingen|fouten|voorbehoud)`,
  praise: `ziet er goed uit, (goed|mooi) werk, alles in orde, bedankt`,
  rejections: `afgewezen, afgekeurd, niet (goedgekeurd|akkoord), wijzigingen (gevraagd|nodig|vereist), geblokkeerd`,
  vetoes: `niet (mergen|samenvoegen), goedkeuring ingetrokken`,
  answers: `opgelost, verwerkt, antwoord`,
  labels: `besluit, beslissing, oordeel`
};
var POLISH = {
  conditions: `je\u015Bli, je\u017Celi, o ile, pod warunkiem, warunkowo, gdy, kiedy, dop\xF3ki, chyba \u017Ce, dopiero, opr\xF3cz, z wyj\u0105tkiem, z zastrze\u017Ceni*, ale, jednak`,
  demands: `musi*, musz\u0105, trzeba, nale\u017Cy, prosz\u0119, wymaga*, popraw, poprawi\u0107, napraw, naprawi\u0107, dodaj, najpierw, przed`,
  denials: `nie, nigdy, brak, brakuje`,
  openings: `po, tylko`,
  reassurances: `(bez|brak|nie ma|nie mam) (uwag|zastrze\u017Ce\u0144|problem\xF3w|b\u0142\u0119d\xF3w)`,
  praise: `dobra robota, wygl\u0105da dobrze, wszystko (ok|w porz\u0105dku), dzi\u0119k*`,
  rejections: `odrzucon*, odrzucam, nie ?zatwierdzon*, wymaga (zmian|poprawek), do poprawy, zablokowan*`,
  vetoes: `nie (scala\u0107|scalaj|mergowa\u0107|merguj)`,
  answers: `poprawion*, naprawion*, odpowied\u017A`,
  labels: `decyzja, werdykt`
};
var RUSSIAN = {
  conditions: `\u0435\u0441\u043B\u0438, \u043F\u0440\u0438 (\u0443\u0441\u043B\u043E\u0432\u0438\u0438|\u0437\u0435\u043B[\u0435\u0451]\u043D*|\u0443\u0441\u043F\u0435[\u0448\u0445]*), \u0432 \u0441\u043B\u0443\u0447\u0430\u0435, \u0443\u0441\u043B\u043E\u0432\u043D\u043E, \u043A\u043E\u0433\u0434\u0430, \u043A\u0430\u043A \u0442\u043E\u043B\u044C\u043A\u043E, \u043F\u043E\u043A\u0430, \u043F\u043E\u0441\u043B\u0435, \u0442\u043E\u043B\u044C\u043A\u043E, \u043A\u0440\u043E\u043C\u0435, \u0437\u0430 \u0438\u0441\u043A\u043B\u044E\u0447\u0435\u043D\u0438\u0435\u043C, \u0441 \u043E\u0433\u043E\u0432\u043E\u0440\u043A*, \u043E\u0436\u0438\u0434\u0430*, \u043D\u043E, \u043E\u0434\u043D\u0430\u043A\u043E`,
  demands: `\u043D\u0443\u0436\u043D*, \u043D\u0430\u0434\u043E, \u043D\u0435\u043E\u0431\u0445\u043E\u0434\u0438\u043C*, \u0434\u043E\u043B\u0436*, \u0441\u043B\u0435\u0434\u0443\u0435\u0442, \u0442\u0440\u0435\u0431\u0443*, \u043F\u043E\u0436\u0430\u043B\u0443\u0439\u0441\u0442\u0430, \u0438\u0441\u043F\u0440\u0430\u0432(\u044C|\u044C\u0442\u0435|\u0438\u0442\u044C), \u0434\u043E\u0431\u0430\u0432(\u044C|\u044C\u0442\u0435|\u0438\u0442\u044C), \u0441\u043D\u0430\u0447\u0430\u043B\u0430, \u043F\u0435\u0440\u0435\u0434`,
  denials: `\u043D\u0435, \u043D\u0435\u0442, \u043D\u0435\u043B\u044C\u0437\u044F, \u043D\u0438\u043A\u043E\u0433\u0434\u0430, \u043E\u0442\u0441\u0443\u0442\u0441\u0442\u0432\u0443*, \u043F\u0430\u0434\u0430[\u0435\u044E]\u0442`,
  reassurances: `(\u0431\u0435\u0437|\u043D\u0435\u0442) (\u0437\u0430\u043C\u0435\u0447\u0430\u043D\u0438\u0439|\u043F\u0440\u043E\u0431\u043B\u0435\u043C|\u0432\u043E\u0437\u0440\u0430\u0436\u0435\u043D\u0438\u0439|\u043E\u0448\u0438\u0431\u043E\u043A), (\u0437\u0430\u043C\u0435\u0447\u0430\u043D\u0438\u0439|\u043F\u0440\u043E\u0431\u043B\u0435\u043C|\u0432\u043E\u0437\u0440\u0430\u0436\u0435\u043D\u0438\u0439|\u043E\u0448\u0438\u0431\u043E\u043A) (\u043D\u0435\u0442|\u043D\u0435 \u043D\u0430\u0439\u0434\u0435\u043D\u043E)`,
  praise: `(\u043E\u0442\u043B\u0438\u0447\u043D\u0430\u044F|\u0445\u043E\u0440\u043E\u0448\u0430\u044F) \u0440\u0430\u0431\u043E\u0442\u0430, \u0432\u0441\u0451 (\u0445\u043E\u0440\u043E\u0448\u043E|\u043E\u0442\u043B\u0438\u0447\u043D\u043E|\u0432 \u043F\u043E\u0440\u044F\u0434\u043A\u0435), \u043E\u0442\u043B\u0438\u0447\u043D\u043E, \u0441\u043F\u0430\u0441\u0438\u0431\u043E`,
  rejections: `\u043E\u0442\u043A\u043B\u043E\u043D*, \u043E\u0442\u043A\u0430\u0437, \u043E\u0442\u043A\u0430\u0437\u0430\u043D\u043E, \u043D\u0435 (\u043E\u0434\u043E\u0431\u0440\u0435\u043D*|\u043F\u0440\u0438\u043D\u044F\u0442*), \u043D\u0430 \u0434\u043E\u0440\u0430\u0431\u043E\u0442\u043A\u0443, (\u043D\u0443\u0436\u043D\u044B|\u0442\u0440\u0435\u0431\u0443\u044E\u0442\u0441\u044F) (\u043F\u0440\u0430\u0432\u043A\u0438|\u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438\u044F|\u0434\u043E\u0440\u0430\u0431\u043E\u0442\u043A\u0438), \u0437\u0430\u0431\u043B\u043E\u043A\u0438\u0440\u043E\u0432\u0430\u043D*`,
  vetoes: `\u043D\u0435 (\u0441\u043B\u0438\u0432\u0430\u0442\u044C|\u0441\u043B\u0438\u0432\u0430\u0439\u0442\u0435|\u0432\u043B\u0438\u0432\u0430\u0442\u044C|\u043C\u0435\u0440\u0436*|\u043C\u0435\u0440\u0434\u0436*), \u043D\u0435\u043B\u044C\u0437\u044F (\u0441\u043B\u0438\u0432\u0430\u0442\u044C|\u043C\u0435\u0440\u0436*), \u043E\u0434\u043E\u0431\u0440\u0435\u043D\u0438\u0435 \u043E\u0442\u043E\u0437\u0432\u0430\u043D\u043E`,
  answers: `\u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0435\u043D*, \u0443\u0441\u0442\u0440\u0430\u043D\u0435\u043D*, \u043E\u0442\u0432\u0435\u0442`,
  labels: `\u0440\u0435\u0448\u0435\u043D\u0438\u0435, \u0432\u0435\u0440\u0434\u0438\u043A\u0442`
};
var UKRAINIAN = {
  conditions: `\u044F\u043A\u0449\u043E, \u0437\u0430 (\u0443\u043C\u043E\u0432\u0438|\u043D\u0430\u044F\u0432\u043D\u043E\u0441\u0442\u0456), [\u0443\u0432] \u0440\u0430\u0437\u0456, \u043A\u043E\u043B\u0438, \u0449\u043E\u0439\u043D\u043E, \u0434\u043E\u043A\u0438, \u043F\u0456\u0441\u043B\u044F, \u0442\u0456\u043B\u044C\u043A\u0438, \u043B\u0438\u0448\u0435, \u043A\u0440\u0456\u043C, \u0430\u043B\u0435, \u043F\u0440\u043E\u0442\u0435`,
  demands: `\u0442\u0440\u0435\u0431\u0430, \u043F\u043E\u0442\u0440\u0456\u0431\u043D*, \u043D\u0435\u043E\u0431\u0445\u0456\u0434\u043D*, \u043F\u043E\u0432\u0438\u043D*, \u0431\u0443\u0434\u044C \u043B\u0430\u0441\u043A\u0430, \u0432\u0438\u043F\u0440\u0430\u0432(\u0442\u0435|\u0438\u0442\u0438), \u0441\u043F\u043E\u0447\u0430\u0442\u043A\u0443`,
  denials: `\u043D\u0456, \u043D\u0435\u043C\u0430\u0454`,
  reassurances: `(\u0431\u0435\u0437|\u043D\u0435\u043C\u0430\u0454) (\u0437\u0430\u0443\u0432\u0430\u0436\u0435\u043D\u044C|\u043F\u0440\u043E\u0431\u043B\u0435\u043C), (\u0437\u0430\u0443\u0432\u0430\u0436\u0435\u043D\u044C|\u043F\u0440\u043E\u0431\u043B\u0435\u043C) \u043D\u0435\u043C\u0430\u0454`,
  rejections: `\u0432\u0456\u0434\u0445\u0438\u043B\u0435\u043D*, \u043D\u0435 \u0441\u0445\u0432\u0430\u043B\u0435\u043D*`,
  vetoes: `\u043D\u0435 \u0437\u043B\u0438\u0432\u0430\u0442\u0438`,
  labels: `\u0440\u0456\u0448\u0435\u043D\u043D\u044F`
};
var TURKISH = {
  conditions: `e\u011Fer, \u015Fart\u0131yla, ko\u015Fuluyla, \u015Fartl\u0131, ko\u015Fullu, takdirde, s\xFCrece, kadar, sonra, hari\xE7, ancak, fakat, ama, ise, bekl(iyor|eniyor),
    *(\u0131rsa|irse|ursa|\xFCrse|\xE7erse|derse|arsa|mazsa|mezse|diyse|d\u0131ysa|ilse|ilince|\xE7ince|\u0131nca|di\u011Finde|d\u0131\u011F\u0131nda)`,
  demands: `l\xFCtfen, gerek*, laz\u0131m, \xF6nce, d\xFCzelt, d\xFCzeltin, ekleyin, *(meli|mal\u0131|melidir|mal\u0131d\u0131r)`,
  denials: `de\u011Fil*, hay\u0131r, yok, asla, eksik, ba\u015Far\u0131s\u0131z, olmaz, *(miyor|m\u0131yor|muyor|medi|mad\u0131|meyin|may\u0131n)`,
  reassurances: `(sorun|problem|engel|itiraz|bulgu|hata|eksik) (yok|bulunmad\u0131), gerek yok`,
  praise: `iyi g\xF6r\xFCn\xFCyor, eline sa\u011Fl\u0131k, harika, te\u015Fekk\xFCrler`,
  rejections: `reddedildi, onaylanmad\u0131, de\u011Fi\u015Fiklik (gerekli|istendi), engellendi`,
  vetoes: `birle\u015Ftirme, birle\u015Ftirmeyin, merge etme*`,
  answers: `d\xFCzeltildi, giderildi, yan\u0131t`,
  labels: `karar`
};
var SCANDINAVIAN = {
  conditions: `f\xF6rutsatt, forudsat, forutsatt, hvis, dersom, s\xE5vida, n\xE4r, tills, indtil, inntil`,
  demands: `m\xE5ste, skal, beh\xF6ver, b\xF6r, innan`,
  denials: `inte, ikke, nej, nei, saknas, mangler`,
  openings: `om, men, efter, etter`,
  reassurances: `(inga|ingen) (problem*|inv\xE4ndningar)`,
  rejections: `avvisad, avslagen, underk\xE4nd, afvist, avvist`,
  vetoes: `(merga|merge) (inte|ikke)`,
  labels: `beslut, beslutning`
};
var CZECH = {
  conditions: `pokud, jestli*, za podm\xEDnky, jakmile, dokud, krom\u011B`,
  demands: `nutn\xE9, nutno, pot\u0159eba, pros\xEDm, opravte, opravit, nejd\u0159\xEDv*`,
  denials: `nen\xED, nejsou, nelze, nefunguje, chyb\xED`,
  reassurances: `bez (p\u0159ipom\xEDnek|v\xFDhrad)`,
  rejections: `zam\xEDtnut*, neschv\xE1len*`,
  vetoes: `neslu\u010Dovat, nemergovat`,
  labels: `rozhodnut\xED`
};
var SLOVAK = {
  conditions: `pokia\u013E, za (podmienky|predpokladu), pod podmienkou, akon\xE1hle, ke\u010F, okrem`,
  demands: `treba, najprv`,
  denials: `nemo\u017Eno, ch\xFDbaj\xFA`,
  openings: `ak [^ ]+`,
  reassurances: `bez (pripomienok|v\xFDhrad)`,
  rejections: `zamietnut*`,
  vetoes: `nezlu\u010Dova\u0165`,
  labels: `rozhodnutie`
};
var SERBO_CROATIAN = {
  conditions: `ukoliko, (pod|uz) (uvjet*|uslov*), \u010Dim, nakon \u0161to, osim`,
  demands: `mora se, moraju, potrebno je, molim, popravi(te|ti)?, (prije|pre) spajanja`,
  denials: `nije, nisu, ne radi, nedostaj*`,
  openings: `(ako|kada?|ali) [^ ]+`,
  reassurances: `(nema|bez) (primjedbi|primedbi|problema)`,
  rejections: `odbijen[oa]?, nije odobren*`,
  vetoes: `ne (spajati|spajaj*)`,
  labels: `odluka`
};
var BULGARIAN = {
  conditions: `\u0430\u043A\u043E, \u043F\u0440\u0438 \u0443\u0441\u043B\u043E\u0432\u0438\u0435, \u0441\u0442\u0438\u0433\u0430 \u0434\u0430, \u043A\u043E\u0433\u0430\u0442\u043E, \u0449\u043E\u043C, \u043E\u0441\u0432\u0435\u043D, \u043E\u0431\u0430\u0447\u0435`,
  demands: `\u0442\u0440\u044F\u0431\u0432\u0430, \u043C\u043E\u043B\u044F, \u043F\u043E\u043F\u0440\u0430\u0432\u0435\u0442\u0435, \u043F\u0440\u0435\u0434\u0438 \u0441\u043B\u0438\u0432\u0430\u043D\u0435*`,
  denials: `\u043B\u0438\u043F\u0441\u0432\u0430*`,
  reassurances: `(\u0431\u0435\u0437|\u043D\u044F\u043C\u0430) (\u0437\u0430\u0431\u0435\u043B\u0435\u0436\u043A\u0438|\u043F\u0440\u043E\u0431\u043B\u0435\u043C\u0438)`,
  rejections: `\u043E\u0442\u0445\u0432\u044A\u0440\u043B\u0435\u043D*`,
  vetoes: `\u043D\u0435 \u0441\u043B\u0438\u0432\u0430\u0439*`,
  labels: `\u0441\u0442\u0430\u043D\u043E\u0432\u0438\u0449\u0435`
};
var ROMANIAN = {
  conditions: `dac\u0103, (cu|sub) (condi\u021Bi*|rezerva), condi\u021Bionat, odat\u0103 ce, de \xEEndat\u0103 ce, dup\u0103 ce, c\xE2nd, p\xE2n\u0103 (ce|la), cu excep\u021Bia, totu\u0219i`,
  demands: `trebuie, (te|v\u0103) rog, corecta\u021Bi, corecteaz\u0103, adaug\u0103, mai \xEEnt\xE2i, \xEEnainte (de|s\u0103)`,
  denials: `nu (e|este|sunt|trec*|merge|func\u021Bioneaz\u0103), \xEEnc\u0103 nu, lipse(\u0219te|sc), e\u0219ueaz\u0103`,
  openings: `dar, dup\u0103`,
  reassurances: `(f\u0103r\u0103|nu sunt|nicio) (problem[e\u0103]|obiec\u021Bi*|observa\u021Bi*)`,
  rejections: `respins\u0103?, neaprobat\u0103?`,
  vetoes: `nu (face|face\u021Bi) merge`,
  labels: `decizie`
};
var HUNGARIAN = {
  conditions: `amennyiben, felt\xE9ve, felt\xE9tel(lel|es|esen), amint, miut\xE1n, am\xEDg, hacsak, kiv\xE9ve, azonban, viszont`,
  demands: `kell, sz\xFCks\xE9ges, k\xE9rlek, k\xE9rem, jav\xEDtsd, jav\xEDtand\xF3, el\u0151bb, miel\u0151tt`,
  denials: `nem (k\xE9sz|j\xF3|m\u0171k\xF6dik|fut*), m\xE9g (nem|nincs), nincs k\xE9sz, hi\xE1nyzik, hib\xE1s`,
  openings: `(csak|de) ha, ha (a|az|minden|nem|z\xF6ld)`,
  reassurances: `nincs (probl\xE9ma|kifog\xE1s|\xE9szrev\xE9tel)`,
  rejections: `elutas\xEDt*`,
  vetoes: `ne merge*`,
  labels: `d\xF6nt\xE9s`
};
var FINNISH = {
  conditions: `kunhan, mik\xE4li, ellei, edellytt\xE4en, ehdolla, ehdollisesti, kunnes, paitsi, mutta`,
  demands: `t\xE4ytyy, pit\xE4\xE4, korjaa, korjattava, ensin, ennen (kuin|yhdist\xE4mist\xE4)`,
  denials: `ei (ole|viel\xE4|toimi), eiv\xE4t, puuttu*`,
  openings: `(vain |vasta )?(jos|kun) [^ ]+`,
  reassurances: `ei (ole )?(ongelmia|huomautettavaa|huomautuksia)`,
  rejections: `hyl\xE4tty`,
  vetoes: `\xE4l\xE4 (yhdist\xE4|merge\xE4)`,
  labels: `p\xE4\xE4t\xF6s`
};
var FILIPINO = {
  conditions: `kung, kapag, basta, hangga t, maliban, sa kondisyon*, pagkatapos, ngunit, subalit`,
  demands: `kailangan*, pakiayos, ayusin, muna, bago (i )?merge`,
  denials: `hindi (pa|ito|pwede|puwede|gumagana|pumasa), kulang`,
  reassurances: `walang (problema|isyu)`,
  rejections: `tinanggihan, hindi aprubado`,
  vetoes: `huwag (munang )?(i )?merge`,
  labels: `desisyon, pasya`
};
var SWAHILI = {
  conditions: `ikiwa, iwapo, endapo, mradi, kwa sharti, baada ya, isipokuwa, lakini`,
  demands: `lazima, inabidi, tafadhali, rekebisha, kabla ya`,
  denials: `hapana, bado, haifanyi, haiko, si tayari`,
  reassurances: `hakuna (tatizo|matatizo|shida)`,
  rejections: `imekataliwa`,
  vetoes: `usiunganishe`,
  labels: `uamuzi`
};
var HINDUSTANI = {
  conditions: `yadi, basharte, jab tak, ke baad, lekin, magar, agar( [^ ]+){1,8} (ho|hon|hai|hain|jaye|jayein)`,
  demands: `chahiye, zaroori, zaruri, (karna|karni) (hai|hoga|hogi), karo, pehle`,
  denials: `nahi, nahin`,
  reassurances: `koi (problem|issue|dikkat) (nahi|nahin)( hai)?`,
  rejections: `namanzoor`,
  vetoes: `merge mat`,
  labels: `faisla`
};
var INDONESIAN = {
  conditions: `jika, kalau, bila, asalkan, apabila, dengan syarat, setelah, sampai, kecuali, tetapi, tapi, namun`,
  demands: `harus, perlu, tolong, mohon, perbaiki, sebelum`,
  denials: `tidak, belum, jangan, bukan, gagal`,
  reassurances: `tidak ada (masalah|temuan)`,
  rejections: `ditolak, tidak disetujui`,
  vetoes: `jangan (di ?)?(merge|gabung*)`,
  labels: `keputusan`
};
var VIETNAMESE = {
  conditions: `n\u1EBFu, v\u1EDBi \u0111i\u1EC1u ki\u1EC7n, mi\u1EC5n l\xE0, sau khi, cho \u0111\u1EBFn khi, tr\u1EEB khi, nh\u01B0ng`,
  demands: `ph\u1EA3i, c\u1EA7n (s\u1EEDa|th\xEAm), vui l\xF2ng, h\xE3y s\u1EEDa, tr\u01B0\u1EDBc khi`,
  denials: `kh\xF4ng, ch\u01B0a`,
  openings: `khi`,
  reassurances: `kh\xF4ng c\xF3 (v\u1EA5n \u0111\u1EC1|l\u1ED7i)`,
  rejections: `t\u1EEB ch\u1ED1i`,
  vetoes: `(\u0111\u1EEBng|kh\xF4ng) (\u0111\u01B0\u1EE3c )?merge`,
  labels: `quy\u1EBFt \u0111\u1ECBnh`
};
var CHINESE = {
  isUnspaced: true,
  conditions: `\u5982\u679C, \u82E5, \u5047\u5982, \u53EA\u8981, \u53EA\u6709, \u9664\u975E, \u9664\u4E86, \u524D\u63D0, \u6761\u4EF6, \u689D\u4EF6, \u4E00\u65E6, \u76F4\u5230, \u7B49\u5F85, \u5F85\u5B9A, \u5F85\u4FEE, \u5F85\u786E\u8BA4, \u4E4B\u540E, \u4E4B\u5F8C, (\u901A\u8FC7|\u901A\u904E|\u4FEE\u590D|\u4FEE\u5FA9|\u4FEE\u6539|\u5B8C\u6210|\u89E3\u51B3)(\u540E|\u5F8C),
    (\u901A\u8FC7|\u901A\u904E)(\u65F6|\u6642), (\u8865\u5145|\u88DC\u5145)[^ ]{0,10}(\u540E|\u5F8C), ^(\u5F85|\u7B49)[^ ]{1,12}(\u901A\u8FC7|\u901A\u904E)$, (\u540E|\u5F8C)(\u518D|\u624D|\u65B9\u53EF|\u5373\u53EF), \u4F46, \u4E0D\u8FC7, \u4E0D\u904E, \u7136\u800C, \u6682, \u66AB`,
  demands: `\u5FC5\u987B, \u5FC5\u9808, \u9700, \u987B, \u987B\u8981, \u5E94\u8BE5, \u61C9\u8A72, \u5E94\u5F53, \u8BF7, \u8ACB, \u52A1\u5FC5, \u52D9\u5FC5, \u5148, \u4E4B\u524D, (\u5408\u5E76|\u5408\u4F75)\u524D`,
  denials: `\u4E0D, \u672A, \u6CA1, \u6C92, \u5426, \u52FF, \u522B\u5408, \u65E0\u6CD5, \u7121\u6CD5, \u7F3A\u5C11, \u5931\u8D25, \u5931\u6557`,
  reassurances: `(\u6CA1\u6709?|\u6C92\u6709?|\u65E0|\u7121|\u672A\u53D1\u73B0|\u672A\u767C\u73FE)(\u4EFB\u4F55|\u963B\u585E\u6027?|\u660E\u663E)?(\u95EE\u9898|\u554F\u984C|\u5F02\u8BAE|\u7570\u8B70|\u610F\u89C1|\u610F\u898B), \u4E0D\u9519, \u4E0D\u932F, (\u65E0|\u7121|\u4E0D)\u9700\u8981?(\u4FEE\u6539|\u66F4\u6539), \u65E0\u6761\u4EF6, (\u7B26\u5408|\u6EE1\u8DB3|\u6EFF\u8DB3)(\u6240\u6709|\u5168\u90E8)?(\u9700\u6C42|\u9A8C\u6536\u6761\u4EF6)`,
  praise: `\u5F88\u597D, \u770B\u8D77\u6765, \u505A\u5F97\u597D, (\u6240\u6709|\u5168\u90E8)?(\u6D4B\u8BD5|\u6E2C\u8A66)(\u5168\u90E8|\u5747|\u90FD)?(\u901A\u8FC7|\u901A\u904E), \u8C22\u8C22, \u8B1D\u8B1D`,
  rejections: `\u62D2\u7EDD, \u62D2\u7D55, \u9A73\u56DE, \u99C1\u56DE, \u6253\u56DE, (\u4E0D|\u672A)(\u901A\u8FC7|\u901A\u904E|\u6279\u51C6), (\u9700\u8981|\u8BF7\u6C42|\u8ACB\u6C42|\u8981\u6C42)(\u4FEE\u6539|\u66F4\u6539)`,
  vetoes: `(\u4E0D\u8981|\u4E0D\u80FD|\u4E0D\u53EF|\u8BF7\u52FF|\u8ACB\u52FF|\u7981\u6B62|\u6682\u4E0D|\u522B)(\u5408\u5E76|\u5408\u4F75), \u64A4(\u56DE|\u9500)\u6279\u51C6`,
  answers: `\u5DF2(\u4FEE\u590D|\u4FEE\u5FA9|\u89E3\u51B3|\u89E3\u6C7A|\u5904\u7406), \u56DE\u590D`,
  labels: `\u51B3\u5B9A, \u6C7A\u5B9A, \u7ED3\u8BBA, \u7D50\u8AD6, \u51B3\u8BAE, (\u8BC4\u5BA1|\u5BA1\u67E5|\u5BA1\u6838)(\u7ED3\u8BBA|\u7ED3\u679C)`
};
var JAPANESE = {
  isUnspaced: true,
  conditions: `\u3082\u3057, \u5834\u5408, \u306A\u3089, \u308C\u3070, \u305F\u3089, \u6761\u4EF6, \u6B21\u7B2C, \u307E\u3067, \u9650\u308A, (\u4FEE\u6B63|\u5BFE\u5FDC|\u78BA\u8A8D|\u5B8C\u4E86|\u8FFD\u52A0|\u901A\u904E)\u5F8C, (\u901A\u904E|\u6210\u529F)\u6642, \u3066\u304B\u3089, \u305F\u3060\u3057, \u4F46\u3057, \u3057\u304B\u3057, \u3067\u3059\u304C, \u3060\u304C, \u3051\u3069, \u4EE5\u5916, \u4FDD\u7559, \u5F85\u3061`,
  demands: `\u5FC5\u8981, \u5FC5\u9808, \u304F\u3060\u3055\u3044, \u4E0B\u3055\u3044, \u3079\u304D, \u304A\u9858\u3044, \u8981\u4FEE\u6B63, \u8981\u5BFE\u5FDC, \u524D\u306B, \u5148\u306B, \u3059\u308B\u3053\u3068`,
  denials: `\u306A\u3044, \u307E\u305B\u3093, \u3044\u3044\u3048, \u4E0D\u53EF, \u3060\u3081, \u30C0\u30E1, \u7981\u6B62, \u307E\u3060, \u5931\u6557`,
  reassurances: `(\u7279\u306B)?(\u554F\u984C|\u6307\u6458|\u61F8\u5FF5|\u7570\u8AD6)(\u70B9|\u4E8B\u9805)?(\u306F|\u3082)?(\u306A\u3057|\u7121\u3057|\u306A\u3044|\u3042\u308A\u307E\u305B\u3093)(\u3067\u3059)?, (\u4FEE\u6B63|\u5909\u66F4)(\u306F)?\u4E0D\u8981`,
  praise: `(\u826F\u3044|\u3044\u3044|\u826F\u3055\u305D\u3046)(\u3067\u3059|\u3068\u601D\u3044\u307E\u3059)?, \u3042\u308A\u304C\u3068\u3046(\u3054\u3056\u3044\u307E\u3059)?`,
  rejections: `\u5374\u4E0B, \u5DEE\u3057?\u623B\u3057, \u5426\u8A8D, \u4E0D\u627F\u8A8D, \u4E0D\u5408\u683C, \u8981\u4FEE\u6B63, \u4FEE\u6B63(\u304C\u5FC5\u8981|\u4F9D\u983C), \u627F\u8A8D(\u3057\u307E\u305B\u3093|\u3067\u304D\u307E\u305B\u3093)`,
  vetoes: `\u30DE\u30FC\u30B8(\u3057\u306A\u3044\u3067|\u7981\u6B62|\u4E0D\u53EF|\u3067\u304D\u307E\u305B\u3093), \u627F\u8A8D\u3092?(\u53D6\u308A\u6D88|\u64A4\u56DE)`,
  answers: `(\u4FEE\u6B63|\u5BFE\u5FDC)(\u6E08|\u3057\u307E\u3057\u305F), \u56DE\u7B54`,
  labels: `\u5224\u5B9A, \u5224\u65AD, \u6C7A\u5B9A, \u7D50\u8AD6`
};
var KOREAN = {
  isUnspaced: true,
  conditions: `\uB9CC\uC57D, \uB9CC\uC77C, (\uD558|\uB418|\uB2E4|\uC73C|\uB77C|\uC774|\uCE58)\uBA74, (\uC218\uC815|\uD1B5\uACFC|\uC131\uACF5|\uC644\uB8CC|\uD574\uACB0) ?\uC2DC( |$), (\uD560|\uB420) \uB54C, \uACBD\uC6B0, \uC870\uAC74, \uC804\uC81C, \uAE4C\uC9C0, (\uC218\uC815|\uD1B5\uACFC|\uD655\uC778|\uC644\uB8CC|\uD574\uACB0|\uD55C|\uB41C) ?(\uD6C4|\uB4A4), \uD558\uC9C0\uB9CC, \uC9C0\uB9CC, \uADF8\uB7EC\uB098, \uB2E4\uB9CC, ^\uB2E8$, \uC81C\uC678, \uBCF4\uB958, \uB300\uAE30`,
  demands: `\uD544\uC694, \uD544\uC218, (\uD574|\uC5B4|\uC544|\uB3FC)\uC57C, \uC8FC\uC138\uC694, \uD558\uC138\uC694, \uC2ED\uC2DC\uC624, \uBC14\uB78D\uB2C8\uB2E4, \uC694\uB9DD, \uBA3C\uC800, \uC804\uC5D0`,
  denials: `\uC54A, \uC548 ?(\uB428|\uB429|\uB3FC|\uB41C), \uBABB, \uC544\uB2C8, \uC544\uC9C1, \uBD88\uAC00, \uAE08\uC9C0, \uB9C8\uC138\uC694, \uC5C6, \uC2E4\uD328, \uB204\uB77D`,
  reassurances: `(\uBB38\uC81C|\uC774\uC0C1|\uC774\uC288|\uC774\uACAC)(\uAC00|\uB294|\uC774)? ?\uC5C6(\uC74C|\uC2B5\uB2C8\uB2E4|\uC5B4\uC694|\uB2E4)?, (\uC218\uC815 )?(\uBD88\uD544\uC694|\uD544\uC694 ?\uC5C6(\uC74C|\uC2B5\uB2C8\uB2E4))`,
  praise: `\uC88B\uC2B5\uB2C8\uB2E4, \uC88B\uC544\uC694, \uAC10\uC0AC\uD569\uB2C8\uB2E4, \uC218\uACE0\uD558\uC168\uC2B5\uB2C8\uB2E4`,
  rejections: `\uBC18\uB824, \uAC70\uBD80, \uAC70\uC808, \uBBF8\uC2B9\uC778, \uBD88\uC2B9\uC778, \uC2B9\uC778 ?\uBD88\uAC00, (\uC218\uC815|\uBCC0\uACBD) ?(\uC694\uCCAD|\uD544\uC694)`,
  vetoes: `(\uBCD1\uD569|\uBA38\uC9C0) ?(\uD558\uC9C0 ?\uB9C8|\uAE08\uC9C0|\uBD88\uAC00), \uC2B9\uC778 ?(\uCDE8\uC18C|\uCCA0\uD68C)`,
  answers: `(\uC218\uC815|\uBC18\uC601|\uD574\uACB0) ?(\uC644\uB8CC|\uD568|\uD588), \uB2F5\uBCC0`,
  labels: `\uACB0\uC815, \uD310\uC815, \uACB0\uB860`
};
var LANGUAGES = [
  ENGLISH,
  GERMAN,
  FRENCH,
  SPANISH,
  PORTUGUESE,
  ITALIAN,
  DUTCH,
  POLISH,
  RUSSIAN,
  UKRAINIAN,
  TURKISH,
  SCANDINAVIAN,
  CZECH,
  SLOVAK,
  SERBO_CROATIAN,
  BULGARIAN,
  ROMANIAN,
  HUNGARIAN,
  FINNISH,
  FILIPINO,
  SWAHILI,
  HINDUSTANI,
  INDONESIAN,
  VIETNAMESE,
  CHINESE,
  JAPANESE,
  KOREAN
];

// src/plan/logs/work-review/phrases.ts
var BEYOND_ASCII2 = /[\u0080-\uFFFF]/;
function foldLetters(text) {
  if (!BEYOND_ASCII2.test(text)) return text.toLowerCase();
  return fold(text).normalize("NFKC").replaceAll("\u0131", "i").replaceAll("\u0142", "l").replaceAll("\u0111", "d");
}
var remarkWordsOf = remembered((text) => {
  const spelledOut = foldLetters(text).replace(/\b(?:can['’]?t|can not|won['’]t)\b/g, "cannot").replace(/n['’]t\b|(?<=\bdo|\bdoes|\bis)nt\b/g, " not");
  const gaps = BEYOND_ASCII2.test(spelledOut) ? /[^\p{L}\p{N}]+/gu : /[^a-z0-9]+/g;
  return spelledOut.replace(gaps, " ").trim();
});
function remarkSentencesOf(text) {
  return text.split(/[.!?] |[。！？\n]/);
}
function clausesOf2(text) {
  const clauses = text.split(/[.!?] |[,;:()[\]|‒–—―→、。，；：！？（）\n]| [-/−]{1,2} |--|=>|->/);
  return clauses.map(remarkWordsOf).filter(Boolean);
}
function sourceOf(language, list, asciiOnly) {
  const phrases = language[list];
  const isInLatinScript = /[a-z]/.test(language.labels);
  if (!phrases || asciiOnly && !isInLatinScript) return [];
  const choices = foldLetters(phrases).split(/,\s+/).join("|").replaceAll("*", "[^ ]{0,20}").replace(/\((?!\?)/g, "(?:");
  return [language.isUnspaced ? `(?:${choices})` : `(?<![^ ])(?:${choices})(?![^ ])`];
}
var patterns = /* @__PURE__ */ new Map();
function patternFor(words, list) {
  const asciiOnly = !BEYOND_ASCII2.test(words);
  const name = `${list} ${asciiOnly}`;
  const known = patterns.get(name);
  if (known) return known;
  const anyPhrase = LANGUAGES.flatMap((language) => sourceOf(language, list, asciiOnly)).join("|");
  const pattern = new RegExp(list === "openings" ? `^(?:${anyPhrase})` : anyPhrase, "g");
  patterns.set(name, pattern);
  return pattern;
}
function holds(words, ...lists) {
  return words !== "" && lists.some((list) => words.search(patternFor(words, list)) >= 0);
}
function withoutPhrases(words, list) {
  if (!holds(words, list)) return words;
  return words.replace(patternFor(words, list), " ").replace(/ +/g, " ").trim();
}
function says(text, list) {
  return clausesOf2(text).some((clause) => holds(clause, list) && holds(withoutPhrases(clause, "reassurances"), list));
}

// src/plan/logs/work-review/review-labels.ts
var BESIDE_DECISION = /\b(?:review|reviewer|reviewers|s|final|finale|overall|my|our|the|new|updated|revised|corrected|merge|qa|security|round|pass|\d+)\b/g;
var YES_OR_NO_LABEL = /^(?:approved?|approval|accepted|lgtm|sign(?:ed)? off|mergeable|(?:ready|ok|safe) (?:to|for) merge)$/;
var OUTCOME_LABEL = /^(?:review |final |overall )?(?:review|status|state|outcome|result|recommendation|conclusion|assessment|resolution|vote)$/;
var CONDITION_LABEL = /^(?:(?:approval |merge |pre ?)?conditions?(?: (?:of|for) approval)?|conditional on|subject to|blockers?|blocking(?: (?:findings?|issues?))?|must fix|required (?:changes?|fix|fixes|actions?)|(?:changes?|fixes) (?:required|requested|needed)|(?:required |fix )?before merg(?:e|ing))$/;
var isDecisionLabel = remembered((label) => {
  if (label.length > 60) return false;
  const words = remarkWordsOf(label).replace(BESIDE_DECISION, "").trim();
  return words !== "" && withoutPhrases(words, "labels") === "";
});
var isListLabel = remembered(
  (key) => [LABELS.riskLenses, LABELS.findingClosure, LABELS.keyFindings, LABELS.suggestions].some((label) => label.test(key))
);

// src/plan/logs/work-review/remark.ts
var REFUSING_SYMBOL = /[❌❎✗✘✖⛔🚫🛑👎🔴]|:(?:x|-1|thumbsdown|no_entry\w{0,5}|stop_sign):/u;
var HARMLESS_SYMBOLS = /[✅✓✔☑👍🎉🚀🟢💯👏🙂]|:(?:\+1|white_check_mark|tada|rocket|thumbsup):/gu;
var DOUBTFUL_SYMBOL = new RegExp("[?\uFF1F\u2026%]|\\.\\.\\.|\\p{Extended_Pictographic}|:\\w{1,30}:|\\d\\/\\d", "u");
var UNREAD_SCRIPT = new RegExp("[^\\P{L}\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}]{3}|\\p{sc=Devanagari}|\\p{sc=Bengali}", "u");
var TROUBLE = /\b(?:fail(?:s|ed|ing|ures?)?|broken|breaks|red|missing|lacks|lacking|incomplete|wrong|incorrect|unsafe|insecure|crash(?:es)?|blockers?|blocking|required|mandatory|needed|necessary|outstanding|unresolved|pending|awaiting|(?:still|is|are|remains?|left|stays?) open|open (?:findings?|issues?|questions?)|remains?$|remaining)\b/;
var PUT_RIGHT = /\b(?:closed|resolved|addressed|fixed|applied|made|met|added|pass(?:es)?|gone|removed|handled|done|covered|present|tested|validated|solid|correct|no longer|not|never)\b/;
var BEHAVIOUR = /\b(?:even if|fails? with an?|failed before (?:the|this) (?:change|fix)|only once$|(?:that|which|would|test) fails? (?:if|when|unless|without)|(?:throws|raises|returns|rejects|refuses|retries|skips|stops|warns|applies|is (?:rejected|refused|skipped|thrown))(?: \w+){0,3} (?:if|when|unless|until)|(?:exactly|at|than) once|once (?:per|for each))\b/g;
var THE_FIX = "the (?:fix|change|patch|implementation)";
var TESTS = "(?:the|both|all) (?:(?:new|added|regression) )*tests?";
var TESTS_CATCH_IT = new RegExp(
  `^(?:${[
    `(?:removing|reverting|undoing) ${THE_FIX} (?:makes ${TESTS} fail|(?:fails|breaks) ${TESTS})`,
    `(?:without ${THE_FIX}|with ${THE_FIX} (?:removed|reverted)) ${TESTS} fails?`,
    `${TESTS} fails? (?:without ${THE_FIX}|(?:when|if) ${THE_FIX} is (?:removed|reverted))`
  ].join("|")})(?: and pass(?:es)? with it)?(?: as (?:expected|intended|it should|they should))?$`
);
var IS_WANTED = /\b(?:new|added|regression|expected|intended|should|with it)\b/;
var ADVICE = /^(?:if|nits?|optional(?:ly)?|suggestions?|non blocking|consider|follow ups?|in future|later)\b/;
var ADVISES = /\b(?:ever|later|future|grows?|consider|could|might|you (?:like|want|wish))\b/;
var ABOUT_ACCEPTING = /\b(?:merg|approv|ship|releas|accept|otherwise|must|required|ci\b|green|pass)/;
var GOOD_WORDS = new Set(
  `good great fine nice excellent solid clean clear correct complete sound tidy perfect ok okay ready green yes approve approved
  pass passes passed passing closed resolved addressed fixed met satisfied verified confirmed proven proved covered tested
  implemented works holds matches meets done`.split(/\s+/)
);
var NEUTRAL_WORDS = new Set(
  `the a an all both every each everything is are was were has have been now it this very well fully really as by in its
  work job change changes code implementation story scope spec specified expected described acceptance criteria criterion
  item items proof proofs matrix finding findings issue issues blocker blockers comments feedback review earlier prior previous
  test tests suite check checks ci build lint verify verification coverage unit one two three four five`.split(/\s+/)
);
var ORDER = /(?:^|\band )(?:clean|clear|complete|correct|tidy|test|review|check|verify|change|pass) (?:the|an?|all|both|every|each|everything|it|this|its|[a-z]{1,2}\d+)\b/;
var NO_FINDINGS = /^no (?:blocking )?(?:findings|issues|blockers)$/;
var NUMBER_OR_ID = /^[a-z]{0,2}[1-9]\d{0,5}$/;
function isAdvice(sentence) {
  const words = remarkWordsOf(sentence);
  if (!ADVICE.test(words) || ABOUT_ACCEPTING.test(words)) return false;
  return !words.startsWith("if") || ADVISES.test(words);
}
function namesOpenTrouble(words) {
  const isTrouble = TROUBLE.test(words) || holds(words, "rejections");
  return isTrouble && !PUT_RIGHT.test(words);
}
function objects(clause) {
  const words = withoutPhrases(clause, "reassurances").replace(BEHAVIOUR, "does");
  if (ORDER.test(words) || holds(words, "conditions", "demands", "denials", "vetoes", "openings")) return true;
  const [first = "", ...later] = words.split(/ (?:and|but|though|while|so) /);
  return namesOpenTrouble(first) || later.some((part) => namesOpenTrouble(part) || holds(part, "openings"));
}
function isKnownWord(word) {
  return GOOD_WORDS.has(word) || NEUTRAL_WORDS.has(word) || NUMBER_OR_ID.test(word);
}
function isGoodNews(clause) {
  if (NO_FINDINGS.test(clause)) return true;
  if (ORDER.test(clause)) return false;
  return clause.split(/(?<!\d )\b(?:and|with)\b/).every((part) => {
    const words = part.split(" ").filter((word) => word !== "" && word !== "and");
    return words.length === 0 || words.every(isKnownWord) && words.some((word) => GOOD_WORDS.has(word));
  });
}
function isPlainlyHarmless(clause) {
  return isGoodNews(withoutPhrases(withoutPhrases(clause, "reassurances"), "praise"));
}
function reportsTestCheck(sentence) {
  const words = remarkWordsOf(sentence);
  return TESTS_CATCH_IT.test(words) && IS_WANTED.test(words);
}
function withoutTestCheck(remark) {
  const sentences = remark.split(/(?<=[.!;]) /);
  const at = sentences.findIndex(reportsTestCheck);
  if (at < 0) return remark;
  const [check = "", ...later] = sentences.slice(at);
  const isPlain = !REFUSING_SYMBOL.test(check) && !DOUBTFUL_SYMBOL.test(check.replace(HARMLESS_SYMBOLS, " "));
  return isPlain && judgeWords(later.join(" ")) === "harmless" ? sentences.slice(0, at).join(" ") : remark;
}
function judgeWords(remark) {
  const hasNoSymbols = /^[\w\s,;.!*`()–—-]*$/.test(remark) && !remark.includes("...");
  if (hasNoSymbols && clausesOf2(remark).every(isGoodNews)) return "harmless";
  const text = remark.replace(HARMLESS_SYMBOLS, " ").replace(/\bpending[-_](?=\w)/gi, "pending0").replace(/\b(findings|blockers|issues|concerns): none\b/gi, "no $1").replace(/\b(\d{1,6})\/\1\b/g, "$1");
  if (REFUSING_SYMBOL.test(text) || UNREAD_SCRIPT.test(text)) return "objection";
  const binding = remarkSentencesOf(text).filter((sentence) => !isAdvice(sentence));
  if (binding.flatMap(clausesOf2).some(objects)) return "objection";
  return !DOUBTFUL_SYMBOL.test(text) && clausesOf2(text).every(isPlainlyHarmless) ? "harmless" : "doubtful";
}
function judgeRemark(remark) {
  return judgeWords(/fail|break/i.test(remark) ? withoutTestCheck(remark) : remark);
}

// src/plan/logs/work-review/seeming-decision.ts
var YES = /^(?:yes|y|true|ok|approved?|granted|given)$/;
var NO = /^(?:no|nope|false|fail|failed|negative|hold|0)$/;
function isBareRejection(text) {
  const words = remarkWordsOf(text);
  return words !== "" && withoutPhrases(words, "rejections") === "";
}
function isAdverseValue(value) {
  const [firstClause = ""] = clausesOf2(value);
  return withholdsApproval(value) || NO.test(firstClause) || isBareRejection(firstClause) || says(value, "vetoes");
}
function isAdverseField({ key, value }) {
  if (YES_OR_NO_LABEL.test(key)) return !YES.test(clausesOf2(value)[0] ?? "") && !/^[✅✔✓☑👍]/u.test(value);
  return OUTCOME_LABEL.test(key) && isAdverseValue(value);
}
function rulesItselfOut({ value }) {
  return value !== "" && (isPlaceholder(value) || /^(?:no|false|0)$/.test(remarkWordsOf(value)));
}
function namesDecision(text) {
  const beforeColons = text.split(/[:：]/).slice(0, -1);
  if (beforeColons.some((part) => isDecisionLabel(clausesOf2(part).at(-1) ?? ""))) return true;
  const words = remarkWordsOf(text).split(" ");
  return words.length <= 3 && isDecisionLabel(words[0] ?? "");
}
function answersReview(headline) {
  return holds(remarkWordsOf(headline), "answers");
}
function seemsToDecide(text, isInAnswer = false) {
  if (says(text, "vetoes")) return true;
  if (isInAnswer) return false;
  const field = parseField(text);
  if (field && isAdverseField(field)) return true;
  if (namesDecision(text)) return true;
  if (field && rulesItselfOut(field)) return false;
  const isSymbolicRefusal = REFUSING_SYMBOL.test(text) && /^(?:$|review|[^ ]+$)/.test(remarkWordsOf(text));
  return isSymbolicRefusal || says(text, "rejections");
}

// src/plan/logs/work-review/tick-boxes.ts
var EMPTY_BOX = "\u2610";
var TICKED_BOX = "\u2611";
var EMPTY_BOXES = /(?<![\w`)\]])(?:\[[ _\u3000-]{0,3}\]|\( {1,3}\))(?![(\w])|[［【（][ \u3000]{0,3}[］】）]|[□▢◻⬜🔲🔳❏❑\uF0A8]/gu;
var TICKED_BOXES = /(?<![\w`)\]])[[(［【（] ?[xXхХｘ×✓✔√*•]\uFE0F? ?[\])］】）](?!\()|[☒⊠🗹🗷\uF0FE]/gu;
function withPlainBoxes(text) {
  return text.replace(EMPTY_BOXES, EMPTY_BOX).replace(TICKED_BOXES, TICKED_BOX);
}
function tickedOption(text) {
  const options = text.split(/(?=[☐☑✅✔✓■])/u).filter((option) => new RegExp("\\p{L}", "u").test(option));
  const empty = options.filter((option) => option.startsWith(EMPTY_BOX));
  const ticked = options.filter((option) => /^[☑✅✔✓■]/u.test(option));
  const isClearChoice = ticked.length === 1 && empty.length === options.length - 1 && empty.every(readVerdict);
  return isClearChoice ? ticked[0]?.slice(1).replace(/[\s/|,;]{1,9}$/, "").trim() : void 0;
}

// src/plan/logs/work-review/retyped-log.ts
var BULLETS_BY_DEPTH = [
  /^(?:[•●·∙‣⁃・･►▶➢➤◆❖\uF0B7][ \t]*|[‐‑‒–—―−－＊][ \t]+)/,
  /^(?:[◦○◇][ \t]*|o(?:\t| {2})[ \t]*)/,
  /^(?:[▪▫\uF0A7][ \t]*|§\t)/
];
var INVISIBLE = /[\u00AD\u200C\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069]/g;
var UNUSUAL_SPACE = /[\u2000-\u200A\u205F\u3000]/g;
var FULL_WIDTH_LETTER = /[０-９Ａ-Ｚａ-ｚ＿]/g;
var OTHER_DATE = /(?<![\w./])(20\d\d)(?:[/.‐‑‒–—−－]|[年년] ?)(\d\d?)(?:[/.‐‑‒–—−－]|[月월] ?)(\d\d?)(?![\d/])[日일]?/;
var LABEL_AND_SEPARATOR = /^([^:：]{2,60}?)(?: ?[：﹕︓꞉∶ː։׃;]| ?(?:[-=]>|[=→⇒‒–—―−－])| -{1,2}|-{1,2} |\t| \|)(\*{0,2})[ \t]*/;
function withPlainCharacters(line) {
  return line.replace(INVISIBLE, "").replace(UNUSUAL_SPACE, (space) => space === "\u3000" ? "  " : " ").replace(FULL_WIDTH_LETTER, (letter) => letter.normalize("NFKC")).replace(/(?<=\d\d)：(?=\d\d)/g, ":");
}
function withPlainBullet(line) {
  const text = line.trimStart();
  const indent = line.slice(0, line.length - text.length);
  for (const [depth, bullet] of BULLETS_BY_DEPTH.entries()) {
    if (bullet.test(text)) return `${indent || "  ".repeat(depth)}- ${text.replace(bullet, "")}`;
  }
  return new RegExp("^-(?:\\p{Lu}|\\d{4}-)", "u").test(text) ? `${indent}- ${text.slice(1)}` : line;
}
function withPlainDate(text) {
  if (firstTimestamp(text)) return text;
  return text.replace(OTHER_DATE, (_, year, month, day) => `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`);
}
function withPlainColon(text) {
  const unpiped = text.replace(/^\| ?/, "");
  const [whole = "", label = "", emphasis = ""] = LABEL_AND_SEPARATOR.exec(unpiped) ?? [];
  if (whole === "") return text;
  const key = keyOf(label);
  const hasColon = /[：﹕︓꞉∶]/.test(whole);
  const isKnown = isListLabel(key) || YES_OR_NO_LABEL.test(key) || isDecisionLabel(label);
  const isOutcome = key !== "review" && OUTCOME_LABEL.test(key);
  return hasColon || isKnown || isOutcome ? `${label.trimEnd()}:${emphasis} ${unpiped.slice(whole.length)}` : text;
}
function retypedLine(written) {
  const line = withPlainBullet(withPlainBoxes(withPlainCharacters(written)));
  const text = withoutMarkers(line);
  const markers = line.slice(0, line.length - text.length);
  const isIndented = /^\s/.test(written);
  return (markers + withPlainColon(isIndented ? text : withPlainDate(text))).trimEnd();
}
function beginsEntry(line, written, open) {
  const text = withoutMarkers(line);
  const timestamp = firstTimestamp(text);
  if (!open) return timestamp !== void 0 || seemsToDecide(text) && !/(?<!not |dis)approve\b/i.test(text);
  if (!timestamp) return false;
  const startsWithDate = /^\W{0,12}\d{4}-/.test(text);
  const isAtMargin = !/^[\s>|]/.test(written);
  if (startsWithDate && isAtMargin) return true;
  const isLater = open.hasVerdict && open.time !== void 0 && timestamp.time > open.time;
  const isShallow = indentOf(expandTabs(line)) < 4;
  const looksLikeReview = startsWithDate ? /review/i.test(text) || seemsToDecide(text) : /^\W{0,4}review\b/i.test(text);
  return isLater && isShallow && looksLikeReview;
}
function* retypedLines(document, log, folds) {
  let open;
  for (let number = log.start; number < log.end; number++) {
    const kind = document.kinds[number - 1];
    if (kind !== LineKind.text && kind !== LineKind.heading) continue;
    const written = document.lines[number - 1] ?? "";
    const visible = document.visible[number - 1] ?? "";
    let line = retypedLine(visible);
    if (!folds[number]) {
      const isHeading = kind === LineKind.heading && document.depths[number - 1] === 0;
      if (isHeading) open = void 0;
      const isBullet = document.itemDepths[number - 1] === 1 || line !== visible && line.startsWith("- ");
      const isEntryAlready = isBullet || isHeading && firstTimestamp(line) !== void 0;
      const lacksBullet = !isEntryAlready && beginsEntry(line, written, open);
      if (lacksBullet) line = `- ${withoutMarkers(line).replace(/^\| ?/, "")}`;
      const text = withoutMarkers(line);
      if (isEntryAlready || lacksBullet) {
        open = { time: firstTimestamp(text)?.time ?? open?.time, hasVerdict: verdictInHeadline(text) !== void 0 };
      } else if (open && !open.hasVerdict) {
        open.hasVerdict = isDecisionLabel(parseField(line)?.key ?? "");
      }
    }
    if (line !== visible) yield [number, line];
  }
}
var PLAIN_BULLET2 = String.raw`- [A-Za-z\d](?:[\w ,]|-(?=\w)(?<=\w-)){0,59}(?::[ -~]*)?`;
var PLAIN_LINE = new RegExp(`^ *${PLAIN_BULLET2}$`);
var MAY_NEED_RETYPING = /[[(<]|20\d\d[/.]/;
function isPlainAlready({ kinds, visible, itemDepths }, log) {
  let isInEntry = false;
  for (let index = log.start - 1; index < log.end - 1; index++) {
    if (kinds[index] === LineKind.blank) continue;
    const line = visible[index] ?? "";
    if (!PLAIN_LINE.test(line) || MAY_NEED_RETYPING.test(line)) return false;
    if (itemDepths[index] === 1) isInEntry = true;
    else if (!isInEntry || HOLDS_DATE.test(line)) return false;
  }
  return true;
}
var UNUSUAL_LINE = new RegExp(`\\n(?!\\n|$| *${PLAIN_BULLET2}(?![^\\n]))|\\n [^\\n]*${HOLDS_DATE.source}`);
function isPlainLog(body) {
  return !UNUSUAL_LINE.test(body) && !MAY_NEED_RETYPING.test(body);
}
function retyped(story) {
  const { bodies, folds } = logBodies(story, "Review Log");
  if (bodies.length === 0) return story;
  const { document } = story;
  const unusual = bodies.filter((body) => !isPlainAlready(document, body));
  const changes = unusual.flatMap((body) => [...retypedLines(document, body, folds)]);
  if (changes.length === 0) return story;
  const lines = document.lines.map(
    (line, index) => document.kinds[index] === LineKind.code ? line : document.visible[index] ?? ""
  );
  for (const [number, line] of changes) lines[number - 1] = line;
  const { visible, kinds, depths, itemDepths } = scanLines(lines, 0, document.path);
  return { ...story, document: { ...document, visible, kinds, depths, itemDepths } };
}
var retypedStories = /* @__PURE__ */ new WeakMap();
function withRetypedReviewLog(story) {
  const plain = retypedStories.get(story) ?? retyped(story);
  retypedStories.set(story, plain);
  return plain;
}

// src/plan/logs/last-entry.ts
var ENTRY = /\n+- (\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?Z)[^\n]*(?:\n+ {2}[^\n]*)*/y;
function bodyOfLog({ headings, text }, title) {
  const logs = headingsTitled(headings, title);
  const log = logs[0];
  if (!log || logs.length > 1) return void 0;
  const next = headings[headings.indexOf(log) + 1];
  if (next && next.level > log.level) return void 0;
  return { from: log.bodyAt, to: next?.at ?? text.length };
}
function startOfLast(body) {
  let start;
  let end = 0;
  let timeAbove = Number.NEGATIVE_INFINITY;
  ENTRY.lastIndex = 0;
  for (let entry = ENTRY.exec(body); entry; entry = ENTRY.exec(body)) {
    const time = Date.parse(entry[1] ?? "");
    if (!(time > timeAbove)) return void 0;
    timeAbove = time;
    start = entry.index;
    end = ENTRY.lastIndex;
  }
  const hasOtherText = body.slice(end).trim() !== "";
  return start === void 0 || hasOtherText ? void 0 : body.indexOf("\n-", start);
}
function lastEntryOf(skim, title) {
  const log = bodyOfLog(skim, title);
  if (!log) return void 0;
  const body = skim.text.slice(log.from, log.to);
  if (title === "Review Log" && !isPlainLog(body)) return void 0;
  const start = startOfLast(body);
  return start === void 0 ? void 0 : { from: log.from + start, to: log.to };
}

// src/plan/logs/own-fields.ts
var NAMES_EARLIER_REVIEW = /^(?:previous|prior|earlier|original|last|superseded)\b/;
var BEFORE_RUN_ON_LABEL = /(?<=[.;|]) (?=\*{0,2}(?:Decision|Verdict|Risk lenses (?:reviewed|activated)|Finding closure|Prior finding closure)\*{0,2}:)/;
function indentAt({ visible }, { line }) {
  return indentOf(expandTabs(visible[line - 1] ?? ""));
}
function valuesLabelled({ document, range, own, folded }, label) {
  const hasLabel = ({ key }) => label.test(key);
  const field = own.find(hasLabel) ?? folded.find(hasLabel);
  return field ? valuesOf(document, field, range) : [];
}
function withoutCited(document, fields, entry) {
  let citation;
  return fields.filter((field) => {
    const isCited = citation && indentAt(document, field) > indentAt(document, citation);
    if (isCited) return false;
    const opensCitation = field.line > entry.start && NAMES_EARLIER_REVIEW.test(field.key);
    citation = opensCitation ? field : void 0;
    return true;
  });
}
function runOnFields({ visible, itemDepths }, entry) {
  const fields = [];
  for (let line = entry.start; line < entry.end; line++) {
    const text = visible[line - 1];
    const opensNestedBullet = line > entry.start && Boolean(itemDepths[line - 1]);
    if (!text || opensNestedBullet) break;
    for (const piece of text.split(BEFORE_RUN_ON_LABEL).slice(1)) {
      const field = parseField(piece);
      if (field) fields.push(fieldAt(field, line));
    }
  }
  return fields;
}

// src/plan/logs/plan-verdict.ts
function statedAt({ document, range }, field) {
  const [value, ...below] = valuesOf(document, field, range);
  if (!value) return void 0;
  const condition = below.find(({ text }) => opensCondition(text));
  return condition ? `${value.text}; ${condition.text}` : value.text;
}
function labelledVerdict(entry) {
  const [first, ...later] = entry.own.filter(({ key }) => LABELS.verdict.test(key));
  if (!first) return void 0;
  const stated = statedAt(entry, first);
  if (later.length === 0 || readVerdict(stated ?? "") !== "approve") return stated;
  const rivals = later.filter((field) => indentAt(entry.document, field) <= indentAt(entry.document, first));
  const rivalTexts = rivals.map((field) => field.value || (statedAt(entry, field) ?? ""));
  return rivalTexts.find(withholdsApproval) ?? stated;
}
function readPlanVerdict(entry) {
  const statedVerdict = labelledVerdict(entry) ?? verdictInHeadline(entry.headline) ?? entry.own.find(({ key, value }) => LABELS.outcome.test(key) && readVerdict(value))?.value ?? valuesLabelled(entry, LABELS.verdict)[0]?.text;
  if (statedVerdict === void 0) return void 0;
  return {
    verdict: readVerdict(statedVerdict),
    statedVerdict,
    verdictLine: entry.range.start,
    hasDoubtfulRemark: false
  };
}

// src/plan/logs/work-review/work-verdict.ts
var PLAN_APPROVED = /\bplan[ :*`]{1,6}approved\b/gi;
var APPROVAL_WORD = /approved?/i;
var STATES_CONDITION = /^(?:(?:but |approved? )?only (?:if|once|after|when)|provided that|on condition)\b/;
function ownLines({ document, range, headline }) {
  const lines = [
    { text: headline.split(BEFORE_RUN_ON_LABEL)[0] ?? "", line: range.start, list: void 0 }
  ];
  let list;
  for (let line = range.start + 1; line < range.end; line++) {
    const visible = expandTabs(document.visible[line - 1] ?? "");
    if (visible === "" || range.isFolded(line)) continue;
    const [indent, isBullet] = [indentOf(visible), Boolean(document.itemDepths[line - 1])];
    const isInList = list && (indent > list.indent || indent === list.indent && isBullet && !list.isBullet);
    if (!isInList) {
      const key = parseField(visible)?.key ?? "";
      list = isListLabel(key) || NAMES_EARLIER_REVIEW.test(key) ? { key, indent, isBullet } : void 0;
    }
    lines.push({ text: withoutMarkers(visible), line, list: list?.key });
  }
  return lines.filter(
    ({ list: list2 }) => list2 === void 0 || LABELS.keyFindings.test(list2) || LABELS.suggestions.test(list2)
  );
}
function statementAt({ document, range }, field) {
  const values = valuesOf(document, field, range).filter(({ text }) => !isListLabel(parseField(text)?.key ?? ""));
  const [value, ...below] = values;
  return { text: value?.text ?? "", line: value?.line ?? field.line, below };
}
function findStatement(entry) {
  const decisionField = entry.own.find(({ key }) => isDecisionLabel(key));
  if (decisionField) return statementAt(entry, decisionField);
  const inHeadline = verdictInHeadline(entry.headline.replace(PLAN_APPROVED, "plan"));
  if (inHeadline) return { text: inHeadline, line: entry.range.start, below: [] };
  const fallback = entry.own.find(({ key, value }) => LABELS.outcome.test(key) && readVerdict(value)) ?? entry.folded.find(({ key }) => isDecisionLabel(key));
  return fallback && statementAt(entry, fallback);
}
function isCancelled({ visible }, line) {
  const [before = ""] = (visible[line - 1] ?? "").replace(/~~[^~]{1,200}~~(?=.*approve)/i, "").split(APPROVAL_WORD, 1);
  const lastBox = before.match(/[☐☑]/g)?.at(-1);
  return lastBox === EMPTY_BOX || before.includes("~~") || REFUSING_SYMBOL.test(before);
}
function remarkOf(verdictText) {
  const [ownPart = ""] = verdictText.split(BEFORE_RUN_ON_LABEL, 1);
  const text = ownPart.replace(/~~[^~]{1,200}~~|<\/?(?:b|i|em|strong|code|span|br)\b[^<>]{0,200}>|&#?\w{1,8};/g, " ");
  const word = APPROVAL_WORD.exec(text);
  return word ? text.slice(word.index + word[0].length) : undecorated(text);
}
function judgeBullet(text) {
  const isOtherVerdict = isBareRejection(text) || opensCondition(text);
  return isOtherVerdict ? "objection" : judgeRemark(text);
}
var saysVeto = remembered((text) => says(text, "vetoes"));
function judgeOtherLine(entry, { text, line, list }) {
  if (saysVeto(text)) return LABELS.suggestions.test(list ?? "") ? "doubtful" : "objection";
  if (list !== void 0 || line === entry.range.start) return "harmless";
  const field = parseField(text);
  if (STATES_CONDITION.test(remarkWordsOf(field?.value ?? text))) return "objection";
  if (!field) {
    const isDatedRow = /^\| ?\d{4}-/.test(text);
    const rejects = isDatedRow ? text.split("|").some(isBareRejection) : isBareRejection(text);
    return rejects && !text.startsWith(EMPTY_BOX) ? "objection" : "harmless";
  }
  if (CONDITION_LABEL.test(field.key) && !rulesItselfOut(field)) {
    const conditions = valuesOf(entry.document, { ...field, line }, entry.range);
    const isReal = ({ text: text2 }) => !isPlaceholder(text2) && !/^(?:none|no)\b/.test(remarkWordsOf(text2));
    return conditions.some(isReal) ? "objection" : "harmless";
  }
  return isAdverseField(field) ? "objection" : "harmless";
}
function judgeRival(text) {
  if (isAdverseValue(text)) return "objection";
  return readVerdict(text) === "approve" ? judgeRemark(remarkOf(text)) : "doubtful";
}
function rivalsOf(entry) {
  const [first, ...later] = entry.own.filter(({ key }) => isDecisionLabel(key));
  if (!first) return [];
  const rivals = later.filter((field) => indentAt(entry.document, field) <= indentAt(entry.document, first));
  return rivals.map((field) => field.value ? { text: field.value, line: field.line } : statementAt(entry, field));
}
function unreadable({ text, line }) {
  return { verdict: void 0, statedVerdict: text, verdictLine: line, hasDoubtfulRemark: false };
}
function checkApproval(entry, { text, line, below }) {
  const remark = judgeRemark(remarkOf(text));
  const isOnlyInHeadline = line === entry.range.start && !entry.own.some(({ key }) => isDecisionLabel(key));
  const hasConditionBefore = isOnlyInHeadline && says(entry.headline.split(APPROVAL_WORD, 1)[0] ?? "", "conditions");
  if (remark === "objection" || hasConditionBefore || isCancelled(entry.document, line))
    return unreadable({ text, line });
  const rivals = rivalsOf(entry).map((rival) => ({ ...rival, kind: judgeRival(rival.text) }));
  const adverse = rivals.find(({ kind }) => kind === "objection");
  if (adverse) {
    const verdict = readVerdict(adverse.text);
    return { ...unreadable(adverse), verdict: verdict === "approve" ? void 0 : verdict };
  }
  const others = [
    ...below.map((bullet) => ({ ...bullet, kind: judgeBullet(bullet.text) })),
    ...ownLines(entry).map((other) => ({ text: other.text, line: other.line, kind: judgeOtherLine(entry, other) }))
  ];
  const objection = others.find(({ kind }) => kind === "objection");
  if (objection) return unreadable({ text: `${text}; ${objection.text}`, line: objection.line });
  const hasDoubtfulRemark = remark === "doubtful" || [...rivals, ...others].some(({ kind }) => kind === "doubtful");
  return { verdict: "approve", statedVerdict: text, verdictLine: line, hasDoubtfulRemark };
}
function readStatement(entry, statement) {
  const values = [statement, ...statement.below];
  if (values.some(({ text }) => text.includes(EMPTY_BOX))) {
    const allOptions = values.map(({ text }) => text).join(" ");
    const ticked = tickedOption(allOptions);
    if (ticked === void 0) return unreadable({ text: allOptions, line: statement.line });
    const line = values.find(({ text }) => text.includes(ticked) && !text.startsWith(EMPTY_BOX))?.line ?? statement.line;
    return readStatement(entry, { text: ticked, line, below: [] });
  }
  const verdict = readVerdict(statement.text);
  return verdict === "approve" ? checkApproval(entry, statement) : { ...unreadable(statement), verdict };
}
function readWorkVerdict(entry) {
  const statement = findStatement(entry);
  if (statement) return readStatement(entry, statement);
  const isAnswer = answersReview(entry.headline);
  const seeming = ownLines(entry).find(({ text, list }) => seemsToDecide(text, isAnswer || list !== void 0));
  return seeming && unreadable(seeming);
}

// src/plan/logs/entries.ts
var PLAN_LABEL = /^plan (?:review )?(?:decision|verdict)\b/;
var PROMISE = /^(?:|required|pending|tbd|todo|(?:required|pending) (?:before|for|until|on)\b.*)$/;
var TEMPLATE_SLOT = /^(?:<[^<>]*>|\{\{[^{}]*\}\})$/;
var AROUND_TIMESTAMP = /^(?:\*{4}|`{2}|\[\]|[\s:–—-])+/;
function isEvidence(text) {
  return !PROMISE.test(keyOf(text)) && !TEMPLATE_SLOT.test(plainValue(text));
}
function asEvidence(values) {
  const text = values.map((value) => value.text).join("; ");
  return isEvidence(text) ? text : void 0;
}
function readHead(document, range, title) {
  const firstLine = withoutMarkers(document.visible[range.start - 1] ?? "");
  const timestamp = firstTimestamp(firstLine);
  const undated = timestamp ? firstLine.replace(timestamp.text, "") : firstLine;
  const headline = undated.replace(AROUND_TIMESTAMP, "").trim();
  return { document, range, title, headline, timestamp: timestamp?.text, time: timestamp?.time };
}
function readLogHeads(story, title) {
  const readable = title === "Review Log" ? withRetypedReviewLog(story) : story;
  return entryRanges(readable, title).map((range) => readHead(readable.document, range, title));
}
function suggestionsOf({ document, range, own, folded }) {
  const values = [...own, ...folded].filter(({ key }) => LABELS.suggestions.test(key)).flatMap((field) => valuesOf(document, field, range));
  const byLine = new Map(values.toReversed().map((value) => [value.line, value]));
  return [...byLine.values()].filter(({ text }) => !isPlaceholder(text)).sort((a, b) => a.line - b.line);
}
function partsOf({ document, range, title, headline }, fields) {
  const reviewsWork = title === "Review Log";
  const uncited = withoutCited(document, fields, range).filter(({ key }) => !(reviewsWork && PLAN_LABEL.test(key)));
  const own = [...uncited.filter(({ line }) => !range.isFolded(line)), ...runOnFields(document, range)];
  const folded = uncited.filter(({ line }) => range.isFolded(line));
  return { document, range, headline, own, folded };
}
function approvesPlan(head) {
  return readPlanVerdict(partsOf(head, readFields(head.document, head.range)))?.verdict === "approve";
}
function readEntry(head) {
  const { document, range, title, headline, timestamp, time } = head;
  const fields = readFields(document, range);
  const parts = partsOf(head, fields);
  const decision = title === "Review Log" ? readWorkVerdict(parts) : readPlanVerdict(parts);
  const riskLenses = asEvidence(valuesLabelled(parts, LABELS.riskLenses));
  const findingClosure = asEvidence(valuesLabelled(parts, LABELS.findingClosure));
  return {
    start: range.start,
    end: range.end,
    line: range.start,
    text: sourceText(document, range),
    headline,
    timestamp,
    time,
    verdict: decision?.verdict,
    statedVerdict: decision?.statedVerdict,
    verdictLine: decision?.verdictLine ?? range.start,
    hasDoubtfulRemark: decision?.hasDoubtfulRemark ?? false,
    riskLenses,
    findingClosure,
    hasRiskEvidence: riskLenses !== void 0 && findingClosure !== void 0,
    keyFindings: valuesLabelled(parts, LABELS.keyFindings).filter(({ text }) => !isPlaceholder(text)),
    suggestions: suggestionsOf(parts),
    fields
  };
}
function isPlaceholderEntry({ timestamp, text, headline }) {
  return !timestamp && !text.includes("\n") && isPlaceholder(headline);
}
var LOGS_READ = /* @__PURE__ */ new WeakMap();
function readLog(story, title) {
  const logs = LOGS_READ.get(story) ?? {};
  LOGS_READ.set(story, logs);
  logs[title] ??= readLogHeads(story, title).map(readEntry).filter((entry) => !isPlaceholderEntry(entry));
  return [...logs[title]];
}
function newestDecision(entries) {
  return chronologicalWithWholeDays(entries).findLast((entry) => entry.statedVerdict !== void 0);
}
function skimLastReview({ skim }) {
  const span = skim && lastEntryOf(skim, "Review Log");
  if (!span) return void 0;
  const document = parseSpan(skim, span);
  const range = { start: document.start, end: document.end, isFolded: () => false };
  return readEntry(readHead(document, range, "Review Log"));
}
function newestReview(story) {
  const skimmed = skimLastReview(story);
  if (skimmed?.statedVerdict !== void 0) return skimmed;
  for (const head of chronologicalWithWholeDays(readLogHeads(story, "Review Log")).reverse()) {
    const entry = readEntry(head);
    if (entry.statedVerdict !== void 0) return entry;
  }
  return void 0;
}
function approvesWithEvidence(entry) {
  return entry?.verdict === "approve" && entry.hasRiskEvidence;
}
var MAX_QUOTE_LENGTH = 600;
function quoteVerdict({ document }, { verdictLine, statedVerdict = "" }) {
  const line = withoutMarkers(document.lines[verdictLine - 1] ?? "");
  const quote = line.includes(statedVerdict) ? line : statedVerdict;
  return quote.length > MAX_QUOTE_LENGTH ? `${quote.slice(0, MAX_QUOTE_LENGTH)}\u2026` : quote;
}

// src/plan/logs/plain-approvals.ts
var PLAN_APPROVAL = /\n {2}- Verdict: approve(?=\n {2}-|\n*$)/;
var MAY_SAY_OTHERWISE = /verdict|decision|feedback/;
var WORK_APPROVAL = new RegExp(
  [
    String.raw`^\n- [\dT:-]+Z (\w[\w ,.-]*)`,
    "  - Decision: approve",
    "  - Risk lenses reviewed: (.*)",
    String.raw`  - Finding closure: (.*)(?:\n  - Key findings: none)?(?:\n  - Suggestions: .*)?\n*$`
  ].join("\n")
);
function plainPlanApproval({ skim }) {
  const span = skim && lastEntryOf(skim, "Plan Review Log");
  if (!span) return void 0;
  const entry = skim.text.slice(span.from, span.to);
  const rest = entry.replace(PLAN_APPROVAL, "");
  const isPlainApproval = rest.length < entry.length && !MAY_SAY_OTHERWISE.test(fold(rest));
  return isPlainApproval ? firstLineOf(skim, span) : void 0;
}
function hasPlainWorkApproval({ skim }) {
  const span = skim && lastEntryOf(skim, "Review Log");
  const entry = span && WORK_APPROVAL.exec(skim.text.slice(span.from, span.to));
  if (!entry) return false;
  const { 1: headline = "", 2: riskLenses = "", 3: findingClosure = "" } = entry;
  return !saysVeto(headline.trim()) && isEvidence(riskLenses.trim()) && isEvidence(findingClosure.trim());
}

// src/plan/logs/plan-review.ts
var FEEDBACK = /^(?:plan )?(?:review )?feedback addressed\b/;
var EDIT = /\b(?:edit(?:ed)?|updated?|revis(?:ed|ion)|amend(?:ed|ment)|rewritten|changed|replanned)\b/;
var AUTHOR = /^(?:[([][^()[\]]{1,60}[)\]]|\S{1,40}(?::| [-–—])) /;
function isFeedback({ headline }) {
  return FEEDBACK.test(keyOf(headline)) || FEEDBACK.test(keyOf(headline.replace(AUTHOR, "")));
}
function isEdit(entry) {
  const isNote = entry.statedVerdict === void 0;
  return isFeedback(entry) || isNote && EDIT.test(keyOf(entry.headline));
}
var isDateAlone = ({ text }) => text === dayOf(text);
function namedReviews(feedback, reviewDays) {
  const fromLabels = feedback.fields.filter(({ key }) => key.startsWith("original")).flatMap(({ value }) => findTimestamps(value));
  if (fromLabels.length > 0) return fromLabels;
  const inProse = findTimestamps(feedback.text).slice(feedback.timestamp ? 1 : 0);
  return inProse.filter((timestamp) => !isDateAlone(timestamp) || reviewDays.has(timestamp.text));
}
function newestOpenFinding(newestFirst, reviewDays) {
  const addressedDays = /* @__PURE__ */ new Set();
  const addressedTimes = /* @__PURE__ */ new Set();
  for (const entry of newestFirst) {
    if (isFeedback(entry)) {
      const named = namedReviews(entry, reviewDays);
      if (named.length === 0) return void 0;
      for (const timestamp of named) {
        if (isDateAlone(timestamp)) addressedDays.add(timestamp.text);
        else addressedTimes.add(timestamp.time);
      }
    } else if (entry.statedVerdict !== void 0) {
      const isAddressed = addressedTimes.has(entry.time) || addressedDays.has(dayOf(entry.timestamp ?? ""));
      if (!isAddressed) return entry;
    }
  }
  return void 0;
}
function readPlanReview(story) {
  const line = plainPlanApproval(story);
  if (line) return { approval: { line }, openFinding: void 0, laterEdit: void 0 };
  const heads = chronological(readLogHeads(story, "Plan Review Log"));
  let approval;
  const sinceApproval = [];
  for (const head of heads.toReversed()) {
    if (approvesPlan(head) && !isFeedback(head)) {
      approval = { line: head.range.start };
      break;
    }
    sinceApproval.push(readEntry(head));
  }
  if (sinceApproval.length === 0) return { approval, openFinding: void 0, laterEdit: void 0 };
  const reviewDays = new Set(heads.filter((head) => !isFeedback(head)).map(({ timestamp = "" }) => dayOf(timestamp)));
  return {
    approval,
    openFinding: newestOpenFinding(sinceApproval, reviewDays),
    laterEdit: approval && sinceApproval.find(isEdit)
  };
}

// src/plan/place.ts
function formatPlace({ file, line }) {
  return `${file}:${line}`;
}

// src/plan/statuses.ts
var STATUS_EMOJI = {
  TODO: "\u26AA",
  "IN PROGRESS": "\u{1F504}",
  "IN REVIEW": "\u{1F7E3}",
  "IN PR": "\u{1F535}",
  DONE: "\u2705",
  BLOCKED: "\u26D4"
};
var PLAN_EMOJI = {
  "PLAN DRAFT": "\u{1F7E1}",
  "PLAN IN REVIEW": "\u{1F7E3}",
  "PLAN CHANGES REQUESTED": "\u{1F7E0}",
  "PLAN APPROVED": "\u{1F7E2}",
  "PLAN BLOCKED": "\u26D4"
};
var STATUSES = Object.keys(STATUS_EMOJI);
var PLANS = Object.keys(PLAN_EMOJI);
function statusLabel(status) {
  return `${STATUS_EMOJI[status]} ${status}`;
}
function planLabel(plan) {
  return `${PLAN_EMOJI[plan]} ${plan}`;
}
function valueAtStart(text, values) {
  const words = `${valueKey(text)} `;
  return values.find((value) => words.startsWith(`${value.toLowerCase().replaceAll("_", " ")} `));
}
function isTransition(text, values) {
  const [before = "", after] = text.split(/→|[-=]>/, 2);
  if (after === void 0 || before.includes("(")) return false;
  return valueKey(before) !== "" && valueAtStart(after, values) !== void 0;
}
function leadingValue(text, values) {
  return isTransition(text, values) ? void 0 : valueAtStart(text, values);
}
var readStatus = remembered((text) => leadingValue(text, STATUSES));
var readPlan = remembered((text) => leadingValue(text, PLANS));
function awaitsAcceptance(status) {
  return status === "IN REVIEW" || status === "IN PR";
}

// src/plan/story-file/runtime-sections.ts
var PR_STATUSES = ["open", "changes_requested", "approved", "merged", "closed"];
function readLabelledSection(story, title) {
  const section = findSections(story, title).findLast((candidate) => hasContent(story, candidate));
  if (!section) return void 0;
  const fields = readFields(story.document, section);
  const field = (...keys) => fields.findLast(({ key }) => keys.includes(key));
  const values = (...keys) => {
    const found = field(...keys);
    return found ? valuesOf(story.document, found, section) : [];
  };
  const plain = (...keys) => plainValue(values(...keys)[0]?.text ?? "") || void 0;
  return { section, field, values, plain };
}
var NAME_AND_PATH = /^[*`]*([^\s:=*`/\\]+)[*`]*(?::[*]* +| ?= ?)(.+)$/;
function readWorktree({ text, line }) {
  const [, name, rest = text] = NAME_AND_PATH.exec(text) ?? [];
  const backticked = /^`([^`]+)`/.exec(rest)?.[1];
  const withoutRemark = rest.replace(/ \([^()]*\)$/, "");
  const path = backticked ?? plainValue(withoutRemark);
  const lastFolder = path.split(/[/\\]/).findLast(Boolean);
  return { name: name ?? lastFolder ?? path, path, line };
}
function namesIn({ text }) {
  const withoutRemarks = plainValue(text).replace(/\([^()]*\)/g, "");
  return withoutRemarks.split(",").map((name) => name.trim());
}
function readActiveClaim(story) {
  const claim = readLabelledSection(story, "Active Claim");
  if (!claim) return void 0;
  const worktrees = [...claim.values("worktrees"), ...claim.values("worktree")].map(readWorktree);
  const targets = claim.values("main tree targets", "main tree target").flatMap(namesIn);
  return {
    ...claim.section,
    claimedAt: claim.plain("claimed at"),
    claimedBy: claim.plain("claimed by"),
    scope: claim.values("scope")[0]?.text,
    worktrees: worktrees.filter(({ path }) => path === "." || !isPlaceholder(path)),
    mainTreeTargets: targets.filter((name) => !isPlaceholder(name))
  };
}
function readSessionHandoff(story) {
  const handoff = readLabelledSection(story, "Session Handoff");
  if (!handoff) return void 0;
  return {
    ...handoff.section,
    status: handoff.plain("status"),
    whatChanged: handoff.values("what changed"),
    testsRun: handoff.values("tests run"),
    remainingWork: handoff.values("remaining work"),
    nextStep: handoff.values("exact next step", "next step")
  };
}
function readPrTracking(story) {
  const tracking = readLabelledSection(story, "PR Tracking");
  if (!tracking) return void 0;
  return {
    ...tracking.section,
    url: /https?:\/\/[^\s<>()[\]]+/.exec(tracking.plain("pr url") ?? "")?.[0],
    status: leadingValue(tracking.plain("pr status") ?? tracking.plain("status") ?? "", PR_STATUSES),
    statusLine: (tracking.field("pr status") ?? tracking.field("status"))?.line
  };
}

// src/plan/gate/drift.ts
function readHeaderPlan(text) {
  return readPlan(text) ?? readPlan(`plan ${text}`);
}
function storyDrift(story, storyFile) {
  const { header, path: file } = storyFile;
  const drift = [...story.journal?.drift ?? []];
  const { status, plan } = story.journal ? { status: void 0, plan: void 0 } : header;
  if (status && story.status && readStatus(status.text) !== story.status) {
    const message = `The story's header says Status "${status.text}", but the tracker says ${story.status}`;
    drift.push({ message, file, line: status.line });
  }
  if (plan && story.plan && readHeaderPlan(plan.text) !== story.plan) {
    const message = `The story's header says Plan "${plan.text}", but the tracker says ${story.plan}`;
    drift.push({ message, file, line: plan.line });
  }
  const unclosed = storyFile.skim ? void 0 : storyFile.document.unclosed;
  if (unclosed) {
    const message = `The story's ${unclosed.kind} is never closed, and hides the rest of the file`;
    drift.push({ message, file, line: unclosed.line });
  }
  return drift;
}
function planDrift({ path: file }, { approval, openFinding, laterEdit }) {
  if (openFinding) {
    const message = "The tracker says PLAN APPROVED, but a plan review has findings that no later entry addresses";
    return [{ message, file, line: openFinding.line }];
  }
  if (approval && laterEdit) {
    const message = `The plan was edited after its last approval on line ${approval.line}`;
    return [{ message, file, line: laterEdit.line }];
  }
  return [];
}
function dependencyDrift(epic, story, dependencies) {
  const missing = dependencies.filter(({ stories, offBoard }) => stories.length === 0 && !offBoard);
  return missing.map(({ text }) => ({
    message: `Step ${story.step} depends on "${text}", which cannot be found`,
    ...placeOfStory(epic, story)
  }));
}

// src/plan/skills.ts
var KIT_SKILLS = { planning: "epic-story-plan-converge", pullRequest: "epic-story-pr" };
async function hasSkill(files, name) {
  return await unlessBroken(() => files.kind(`.claude/skills/${name}`), void 0) === "directory";
}
function skillFinder(files) {
  return remembered((name) => hasSkill(files, name));
}

// src/plan/gate/next-action.ts
var ALREADY_DONE = "None. Story is already \u2705 DONE.";
function closingCommandOf({ closingCommand, isArchived, stories }) {
  if (!closingCommand || isArchived) return void 0;
  return areFinished(stories) ? closingCommand : void 0;
}
function commandTarget(epic, story) {
  return { epic: epic.name, step: story.step, selector: selectorOf(epic, story) };
}
function storyArguments({ epic, selector }) {
  return `${shellQuote(epic)} ${shellQuote(selector)}`;
}
var SKILL_FOR_ACTION = {
  "approve-plan": KIT_SKILLS.planning,
  "follow-pull-request": KIT_SKILLS.pullRequest
};
function wordForTerminal(action, skill) {
  const args = storyArguments(action.story);
  const withKit = skill ? ` With the planning kit, \`/${skill} ${args}\` does this.` : "";
  switch (action.kind) {
    case "none":
      return ALREADY_DONE;
    case "close-epic":
      return action.command;
    case "converge":
      return `epicycle converge ${args}`;
    case "accept":
      return `epicycle done ${args}`;
    case "edit":
      return action.advice;
    case "approve-plan":
      return `${action.advice} Or have agents do this with \`epicycle plan ${args}\`.${withKit}`;
    case "follow-pull-request":
      return `${action.advice}; once it is merged, run \`epicycle done ${args}\`.${withKit}`;
  }
}

// src/plan/gate/rejections.ts
var REMEDIES = {
  UNKNOWN_STATUS: "edit",
  STORY_BLOCKED: "edit",
  PLAN_NOT_APPROVED: "approve-plan",
  STATUS_DRIFT: "edit",
  DEPENDENCY_NOT_DONE: "edit",
  PR_NOT_REQUESTING_CHANGES: "follow-pull-request"
};
function rejection(reason, place, advice) {
  return { decision: "rejected", reason, remedy: REMEDIES[reason], advice, place };
}
function isInToolsField({ journal, path }, place) {
  return journal !== void 0 && place.file !== path;
}
function unknownStatus({ epic, story }) {
  const place = placeOfStatus(epic, story);
  const problem = `The ${epic.wording.statusField} at ${formatPlace(place)} says "${story.written.status}".`;
  if (story.isOptional) {
    const advice = `${problem} Its epic can be finished without it. To build it after all, change that status.`;
    return rejection("UNKNOWN_STATUS", place, advice);
  }
  if (isInToolsField(story, place))
    return rejection("UNKNOWN_STATUS", place, `${problem} Set it to a status that its tool knows.`);
  return rejection("UNKNOWN_STATUS", place, `${problem} Set it to one of: ${STATUSES.map(statusLabel).join(", ")}.`);
}
function storyBlocked({ epic, story, file }) {
  const place = placeOfStatus(epic, story);
  const field = `the ${epic.wording.statusField} at ${formatPlace(place)}`;
  if (isInToolsField(story, place)) {
    const advice = `Remove the blocker, then change ${field} from "${story.written.status}" to the tool's word for open work.`;
    return rejection("STORY_BLOCKED", place, advice);
  }
  const edit = `set ${field} to ${statusLabel("IN PROGRESS")}, or to ${statusLabel("TODO")} if work never began`;
  return rejection("STORY_BLOCKED", place, `Remove the blocker (${file.path} should name it), then ${edit}.`);
}
function planNotApprovedInEpic({ epic, story, file }) {
  const place = placeOfStory(epic, story);
  const now = story.plan ?? `"${story.written.plan}", which is none of ${PLANS.join(", ")}`;
  const edit = `set the ${epic.wording.planField} at ${formatPlace(place)} to ${planLabel("PLAN APPROVED")}`;
  return rejection("PLAN_NOT_APPROVED", place, `Review the plan in ${file.path}, then ${edit} (it says ${now}).`);
}
function planNotReadyInTool({ advice, place }) {
  return { ...rejection("PLAN_NOT_APPROVED", place, advice), remedy: "edit" };
}
function planNotApprovedInLog({ story, file }, review, logLine = 1) {
  const place = { file: file.path, line: review.openFinding?.line ?? logLine };
  const approve = "add a dated entry with `Verdict: approve` under `## Plan Review Log`";
  if (!review.openFinding) {
    const advice2 = `No plan review approves ${formatPlace(place)}. Review the plan, then ${approve}.`;
    return rejection("PLAN_NOT_APPROVED", place, advice2);
  }
  const record = review.approval || story.journal ? 'add a dated "Plan feedback addressed" entry to that log' : `review it again and ${approve}`;
  const advice = `Change the plan as the review at ${formatPlace(place)} asks, then ${record}.`;
  return rejection("PLAN_NOT_APPROVED", place, advice);
}
function planNotAccepted({ epic, story }, runId) {
  const place = placeOfStory(epic, story);
  const plan = `epicycle plan ${storyArguments(commandTarget(epic, story))}`;
  const problem = `The plan at ${formatPlace(place)} shows as approved, but planning run ${runId} accepted no review of it.`;
  const advice = `${problem} Have it reviewed with \`${plan}\`, or accept it yourself with \`${plan} --accept-changes\`.`;
  return { ...rejection("PLAN_NOT_APPROVED", place, advice), remedy: "edit" };
}
function statusDrift({ epic, story, file }, sections) {
  const place = { file: file.path, line: sections[0]?.line ?? 1 };
  const names = sections.map(({ title, line }) => `${title} (${formatPlace({ file: file.path, line })})`).join(", ");
  const field = `the ${epic.wording.statusField} at ${formatPlace(placeOfStatus(epic, story))}`;
  const toContinue = `Set ${field} to ${statusLabel("IN PROGRESS")} to continue that work`;
  const toRestart = `empty ${sections.length > 1 ? "those sections" : "that section"} to start afresh`;
  const advice = `The story is TODO, but work is recorded in ${names}. ${toContinue}, or ${toRestart}.`;
  return rejection("STATUS_DRIFT", place, advice);
}
function openSteps({ text, epic, stories, offBoard }, ownEpic) {
  if (offBoard) return [`${text} (${offBoard})`];
  const isRange = stories[0]?.step !== stories.at(-1)?.step;
  const prefix = epic.name === ownEpic ? "" : `${epic.name} `;
  return stories.filter(({ status }) => status !== "DONE").map(({ step, status, written }) => `${isRange ? prefix + step : text} (${status ?? written.status})`);
}
function dependencyNotDone({ epic, story }, unfinished) {
  const place = placeOfStory(epic, story);
  const names = [...new Set(unfinished.flatMap((dependency) => openSteps(dependency, epic.name)))];
  const steps = `${names.length > 1 ? "steps" : "step"} ${listed(names)}`;
  const advice = `Finish ${steps} first, or change the ${epic.wording.dependsField} at ${formatPlace(place)}.`;
  return rejection("DEPENDENCY_NOT_DONE", place, advice);
}
function prNotRequestingChanges({ epic, story, file }, tracking) {
  const place = tracking ? { file: file.path, line: tracking.statusLine ?? tracking.line } : placeOfStory(epic, story);
  const state = tracking?.status ? `The pull request is ${tracking.status}` : "The story is IN PR with no known PR status";
  const edit = "write `- PR status: changes_requested` under the story's `## PR Tracking`";
  const advice = `${state} (${formatPlace(place)}). If its reviewers want changes, ${edit}`;
  return rejection("PR_NOT_REQUESTING_CHANGES", place, advice);
}

// src/plan/gate/decide.ts
function needsOnlyAcceptance(pass, standing) {
  return pass === "review" && standing === "approved";
}
function nextActionOf(epic, story, ruling, standing) {
  const target = commandTarget(epic, story);
  if (ruling.decision === "rejected") return { kind: ruling.remedy, story: target, advice: ruling.advice };
  if (ruling.decision === "done") {
    const command = closingCommandOf(epic);
    return command ? { kind: "close-epic", story: target, command } : { kind: "none", story: target };
  }
  return { kind: needsOnlyAcceptance(ruling.pass, standing?.name) ? "accept" : "converge", story: target };
}
function decisionOf(epic, story, ruling, drift = [], standing) {
  const next = nextActionOf(epic, story, ruling, standing);
  const rejection2 = ruling.decision === "rejected" ? ruling : void 0;
  const result = {
    decision: ruling.decision,
    pass: ruling.decision === "eligible" ? ruling.pass : null,
    reason: rejection2?.reason ?? null,
    nextAction: wordForTerminal(next),
    epic: epic.name,
    step: story.step,
    spec: story.spec,
    status: story.status ?? story.written.status ?? "",
    plan: story.plan ?? story.written.plan ?? null,
    drift: drift.map((item) => `${item.message} (${formatPlace(item)})`),
    standing: standing?.name ?? null,
    layout: epic.layout,
    tasks: story.tasks ?? null
  };
  return { result, next, place: rejection2?.place ?? placeOfStory(epic, story), drift, standing };
}
function checkPlan(input, review) {
  const { story, file } = input;
  if (story.journal) {
    if (story.journal.unplanned) return planNotReadyInTool(story.journal.unplanned);
    return review.openFinding && planNotApprovedInLog(input, review);
  }
  if (!story.isApprovedInOwnFile) {
    return story.plan === "PLAN APPROVED" ? void 0 : planNotApprovedInEpic(input);
  }
  if (review.approval && !review.openFinding) return void 0;
  const [log] = sectionsTitled(file, "Plan Review Log");
  return planNotApprovedInLog(input, review, log?.line);
}
function hasApprovedPlan(loaded, review) {
  return checkPlan(loaded, review) === void 0;
}
function ruleOnTodo(input, dependencies) {
  const started = startedSections(input.file);
  if (started.length > 0) return statusDrift(input, started);
  const unfinished = dependencies.filter(
    ({ stories, offBoard }) => offBoard || stories.some(({ status }) => status !== "DONE")
  );
  if (unfinished.length > 0) return dependencyNotDone(input, unfinished);
  return { decision: "eligible", pass: "claim" };
}
function ruleOnPullRequest(input) {
  const tracking = readPrTracking(input.file);
  const wantsChanges = input.changesRequested || tracking?.status === "changes_requested";
  return wantsChanges ? { decision: "eligible", pass: "resume" } : prNotRequestingChanges(input, tracking);
}
function decide(input) {
  const { epic, story, file, others, standing } = input;
  const dependencies = story.status === "TODO" ? resolveDependencies(epic, story, others) : [];
  const drift = [...storyDrift(story, file), ...dependencyDrift(epic, story, dependencies)];
  const conclude = (ruling) => decisionOf(epic, story, ruling, drift, standing);
  if (story.status === "DONE") return conclude({ decision: "done" });
  if (story.status === void 0) return conclude(unknownStatus(input));
  if (story.status === "BLOCKED") return conclude(storyBlocked(input));
  const review = readPlanReview(file);
  const unapproved = checkPlan(input, review);
  if (unapproved) return conclude(unapproved);
  if (input.planHeldBy) return conclude(planNotAccepted(input, input.planHeldBy));
  drift.push(...planDrift(file, review));
  if (story.status === "TODO") return conclude(ruleOnTodo(input, dependencies));
  if (story.status === "IN PR") return conclude(ruleOnPullRequest(input));
  return conclude({ decision: "eligible", pass: story.status === "IN REVIEW" ? "review" : "resume" });
}

// src/plan/plans.ts
function epicFinder(plans, loaded = []) {
  const found = new Map(loaded.map((epic) => [epic.name, Promise.resolve(epic)]));
  return (name) => {
    const epic = found.get(name) ?? plans.find(name);
    found.set(name, epic);
    return epic;
  };
}

// src/base/short-hash.ts
import { createRequire } from "node:module";
var loadBuiltin = createRequire(import.meta.url);
function shortHash(text, length, encoding = "base64url") {
  const { createHash } = loadBuiltin("node:crypto");
  return createHash("sha256").update(text).digest(encoding).slice(0, length);
}

// src/base/without.ts
function without(items, others, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of others.map(keyOf2)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf2(item);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}

// src/plan/standing/likeness.ts
var TIMES = /\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z| ?UTC|[+-]\d\d:?\d\d)?)?/gi;
function timelessKey(text) {
  return keyOf(text.replace(TIMES, " "));
}
var outcome = (entry) => `${entry.verdict} ${approvesWithEvidence(entry)}`;
var timelessEntry = (entry) => `${outcome(entry)} ${timelessKey(entry.text)}`;
var exactEntry = (entry) => `${outcome(entry)} ${keyOf(entry.text)}`;
var datedOutcome = (entry) => `${outcome(entry)} ${entry.timestamp}`;
var LIKENESSES = [exactEntry, datedOutcome, timelessEntry];
var HALF_PRINT = 6;
function printOf(entry) {
  return shortHash(datedOutcome(entry), HALF_PRINT) + shortHash(timelessEntry(entry), HALF_PRINT);
}
function decisionsIn(entries) {
  return entries.filter(({ statedVerdict }) => statedVerdict !== void 0);
}
function decisionsSince(entries, known) {
  if (known.length === 0) return decisionsIn(entries);
  const likenesses = [
    ({ print }) => print,
    ({ print }) => print.slice(0, HALF_PRINT),
    ({ print }) => print.slice(HALF_PRINT)
  ];
  let fresh = decisionsIn(entries).map((entry) => ({ print: printOf(entry), entry }));
  let gone = known.map((print) => ({ print }));
  for (const likeness of likenesses) [fresh, gone] = [without(fresh, gone, likeness), without(gone, fresh, likeness)];
  return fresh.flatMap(({ entry }) => entry ?? []);
}

// src/plan/standing/standing.ts
function standingOf(reviews, { run, tamperedBy, onRecord }) {
  const later = run?.decisions === null ? [] : decisionsSince(reviews, run?.decisions ?? []);
  const review = newestDecision(later);
  const standing = (name, basis) => ({
    name,
    basis,
    run,
    review,
    tamperedBy,
    onRecord
  });
  if (review && review.verdict !== "approve") return standing("not-approved", "log");
  const hasObjection = later.some(({ verdict }) => verdict !== "approve");
  if (tamperedBy && hasObjection) return standing("not-approved", "tampered");
  if (run?.approved && run.changedSince.length === 0) return standing("approved", "run");
  const logApproves = approvesWithEvidence(review);
  if (logApproves && !tamperedBy) return standing("log-only", "log");
  if (run?.approved) return standing("changed-since", "run");
  if (logApproves) return standing("not-approved", "tampered");
  return standing("not-approved", run ? "run" : "log");
}
var LogOnlyStanding = class {
  constructor(file, onRecord) {
    this.file = file;
    this.onRecord = onRecord;
  }
  file;
  onRecord;
  name = "log-only";
  basis = "log";
  run = void 0;
  tamperedBy = void 0;
  get review() {
    return newestReview(this.file);
  }
};
async function readStanding(story, runs) {
  const evidence = await runs?.(story) ?? {};
  if (evidence.run || evidence.tamperedBy) return standingOf(readLog(story.file, "Review Log"), evidence);
  if (hasPlainWorkApproval(story.file)) return new LogOnlyStanding(story.file, evidence.onRecord);
  const review = newestReview(story.file);
  return standingOf(review ? [review] : [], evidence);
}

// src/base/paths.ts
import { isAbsolute, posix as posix3, relative, resolve, sep } from "node:path";
function outsideRoot(path, source = {}) {
  return inputError({
    code: "PATH_OUTSIDE_ROOT",
    message: `the path ${JSON.stringify(path)} leaves the repository`,
    fix: "Use a relative path that stays inside the repository, also when symbolic links are followed.",
    ...source
  });
}
function joinInside(folder, path, source = {}) {
  const written = path.replaceAll("\\", "/");
  const joined = posix3.join(folder, written);
  const belowFolder = `${joined}/`.startsWith(`${folder}/`) && !joined.slice(folder.length).startsWith("/..");
  const escapes = /^\.\.(\/|$)/.test(joined) && !belowFolder;
  if (escapes || /^(\/|[a-z]:\/)|\0/i.test(written)) throw outsideRoot(path, source);
  return joined.length > 1 && joined.endsWith("/") ? joined.slice(0, -1) : joined;
}
function toRootRelative(root, path) {
  return relative(root, resolve(root, path)).split(sep).join("/") || ".";
}
function isWithin(folder, path) {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

// src/markdown/conflict-markers.ts
var MARKER = /^(?:<{7}|>{7})(?: |$)/;
function mergeConflict(file, line) {
  return inputError({
    code: "MERGE_CONFLICT",
    message: "the file has merge-conflict markers",
    fix: "Finish the merge: keep the right lines, and delete the <<<<<<<, ======= and >>>>>>> lines.",
    file,
    line
  });
}
function refuseConflictMarkers(document) {
  const index = document.visible.findIndex((line) => (line[0] === "<" || line[0] === ">") && MARKER.test(line));
  if (index >= 0) throw mergeConflict(document.path, index + 1);
}

// src/plan/story-file/story-file.ts
function headerFrom(fields) {
  const field = (name) => {
    const found = fields.find(({ key }) => key === name);
    return found && { text: plainValue(found.value), line: found.line };
  };
  return { status: field("status"), plan: field("plan") };
}
function parseStoryFile(content, path) {
  const document = parseMarkdown(content, path);
  refuseConflictMarkers(document);
  const header = headerFrom(readFields(document, headerOf(document)));
  const title = document.sections.find(({ level }) => level === 1)?.title;
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return { path, title, header, document, bytes };
}
function storyFileNotFound(epic, story) {
  const named = story.path ? `${story.path}, which does not exist` : "no file";
  return unresolved({
    code: "STORY_FILE_NOT_FOUND",
    message: `step ${story.step} names ${named}`,
    fix: epic.wording.missingFileFix(story),
    ...placeOfStory(epic, story)
  });
}
async function loadStoryFile(files, epic, story, parse = parseStoryFile) {
  if (story.journal) return story.journal.file();
  if (story.spec && !story.path) throw outsideRoot(story.spec, placeOfStory(epic, story));
  if (!story.path) throw storyFileNotFound(epic, story);
  const bytes = await files.read(story.path);
  if (bytes) return parse(bytes, story.path);
  const macPath = story.path.normalize("NFD");
  const macBytes = macPath === story.path ? void 0 : await files.read(macPath);
  if (macBytes) return parse(macBytes, macPath);
  throw storyFileNotFound(epic, story);
}

// src/plan/story-file/skimmed-story.ts
function skimHeader(skim) {
  const to = skim.headings.find(({ level }) => level > 1)?.at ?? skim.text.length;
  const mayHaveFields = skim.text.lastIndexOf(":", to) >= 0;
  return headerFrom(mayHaveFields ? readFields(parseSpan(skim, { from: 0, to })) : []);
}
var SkimmedStory = class {
  constructor(bytes, skim) {
    this.bytes = bytes;
    this.skim = skim;
    this.path = skim.path;
    this.title = skim.headings.find(({ level }) => level === 1)?.title;
    this.header = skimHeader(skim);
  }
  bytes;
  skim;
  path;
  title;
  header;
  parsed;
  get document() {
    this.parsed ??= parseMarkdown(this.bytes, this.path);
    return this.parsed;
  }
};
function skimStoryFile(bytes, path) {
  const skim = skimMarkdown(decode(bytes, path).text, path);
  return skim ? new SkimmedStory(bytes, skim) : parseStoryFile(bytes, path);
}

// src/plan/gate/gate.ts
async function standingIfReviewed(loaded, runs) {
  return awaitsAcceptance(loaded.story.status) ? readStanding(loaded, runs) : void 0;
}
async function gateInEpic(plans, epic, story, {
  find = epicFinder(plans),
  skills = skillFinder(plans.files),
  changesRequested,
  runs,
  decisionOnly
} = {}) {
  const file = await loadStoryFile(plans.files, epic, story, decisionOnly ? skimStoryFile : parseStoryFile);
  const others = /* @__PURE__ */ new Map();
  if (story.status === "TODO") {
    for (const name of epicsNeeded(epic, story)) others.set(name, await find(name));
  }
  const standing = await standingIfReviewed({ epic, story, file }, runs);
  const planHeldBy = story.status === "DONE" ? void 0 : await plans.planHeldBy?.({ epic, story, file });
  const { result, next, place, drift } = decide({ epic, story, file, others, changesRequested, standing, planHeldBy });
  const skill = SKILL_FOR_ACTION[next.kind];
  if (skill && await skills(skill)) result.nextAction = wordForTerminal(next, skill);
  return { result, next, place, drift, standing, epic, story, file, others };
}
async function loadStory(plans, request) {
  const epic = await plans.load(request.epic, request);
  const story = resolveStory(epic, request.story);
  return { epic, story, file: await loadStoryFile(plans.files, epic, story) };
}
async function gateStory(plans, request) {
  const epic = await plans.load(request.epic, request);
  return gateInEpic(plans, epic, resolveStory(epic, request.story), request);
}

// src/plan/graph/cycles.ts
function findCycles(nodes, edgesOf) {
  const cycles = [];
  const seen = /* @__PURE__ */ new Set();
  const path = [];
  const depthOnPath = /* @__PURE__ */ new Map();
  let firstFreeDepth = 0;
  const enter = (node) => {
    seen.add(node);
    depthOnPath.set(node, path.length);
    path.push({ node, edges: edgesOf(node).values() });
  };
  for (const root of nodes) {
    if (!seen.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.edges.next();
      if (next.done) {
        depthOnPath.delete(top.node);
        path.pop();
        firstFreeDepth = Math.min(firstFreeDepth, path.length);
        continue;
      }
      const depth = depthOnPath.get(next.value);
      const closesNewCycle = depth !== void 0 && depth >= firstFreeDepth;
      if (closesNewCycle) {
        cycles.push(path.slice(depth).map(({ node }) => node));
        firstFreeDepth = path.length;
      } else if (!seen.has(next.value)) {
        enter(next.value);
      }
    }
  }
  return cycles;
}
function cycleProblems(epics, others) {
  const epicOf = /* @__PURE__ */ new Map();
  for (const epic of /* @__PURE__ */ new Set([...epics, ...others.values()])) {
    if (!epic) continue;
    for (const story of epic.stories) epicOf.set(story, epic);
  }
  const waitsFor = (story) => {
    const epic = epicOf.get(story);
    return epic ? resolveDependencies(epic, story, others).flatMap(linkedStories) : [];
  };
  const problemOf = (cycle) => {
    const [first] = cycle;
    const home = first && epicOf.get(first);
    if (!home) return [];
    const nameOf = (story) => {
      const epic = epicOf.get(story);
      return epic === home ? story.step : `${epic?.name} ${story.step}`;
    };
    return {
      severity: "error",
      code: "DEPENDENCY_CYCLE",
      message: `These steps wait for each other: ${listed([...cycle, first], nameOf, " \u2192 ")}`,
      fix: `Remove one of them from a ${home.wording.dependsField}.`,
      file: home.path,
      line: first.line
    };
  };
  const stories = epics.flatMap((epic) => epic.stories);
  return findCycles(stories, waitsFor).flatMap(problemOf);
}

// src/plan/graph/reachable-epics.ts
async function reachableEpics(epics, find) {
  const others = /* @__PURE__ */ new Map();
  const queue = new Set(epics);
  for (const epic of queue) {
    for (const name of epic.stories.flatMap((story) => epicsNeeded(epic, story))) {
      if (others.has(name)) continue;
      const other = await unlessBroken(() => find(name), void 0);
      others.set(name, other);
      if (other) queue.add(other);
    }
  }
  return others;
}

// src/plan/problem.ts
var UNREAD_DEPENDENCIES = "UNREAD_DEPENDENCIES";
function problemOfError(error, fallback) {
  const { code, fix } = error;
  const message = error.message.charAt(0).toUpperCase() + error.message.slice(1);
  const { file, line } = error.file ? { file: error.file, line: error.line } : fallback;
  return { severity: "error", code, message, fix, file, line };
}
function problemOfDrift(drift) {
  return { severity: "drift", code: "DRIFT", fix: void 0, ...drift };
}
var MOST_PROBLEMS = 100;

// src/plan/status-board/status-board.ts
var READS_AT_ONCE = 8;
function rejectedFor(error, epic, story) {
  const place = placeOfStory(epic, story);
  const advice = formatError(error).replace("\n", ". ");
  const decision = decisionOf(epic, story, { decision: "rejected", reason: error.code, remedy: "edit", advice, place });
  const isReported = error.code === "AMBIGUOUS_STORY";
  return { decision, problems: isReported ? [] : [problemOfError(error, place)] };
}
async function judgeStory(plans, epic, story, options) {
  try {
    const decision = await gateInEpic(plans, epic, story, options);
    const namesakes = storiesWithStep(epic, story.step);
    if (decision.result.decision === "eligible" && namesakes.length > 1) {
      throw ambiguousStory(epic, story.step, namesakes);
    }
    return { decision, problems: decision.drift.map(problemOfDrift) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return rejectedFor(error, epic, story);
  }
}
function distinctInOrder(problems) {
  const distinct = new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem]));
  return [...distinct.values()].sort((a, b) => byteOrder(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
}
async function loadBoard(plans, name, options = {}) {
  if (name !== void 0) return boardOfEpics(plans, { epics: [await plans.load(name, options)], broken: [] }, options);
  const loaded = await plans.loadAll();
  const { epics, problems } = await boardOfEpics(plans, loaded, options);
  const leftBehind = await loaded.leftBehind?.() ?? [];
  return { epics, problems: leftBehind.length > 0 ? distinctInOrder([...problems, ...leftBehind]) : problems };
}
async function boardOfEpics(plans, { epics, broken }, { runs, find = epicFinder(plans, epics) } = {}) {
  const others = await reachableEpics(epics, find);
  const unreadable2 = broken.map(({ error, path }) => problemOfError(error, { file: path }));
  const problems = [unreadable2, cycleProblems(epics, others)];
  const options = { find, runs, skills: skillFinder(plans.files), decisionOnly: true };
  const boardStory = async (epic, story) => {
    const judged = await judgeStory(plans, epic, story, options);
    const dependencies = resolveDependencies(epic, story, others);
    problems.push(judged.problems, dependencyDrift(epic, story, dependencies).map(problemOfDrift));
    const { result, next, place, standing } = judged.decision;
    return { story, result, next, place, standing, dependencies };
  };
  const boards = [];
  for (const epic of epics) {
    problems.push(epic.problems());
    const stories = await mapAtMost(READS_AT_ONCE, epic.stories, (story) => boardStory(epic, story));
    boards.push({ epic, stories, done: countDone(epic) });
  }
  return { epics: boards, problems: distinctInOrder(problems.flat()) };
}
function boardResults({ epics }) {
  return epics.flatMap(({ stories }) => stories.map(({ result }) => result));
}
function isReady({ result, inFlight }) {
  return result.decision === "eligible" && !inFlight;
}
function readyOnly(board) {
  const epics = board.epics.map((epic) => ({ ...epic, stories: epic.stories.filter(isReady) }));
  return { ...board, epics };
}

// src/git/run-git.ts
import { spawn } from "node:child_process";
var NO_HOOKS = ["-c", "core.hooksPath=/dev/null"];
function tryGit(cwd, args, options = {}) {
  return new Promise((resolve4, reject) => {
    const env = { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C", ...options.env };
    const child = spawn("git", ["-C", cwd, ...args], { env });
    const stdout = [];
    const stderr = [];
    let room = options.maxBytes ?? Number.POSITIVE_INFINITY;
    child.stdout.on("data", (chunk) => {
      room -= chunk.length;
      if (room < 0) child.kill();
      else stdout.push(chunk);
    });
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.stdin.on("error", () => {
    });
    child.stdin.end(options.input);
    child.on("error", (cause) => {
      const fix = "Install git, and put it on PATH.";
      reject(new EpicycleError({ code: "GIT_FAILED", exitCode: EXIT.io, message: "git did not start", fix, cause }));
    });
    child.on("close", (code) => {
      const exitCode = room < 0 || code === null ? 128 : code;
      resolve4({ exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
  });
}
async function gitBytes(cwd, args, options) {
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options);
  if (exitCode === 0) return stdout;
  const command = args.filter((arg, index) => arg !== "-c" && args[index - 1] !== "-c").join(" ");
  const isDiskFull = /No space left on device|Disk quota exceeded|Out of diskspace/.test(stderr);
  throw new EpicycleError({
    code: "GIT_FAILED",
    exitCode: EXIT.io,
    message: `\`git ${command}\` exited with ${exitCode}: ${stderr.trim()}`,
    fix: isDiskFull ? "The disk is full. Free some space, then run the command again." : `Check that ${cwd} is a sound git repository that this user can write to.`
  });
}
async function git(cwd, args, options) {
  return (await gitBytes(cwd, args, options)).toString().replace(/\n$/, "");
}
async function askGit(cwd, args, options) {
  const { exitCode, stdout } = await tryGit(cwd, args, options);
  return exitCode === 0 && stdout.toString().replace(/\n$/, "") || void 0;
}

// src/base/files.ts
async function readText(files, path) {
  const bytes = await files.read(path);
  return bytes && decode(bytes, path).text;
}
async function filesBelow(files, path, levels = 12) {
  if (await files.kind(path) === "file") return [path];
  const found = [];
  for (const { name, kind } of await files.list(path)) {
    if (kind === "file") found.push(`${path}/${name}`);
    else if (levels > 1) found.push(...await filesBelow(files, `${path}/${name}`, levels - 1));
  }
  return found;
}
function withEdits(base, edits) {
  const edited = new Map(edits.map(({ path, bytes }) => [path, bytes]));
  const added = (folder) => {
    const prefix = folder === "." ? "" : `${folder}/`;
    return [...edited.keys()].filter((path) => path.startsWith(prefix)).map((path) => {
      const [name = "", ...below] = path.slice(prefix.length).split("/");
      return { name, kind: below.length > 0 ? "directory" : "file" };
    });
  };
  return {
    read: async (path) => edited.get(path) ?? base.read(path),
    async list(path) {
      const entries = new Map([...await base.list(path), ...added(path)].map((entry) => [entry.name, entry]));
      return [...entries.values()].sort((a, b) => byteOrder(a.name, b.name));
    },
    async kind(path) {
      if (edited.has(path)) return "file";
      return added(path).length > 0 ? "directory" : base.kind(path);
    }
  };
}
var NO_FILES = { read: async () => void 0, list: async () => [], kind: async () => void 0 };
function memoryFiles(contents) {
  const edits = Object.entries(contents).map(([path, content]) => ({
    path,
    bytes: typeof content === "string" ? Buffer.from(content) : content
  }));
  return withEdits(NO_FILES, edits);
}

// src/base/config.ts
var CONFIG_PATH = ".github/epicycle.yml";
function withDefaults(file = {}) {
  return {
    "epics-dir": "ai/epics",
    "out-dir": "ai/memory",
    "trackers-dir": "agent_coordination/epics",
    "close-on-merge": false,
    "fail-on-reject": false,
    "require-approval": false,
    ...file,
    memory: { "adr-dirs": [], headings: {}, labels: {}, exempt: [], ...file.memory },
    converge: {
      "max-cycles": 5,
      "pass-timeout": "30m",
      timeout: "3h",
      retries: 3,
      "retry-delay": "3s",
      "wait-for-limit": false,
      "require-review": false,
      "dry-run": false,
      "board-limit": 60,
      instructions: {},
      workflow: "epicycle-converge.yml",
      "max-parallel": 3,
      "live-reviews": false,
      ...file.converge
    },
    run: { copy: [], "no-verify": false, timeout: "12h", ...file.run }
  };
}
async function loadConfig(files) {
  for (const path of [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, "yaml")]) {
    const text = await readText(files, path);
    if (text === void 0) continue;
    const { parseConfigFile } = await import("./base.config-file.mjs");
    return withDefaults(parseConfigFile(text, path));
  }
  return withDefaults();
}

// src/base/disk-files.ts
import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve as resolve2, sep as sep2 } from "node:path";
var ABSENT = /* @__PURE__ */ new Set(["ENOENT", "ENOTDIR", "ENAMETOOLONG"]);
var NO_THROW = { throwIfNoEntry: false };
function unlessAbsent(path, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.has(errnoOf(error) ?? "")) return void 0;
    throw asEpicycleError(error, path);
  }
}
function followLinks(absolute, path) {
  const real = unlessAbsent(path, () => realpathSync.native(absolute));
  if (real || dirname(absolute) === absolute) return real ?? absolute;
  const place = join(followLinks(dirname(absolute), path), basename(absolute));
  const target = unlessAbsent(
    path,
    () => lstatSync(place, NO_THROW)?.isSymbolicLink() ? readlinkSync(place) : void 0
  );
  return target === void 0 ? place : followLinks(resolve2(dirname(place), target), path);
}
function kindOf(stats) {
  if (stats?.isDirectory()) return "directory";
  return stats?.isFile() ? "file" : void 0;
}
function diskFiles(root, allowed = []) {
  const bounds = [".", ...allowed].map((path) => followLinks(resolve2(root, path), path));
  const locate = (path) => {
    const place = followLinks(resolve2(root, path), path);
    if (!bounds.some((bound) => place.startsWith(bound + sep2) || isWithin(bound, place))) throw outsideRoot(path);
    return place;
  };
  const stat = (path, place) => unlessAbsent(path, () => statSync(place, NO_THROW));
  return {
    root: resolve2(root),
    locate,
    kind: async (path) => kindOf(stat(path, locate(path))),
    async read(path) {
      const place = locate(path);
      const stats = stat(path, place);
      if (!stats?.isFile()) return void 0;
      if (stats.size > MAX_FILE_BYTES) throw fileTooLarge(path, stats.size);
      return unlessAbsent(path, () => readFileSync(place));
    },
    async list(path) {
      const place = locate(path);
      const entries = [];
      for (const entry of unlessAbsent(path, () => readdirSync(place, { withFileTypes: true })) ?? []) {
        const kind = kindOf(entry.isSymbolicLink() ? linkTarget(join(place, entry.name)) : entry);
        if (kind) entries.push({ name: entry.name, kind });
      }
      return entries.sort((a, b) => byteOrder(a.name, b.name));
    }
  };
}
function linkTarget(link) {
  try {
    return statSync(link);
  } catch {
    return void 0;
  }
}

// src/base/once.ts
function once(load) {
  let result;
  return () => {
    result ??= load();
    return result;
  };
}

// src/engine/records/holds-folder.ts
import { existsSync, readFileSync as readFileSync2, realpathSync as realpathSync2, statSync as statSync2 } from "node:fs";
import { dirname as dirname2, isAbsolute as isAbsolute2, join as join2, resolve as resolve3 } from "node:path";

// src/process/environment.ts
import { homedir } from "node:os";
var GITHUB_CREDENTIALS = [
  "GITHUB_TOKEN",
  "GH_TOKEN",
  "GH_ENTERPRISE_TOKEN",
  "GITHUB_ENTERPRISE_TOKEN",
  "GITHUB_PAT",
  "GITHUB_PERSONAL_ACCESS_TOKEN"
];
var RUNNER_COMMAND_FILES = ["GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];
var PASS_VARIABLES = [
  "EPICYCLE_PASS",
  "EPICYCLE_SESSION_ID",
  "EPICYCLE_ANSWER",
  "EPICYCLE_MODEL",
  "EPICYCLE_EPIC",
  "EPICYCLE_STORY",
  "EPICYCLE_STORY_FILE"
];
var WITHHELD_NAMES = /* @__PURE__ */ new Set([...GITHUB_CREDENTIALS, ...RUNNER_COMMAND_FILES, ...PASS_VARIABLES]);
var WITHHELD_PREFIXES = ["INPUT_", "ACTIONS_"];
function scrubEnvironment(env) {
  const kept = Object.entries(env).filter((entry) => {
    const name = entry[0].toUpperCase();
    return entry[1] !== void 0 && !WITHHELD_NAMES.has(name) && !WITHHELD_PREFIXES.some((p) => name.startsWith(p));
  });
  return Object.fromEntries(kept);
}
function homeFolder(env) {
  return env.HOME || env.USERPROFILE || homedir();
}

// src/engine/records/holds-folder.ts
function userStateFolder(env) {
  const chosen = [env.XDG_STATE_HOME, env.LOCALAPPDATA].find((folder) => folder && isAbsolute2(folder));
  return join2(chosen ?? join2(homeFolder(env), ".local/state"), "epicycle");
}
function commonDirOf(top) {
  const entry = join2(top, ".git");
  const stats = statSync2(entry, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats && entry;
  const gitDir = resolve3(
    top,
    readFileSync2(entry, "utf8").replace(/^gitdir: /, "").trim()
  );
  const pointer = join2(gitDir, "commondir");
  return existsSync(pointer) ? resolve3(gitDir, readFileSync2(pointer, "utf8").trim()) : gitDir;
}
function findHoldsFolder(givenRoot, env) {
  const root = realpathSync2.native(givenRoot);
  for (let top = root; ; top = dirname2(top)) {
    const commonDir = commonDirOf(top);
    if (commonDir) return { folder: join2(commonDir, "epicycle/plan-holds"), project: toRootRelative(top, root) };
    if (dirname2(top) === top) return { folder: join2(userStateFolder(env), "plan-holds"), project: root };
  }
}

// src/layouts/table.ts
var TOOL_LAYOUTS = [
  {
    name: "openspec",
    tool: "OpenSpec",
    where: "openspec/changes/",
    sharedFile: /^openspec\/changes\/.+\/tasks\.md$/,
    planCommand: "`/opsx:propose`",
    setUpAt: ["openspec/changes", "openspec/specs", "openspec/config.yaml", "openspec/project.md"],
    loadFormat: async () => (await import("./layouts.openspec.format.mjs")).openSpecFormat,
    load: async () => (await import("./layouts.openspec.openspec.mjs")).readOpenSpec
  },
  {
    name: "spec-kit",
    tool: "spec-kit",
    where: "specs/",
    sharedFile: /(?:^|\/)specs\/[^/]+\/tasks\.md$/,
    planCommand: "`/speckit.specify`, `/speckit.plan` and `/speckit.tasks`",
    setUpAt: [".specify"],
    load: async () => (await import("./layouts.spec-kit.spec-kit.mjs")).readSpecKit
  },
  {
    name: "kiro",
    tool: "Kiro",
    where: ".kiro/specs/",
    sharedFile: /^[^/]+\/specs\/[^/]+\/tasks\.md$/,
    planCommand: "a new spec in Kiro, or cc-sdd's `/kiro:spec-init`",
    setUpAt: [".kiro/specs"],
    load: async () => (await import("./layouts.kiro.kiro.mjs")).readKiro
  },
  {
    name: "bmad",
    tool: "BMAD",
    where: "_bmad-output/",
    sharedFile: /sprint[-_]status[^/]*\.ya?ml$/i,
    planCommand: "BMAD's create-epics-and-stories workflow",
    setUpAt: ["_bmad"],
    load: async () => (await import("./layouts.bmad.bmad.mjs")).readBmad
  },
  {
    name: "backlog",
    tool: "Backlog.md",
    where: "backlog/",
    dependsField: "`dependencies`",
    planCommand: "`backlog task create`",
    setUpAt: ["backlog/config.yml"],
    load: async () => (await import("./layouts.backlog.backlog.mjs")).readBacklog
  }
];

// src/markdown/tables.ts
function cellsAt(document, line) {
  const text = document.visible[line - 1] ?? "";
  const bare = document.depths[line - 1] ? text.replace(/^[ \t>]*(?:(?:[-+*]|\d{1,9}[.)]) +)?/, "") : text;
  return splitRow(bare).map((cell) => cell.text);
}
function readTables(document, range = document, keepsRow = () => true) {
  const { kinds, depths, itemDepths, visible } = document;
  const tables = [];
  for (let line = range.start + 1; line < range.end; line++) {
    if (kinds[line - 1] !== LineKind.tableDelimiter) continue;
    const titles = cellsAt(document, line - 1);
    const table = { line: line - 1, columns: titles.map(keyOf), titles, rows: [] };
    for (let next = line + 1; next < range.end; next++) {
      if (kinds[next - 1] === LineKind.comment) continue;
      const isRow = kinds[next - 1] === LineKind.text && depths[next - 1] === depths[line - 1] && !itemDepths[next - 1];
      if (!isRow || kinds[next] === LineKind.tableDelimiter) break;
      if (!visible[next - 1]?.includes("|")) continue;
      const row = { line: next, cells: cellsAt(document, next) };
      if (keepsRow(row, table)) table.rows.push(row);
    }
    tables.push(table);
  }
  return tables;
}

// src/layouts/tracker/stray-rows.ts
function strayRowLines({ document, stories }) {
  const storyLines = new Set(stories.map(({ line }) => line));
  const rowLike = [];
  for (const [index, text] of document.visible.entries()) {
    if (storyLines.has(index + 1) || !text.includes("|") || !/\.md\b/i.test(text)) continue;
    const cells = splitRow(text);
    if (cells.length >= 3 && cells.some((cell) => readStatus(cell.text))) rowLike.push(index + 1);
  }
  if (rowLike.length === 0) return [];
  const inTables = new Set(
    readTables(document).flatMap((table) => [table.line, ...table.rows.map(({ line }) => line)])
  );
  return rowLike.filter((line) => !inTables.has(line));
}

// src/layouts/tracker/unread-columns.ts
var import_fastest_levenshtein2 = __toESM(require_mod(), 1);

// src/layouts/tracker/cells.ts
import { posix as posix4 } from "node:path";

// src/base/url-path.ts
function urlPath(name) {
  return encodeURIComponent(name).replaceAll("%2F", "/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function decodeUrlPath(target) {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}

// src/layouts/tracker/cells.ts
var LINK = /\[([^[\]]*)\]\((?:<([^<>]*)>|((?:[^()]|\([^()]*\)){0,1000}))\)/;
var LINKS = new RegExp(LINK, "g");
var NOTHING = /* @__PURE__ */ new Set(["", "none", "n a", "nenhum", "nenhuma"]);
function plainCell(cell) {
  return plainValue(cell.replace(LINKS, "$1"));
}
function linkTarget2(destination) {
  const path = destination.trim().split(/ ["']|#/, 1)[0] ?? "";
  return decodeUrlPath(path);
}
var WIKI_LINK = /\[\[([^[\]|#\\]{1,500})[^[\]]{0,500}\]\]/;
var MISTAKEN_SITE = /^https?:\/\/([^/]+\.md)\/?$/i;
function writtenPath(cell) {
  const note = WIKI_LINK.exec(cell)?.[1]?.trim();
  if (note) return /\.md$/i.test(note) ? note : `${note}.md`;
  const link = LINK.exec(cell);
  if (!link) return /`([^`]+)`/.exec(cell)?.[1] ?? cell;
  const target = linkTarget2(link[2] ?? link[3] ?? "");
  return MISTAKEN_SITE.test(target) && /\.md$/i.test(plainCell(link[1] ?? "")) ? plainCell(cell) : target.replace(MISTAKEN_SITE, "$1");
}
var PLAIN_SPEC = /^(?:([\w-]+\.md)|\[[\w .-]*\]\(([\w-]+\.md)\))$/;
function readSpecCell(cell, folder) {
  const plain = PLAIN_SPEC.exec(cell);
  if (plain) return plain[1] ?? plain[2] ?? "";
  const bare = plainValue(writtenPath(cell)).replace(/\\(?=_)|(?<=\w)\\(?=-\w|\.md)/g, "").replaceAll("\\", "/");
  const path = /^.*?\.md(?= )/i.exec(bare)?.[0] ?? bare;
  if (NOTHING.has(keyOf(path))) return "";
  const inFolder = `/${path}`.lastIndexOf(`/${folder}/`);
  const isFromTop = inFolder >= 0 && !path.startsWith(".") && !path.includes("://");
  return posix4.normalize(isFromTop ? path.slice(inFolder + folder.length + 1) : path);
}

// src/layouts/tracker/depends-words.ts
function listOf(...lines) {
  return lines.flatMap((line) => line.split(", "));
}
var DEPENDS_TITLES = listOf(
  "depends, depends on, dependencies, dependency, depends upon, depend, depend on, dependson, dependent on, deps, dep",
  "blocked by, blockers, prerequisites, prerequisite, prereqs, prereq, pre-reqs, pre-requisites",
  "predecessors, predecessor, requires, needs, after, waits for, waits on, waiting on, builds on",
  "depende, depende de, depend\xEAncias, depend\xEAncia, pr\xE9-requisitos, prerrequisitos, requisitos previos",
  "bloqueado por, bloqueada por, requer, requiere",
  "d\xE9pend de, d\xE9pendances, d\xE9pendance, pr\xE9requis, bloqu\xE9 par",
  "abh\xE4ngig von, abh\xE4ngigkeiten, abh\xE4ngigkeit, h\xE4ngt ab von, voraussetzungen, blockiert durch",
  "dipende da, dipendenze, prerequisiti",
  "afhankelijk van, afhankelijkheden, zale\u017Cy od, zale\u017Cno\u015Bci, ba\u011F\u0131ml\u0131l\u0131klar",
  "\u0437\u0430\u0432\u0438\u0441\u0438\u0442 \u043E\u0442, \u0437\u0430\u0432\u0438\u0441\u0438\u043C\u043E\u0441\u0442\u0438, \u0437\u0430\u043B\u0435\u0436\u0438\u0442\u044C \u0432\u0456\u0434, \u0437\u0430\u043B\u0435\u0436\u043D\u043E\u0441\u0442\u0456",
  "\u4F9D\u8D56, \u4F9D\u8D56\u9879, \u4F9D\u8D56\u4E8E, \u4F9D\u8CF4, \u524D\u7F6E, \u524D\u7F6E\u6761\u4EF6, \u4F9D\u5B58, \u4F9D\u5B58\u95A2\u4FC2, \u4F9D\u5B58\u5148, \u524D\u63D0, \uC758\uC874, \uC758\uC874\uC131, \uC120\uD589, \uC120\uD589 \uC791\uC5C5"
).map(keyOf);
var OTHER_TITLES = new Set(
  listOf(
    "blocks, unblocks, enables, next, related, parent, replaces, bloqueia, bloquea",
    "priority, points, story points, estimate, size, effort, days, hours, order, wave, phase, sprint, milestone",
    "pr, issue, cycles, reviews, attempts, version"
  ).map(keyOf)
);
var NOTHING2 = new Set(
  listOf(
    ", none, n/a, na, no, nothing, nil, no deps, no dependencies",
    "nenhum, nenhuma, nada, ninguno, ninguna, aucun, aucune, kein, keine, nessuno, nessuna, geen, brak, yok",
    "\u043D\u0435\u0442, \u043D\u0435\u043C\u0430\u0454, \u65E0, \u7121, \u306A\u3057, \uC5C6\uC74C"
  ).map(keyOf)
);
var PREFIXES = listOf(
  "depends on, blocked by, after, needs, requires, both, ap\xF3s, depois de, despu\xE9s de, apr\xE8s, nach",
  "steps, step, stories, story, tasks, task, rows, row",
  "passos, passo, pasos, paso, etapas, etapa, hist\xF3rias, hist\xF3ria, historias, historia, \xE9tapes, \xE9tape",
  "schritte, schritt, passi, stappen, stap, \u0448\u0430\u0433\u0438, \u0448\u0430\u0433, \u6B65\u9AA4, \u30B9\u30C6\u30C3\u30D7, \uB2E8\uACC4"
);
var AND_WORDS = listOf("and, plus, then, e, y, et, und, en, oraz, ve, \u0438, \u0442\u0430");
var RANGE_WORDS = listOf("to, through, thru, until, a, at\xE9, al, hasta, \xE0, bis, tot, \u0434\u043E");

// src/layouts/tracker/depends.ts
var STEP = String.raw`#?(?:[a-z]{1,10}[-_]?)?\d{1,9}(?:\.\d{1,9}){0,3}[a-z]?`;
var BARE_STEP = String.raw`#?\d{1,9}(?:\.\d{1,9}){0,3}[a-z]?`;
var BARE_RUN = `${BARE_STEP}(?:[-\u2013\u2014]${BARE_STEP})?`;
var PREFIX = `(?:(?:${PREFIXES.join("|")})(?: |: ?|(?=#?\\d))){1,3}`;
var SEPARATOR = /[,;、，；•·|→⇒和]|->|<br ?\/?>/i;
var AND = new RegExp(`,? (?:${AND_WORDS.join("|")}|[&+/]) `, "gi");
var JOINED_STEPS = /(?<=\d[a-z]?)[&+](?=#?\d)/gi;
var DECORATION2 = /~~[^~]*~~|[\p{Extended_Pictographic}✓]|\uFE0F/gu;
var REMARK = /[(（][^()（）]*[)）]/g;
var LEADING_PREFIX = new RegExp(`^${PREFIX}`, "i");
var RANGE_SIGN2 = `(?: ?(?:[-\u2013\u2014~\uFF5E\u2026]|\\.{2,3}) ?| (?:${RANGE_WORDS.join("|")}) )`;
var RANGE = new RegExp(`^(${STEP})${RANGE_SIGN2}(?:${PREFIX})?(${STEP})$`, "i");
var SPACED_STEPS = new RegExp(`^${BARE_RUN}(?: ${BARE_RUN})+$`, "i");
var SPACED_ALIKE = /^([a-z]{1,10}-?)\d{1,9}[a-z]?(?: \1\d{1,9}[a-z]?)+$/i;
var SLASHED_STEPS = /^\d{1,2}[a-z]?(?:\/\d{1,2}[a-z]?)+$/i;
var TITLED_STEP = new RegExp(`^(${BARE_STEP})(?::| [-\u2013\u2014]) \\D+$`, "i");
var ONLY_NUMBERS = /^\d{1,9}(?:, \d{1,9}){0,99}$/;
var OF_EPIC = /^([^\s/:#]+)(?: |[/:] ?|(?=#))(.+)$/;
function stepsIn(item) {
  const text = item.replace(LEADING_PREFIX, "");
  const withoutSign = (step) => step.replace(/^#/, "");
  const [, first, last] = RANGE.exec(text) ?? [];
  if (first && last) return [/^[\w.-]+$/.test(text) ? text : `${withoutSign(first)}..${withoutSign(last)}`];
  const isList = [SPACED_STEPS, SPACED_ALIKE, SLASHED_STEPS].some((form) => form.test(text));
  if (isList) return text.split(/[ /]/).map(withoutSign);
  const titled = TITLED_STEP.exec(text)?.[1];
  if (titled) return [withoutSign(titled)];
  return /[ /:]|.#/.test(text) ? void 0 : [withoutSign(text)];
}
function readItem(text) {
  const item = text.replace(/(?<!\.)\.$/, "");
  const own = stepsIn(item);
  if (own) return own.map((step) => ({ text: own.length > 1 ? step : text, epic: void 0, step }));
  const [, epic, rest = ""] = OF_EPIC.exec(item.replace(LEADING_PREFIX, "").replace(/^epic (?=\S+ )/i, "")) ?? [];
  const steps = epic === void 0 ? void 0 : stepsIn(rest);
  if (!steps) return [{ text, epic: void 0, step: item }];
  return steps.map((step) => ({ text: steps.length > 1 ? `${epic} ${step}` : text, epic, step }));
}
function itemsOf(text) {
  return text.replace(AND, ",").replace(JOINED_STEPS, ",").split(SEPARATOR).map((item) => item.trim().replace(/ {2,}/g, " ")).filter((item) => !NOTHING2.has(keyOf(item)));
}
function readDepends(cell) {
  if (ONLY_NUMBERS.test(cell)) return cell.split(", ").map((step) => ({ text: step, epic: void 0, step }));
  if (NOTHING2.has(keyOf(cell))) return [];
  const text = plainCell(cell).replace(DECORATION2, "");
  const list = /^[([][^()[\]]*[)\]]$/.test(text.trim()) ? text.trim().slice(1, -1) : text.replace(REMARK, "");
  return itemsOf(list).flatMap(readItem);
}

// src/layouts/tracker/unread-columns.ts
function isLikeDependsTitle(title) {
  if (DEPENDS_TITLES.includes(title)) return true;
  return title.length < 30 && DEPENDS_TITLES.some((known) => known.length > 6 && (0, import_fastest_levenshtein2.distance)(known, title) <= 2);
}
function holdsSteps(rows, place, steps) {
  let filled = 0;
  for (const row of rows) {
    const cell = row.cells[place] ?? "";
    if (cell.length > 200) return false;
    const named = readDepends(cell);
    if (named.some(({ step }) => step === row.step || !steps.has(step))) return false;
    if (named.length > 0) filled++;
  }
  return filled > 0 && filled < rows.length;
}
function unreadTitles(table, rows, steps) {
  const readPlaces = new Set(table.columns.values());
  return table.titles.filter((title, place) => {
    if (readPlaces.has(place) || OTHER_TITLES.has(title)) return false;
    if (table.columns.has("depends")) return DEPENDS_TITLES.includes(title) && holdsSteps(rows, place, steps);
    return isLikeDependsTitle(title) || holdsSteps(rows, place, steps);
  });
}
function unreadColumnProblems({ stories, path }) {
  const steps = new Set(stories.map(({ step }) => step));
  return [...groupBy(stories, ({ table }) => table)].flatMap(
    ([table, rows]) => unreadTitles(table, rows, steps).map((title) => ({
      severity: "drift",
      code: UNREAD_DEPENDENCIES,
      message: `The column "${title}" seems to list dependencies, but is not read, so it holds no story back`,
      fix: "List what each story waits for in one column with the title Depends.",
      file: path,
      line: table.line
    }))
  );
}

// src/layouts/tracker/problems.ts
function checkRow(tracker, row, report) {
  const { step, spec, cells, table, written } = row;
  const hasExtraCells = cells.slice(table.titles.length).some(Boolean);
  if (hasExtraCells) {
    const message = `Step ${step} has ${cells.length} cells in a table of ${table.titles.length} columns`;
    report("TOO_MANY_CELLS", message, "Write a pipe inside a cell as `\\|`, also between backticks.");
  }
  if (step === "") report("MISSING_STEP", "The row has no Step", "Give it a Step that no other row has.");
  const [firstWithStep = row] = storiesWithStep(tracker, step);
  if (firstWithStep !== row) {
    report("DUPLICATE_STEP", `Step ${step} is also on line ${firstWithStep.line}`, "Give each row its own Step.");
  }
  const [firstWithSpec = row] = storiesWithSpec(tracker, spec);
  if (firstWithSpec !== row) {
    const message = `${spec} is also the Spec on line ${firstWithSpec.line}`;
    report("DUPLICATE_SPEC", message, "Give each row its own story file.");
  }
  if (!row.status) {
    report("UNKNOWN_STATUS", `Step ${step} has the Status "${written.status}"`, `Use one of ${STATUSES.join(", ")}.`);
  }
  const hasUnknownPlan = !row.plan && row.status !== "DONE" && new RegExp("\\p{L}", "u").test(written.plan ?? "");
  if (hasUnknownPlan) {
    report("UNKNOWN_PLAN", `Step ${step} has the Plan "${written.plan}"`, `Use one of ${PLANS.join(", ")}.`);
  }
}
function trackerProblems(tracker) {
  const problems = unreadColumnProblems(tracker);
  const reportAt = (line) => (code, message, fix) => {
    problems.push({ severity: "error", code, message, fix, file: tracker.path, line });
  };
  for (const row of tracker.stories) checkRow(tracker, row, reportAt(row.line));
  for (const line of strayRowLines(tracker)) {
    const fix = "Remove the blank line or text above it, or give it a header and a `|---|` line of its own.";
    reportAt(line)("ROW_OUTSIDE_TABLE", "This row is in no table, so its story is ignored", fix);
  }
  const { unclosed } = tracker.document;
  if (unclosed) {
    const message = `The ${unclosed.kind} is never closed, and hides the rest of the file`;
    reportAt(unclosed.line)("UNCLOSED_BLOCK", message, "Close it.");
  }
  return problems;
}

// src/layouts/tracker/tracker.ts
import { posix as posix5 } from "node:path";

// src/base/per-object.ts
function perObject(compute) {
  const results = /* @__PURE__ */ new WeakMap();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key);
  };
}

// src/layouts/tracker/row.ts
var PLAIN_NAME = /^\w[\w.-]*$/;
var PLAIN_FOLDER = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;
function pathInside(folder, spec) {
  if (PLAIN_NAME.test(spec) && PLAIN_FOLDER.test(folder)) return `${folder}/${spec}`;
  try {
    return spec ? joinInside(folder, spec) : void 0;
  } catch {
    return void 0;
  }
}
var TrackerRow = class {
  step;
  spec;
  slug;
  path;
  line;
  deliverable;
  depends;
  status;
  plan;
  /** The cells as written, by column. A column that the table lacks is undefined. */
  written;
  /** Every cell as written, in the table's order. */
  cells;
  table;
  constructor({ line, cells }, table, folder) {
    const written = {};
    for (const [column, place] of table.columns) written[column] = cells[place] ?? "";
    this.line = line;
    this.cells = cells;
    this.table = table;
    this.written = written;
    this.step = plainCell(written.step ?? "");
    this.spec = readSpecCell(written.spec ?? "", folder);
    this.slug = slugOf(this.spec);
    this.path = pathInside(folder, this.spec);
    this.deliverable = written.deliverable ?? "";
    this.depends = readDepends(written.depends ?? "");
    this.status = readStatus(written.status ?? "");
    this.plan = readPlan(written.plan ?? "");
  }
  get title() {
    return plainCell(this.deliverable);
  }
  get plainStatus() {
    return plainCell(this.written.status ?? "");
  }
  get isApprovedInOwnFile() {
    return !this.table.columns.has("plan");
  }
  get fingerprint() {
    return this.cells.map((cell) => keyOf(cell)).join("|");
  }
  get meaning() {
    const { step, spec, status, plan, title, written } = this;
    const depends = plainCell(written.depends ?? "");
    return JSON.stringify([step, spec, status ?? written.status, plan ?? written.plan, title, depends]);
  }
  appearsIn(line) {
    return line.includes(this.spec);
  }
};

// src/layouts/tracker/size-limit.ts
var MAX_ROWS = 5e4;
var MAX_DEPENDS_LENGTH = 512 * 1024;
function rowCounter(file) {
  let count2 = 0;
  let dependsLength = 0;
  return ({ cells, line }, { columns }) => {
    dependsLength += cells[columns.get("depends") ?? -1]?.length ?? 0;
    if (++count2 <= MAX_ROWS && dependsLength <= MAX_DEPENDS_LENGTH) return;
    throw inputError({
      code: "TRACKER_TOO_LARGE",
      message: `the tracker has over ${count2 > MAX_ROWS ? `${MAX_ROWS} rows` : "512 KiB of Depends cells"}`,
      fix: "Split the epic into several, each with its own MASTER.md.",
      file,
      line
    });
  };
}

// src/markdown/blank-hidden.ts
function blankHidden(line) {
  const spaces = (text) => " ".repeat(text.length);
  const masked = maskCodeSpans(line);
  let shown = "";
  for (let start = masked.indexOf("<!--"); start >= 0; start = masked.indexOf("<!--", shown.length)) {
    const end = line.indexOf("-->", start + 2);
    shown += line.slice(shown.length, start) + spaces(line.slice(start, end < 0 ? void 0 : end + 3));
  }
  return (shown + line.slice(shown.length)).replace(/\u200B/g, " ").replace(/^[\s>]+/, spaces);
}

// src/layouts/tracker/edit-row.ts
function rawCells(line) {
  return splitRow(blankHidden(line));
}
function withCellValue(line, place, value) {
  const cells = rawCells(line);
  const cell = cells[place];
  if (!cell) {
    const end = cells.at(-1)?.end ?? 0;
    return `${line.slice(0, end)}${"| ".repeat(place - cells.length)}| ${value} ${line.slice(end)}`;
  }
  const padded = blankHidden(line).slice(cell.start, cell.end);
  if (cell.text === "") return `${line.slice(0, cell.start)} ${value}${line.slice(cell.start)}`;
  const start = cell.end - padded.trimStart().length;
  return line.slice(0, start) + value + line.slice(cell.start + padded.trimEnd().length);
}

// src/layouts/tracker/status-edits.ts
function rowEdits({ path, bytes: before, stories: rows }, row, status, readBack) {
  if (row.status === status) return [];
  const place = row.table.columns.get("status") ?? 0;
  const bytes = editLine(before, path, row.line, (line) => withCellValue(line, place, statusLabel(status)));
  const after = readBack(bytes).stories;
  const edited = after.find(({ line }) => line === row.line);
  const keepsOthers = row.cells.every((cell, index) => index === place || cell === edited?.cells[index]);
  if (edited?.status === status && keepsOthers && after.length === rows.length) return [{ path, bytes }];
  throw inputError({
    code: "STATUS_NOT_EDITABLE",
    message: `the markup of step ${row.step}'s row hides where its Status cell is`,
    fix: `Set the cell to ${statusLabel(status)} by hand.`,
    file: path,
    line: row.line
  });
}

// src/layouts/tracker/wording.ts
function trackerWording(document, rows) {
  return {
    entry: "row",
    statusField: "Status cell",
    planField: "Plan cell",
    dependsField: "Depends cell",
    noSuchStory(selector) {
      const [stray] = strayRowLines({ document, stories: rows });
      const hint = stray ? `Line ${stray} looks like a row, but is cut off from its table. ` : "";
      const choices = listed(rows, ({ step, spec }) => `${step}  ${spec}`, "\n  ");
      const fix = choices ? `Name one of these, or add the row:
  ${choices}` : "The table has no rows yet. Add one.";
      return { message: `no row has the Step or Spec ${JSON.stringify(selector)}`, fix: hint + fix };
    },
    severalStories(selector, stories) {
      const names = listed(stories, ({ step, spec, line }) => `step ${step} (${spec}, line ${line})`);
      return {
        message: `${JSON.stringify(selector)} matches ${stories.length} rows: ${names}`,
        fix: "Give each row its own Step and Spec, or name the story by one that only its row has."
      };
    },
    missingFileFix(story) {
      const { cells, table } = story;
      return cells.length > table.titles.length ? "The row has more cells than its table has columns. Write a pipe inside a cell as `\\|`." : "Write the story file, or correct the row's Spec cell, which is relative to the epic's folder.";
    }
  };
}

// src/layouts/tracker/tracker.ts
var COLUMN_TITLES = {
  step: ["step"],
  plan: ["plan", "plan status"],
  status: ["status"],
  deliverable: ["deliverable"],
  depends: DEPENDS_TITLES,
  spec: ["spec"]
};
var REQUIRED_COLUMNS = ["step", "status", "spec"];
function placeOfColumn(titles, names) {
  const bare = titles.map(
    (title) => title.replace(/^(depend.*?|blocked by|after) (?:steps?|story|stories|ids?)$/, "$1")
  );
  return bare.indexOf(names.find((name) => bare.includes(name)) ?? names[0] ?? "");
}
function asTrackerTable({ line, columns: titles }) {
  const places = Object.entries(COLUMN_TITLES).map(([column, names]) => [
    column,
    placeOfColumn(titles, names)
  ]);
  const columns = new Map(places.filter(([, place]) => place >= 0));
  return REQUIRED_COLUMNS.every((column) => columns.has(column)) ? { line, titles, columns } : void 0;
}
function isStoryRow({ cells }) {
  return cells.filter((cell) => cell !== "").length > 1;
}
function trackerTables(document) {
  const trackerTableOf = perObject(asTrackerTable);
  const count2 = rowCounter(document.path);
  function keepsRow(row, candidate) {
    const table = trackerTableOf(candidate);
    if (!table || !isStoryRow(row)) return false;
    count2(row, table);
    return true;
  }
  return readTables(document, document, keepsRow).flatMap((candidate) => {
    const table = trackerTableOf(candidate);
    return table ? { table, rows: candidate.rows } : [];
  });
}
function noTrackerTable({ path, unclosed }) {
  const hidden = unclosed ? `Close the ${unclosed.kind} on this line, which hides the rest of the file. ` : "";
  return inputError({
    code: "NO_TRACKER_TABLE",
    message: "the tracker has no table with Step, Status and Spec columns",
    fix: `${hidden}The table needs the header \`| Step | Plan | Status | Deliverable | Depends | Spec |\`, and below it a \`|---|\` line with as many cells.`,
    file: path,
    line: unclosed?.line
  });
}
function parseTracker(content, path) {
  const document = parseMarkdown(content, path);
  refuseConflictMarkers(document);
  const found = trackerTables(document);
  if (found.length === 0) throw noTrackerTable(document);
  const folder = posix5.dirname(path);
  const stories = found.flatMap(({ table, rows }) => rows.map((row) => new TrackerRow(row, table, folder)));
  const epicId = readFields(document).find(({ key }) => key === "epic id");
  const tracker = {
    name: posix5.basename(folder),
    layout: "tracker",
    title: document.sections.find(({ level }) => level === 1)?.title ?? posix5.basename(folder),
    epicId: epicId && plainValue(epicId.value) || void 0,
    folder,
    path,
    planPaths: [folder],
    document,
    stories,
    bytes: typeof content === "string" ? Buffer.from(content) : content,
    wording: trackerWording(document, stories),
    reasons: async () => [path],
    problems: () => trackerProblems(tracker),
    statusEdits: (row, status) => rowEdits(tracker, row, status, (bytes) => parseTracker(bytes, path))
  };
  return tracker;
}

// src/layouts/tracker/tracker-plans.ts
import { posix as posix6 } from "node:path";
async function readTracker(files, path) {
  const bytes = await files.read(path);
  return bytes && parseTracker(bytes, path);
}
function locateTracker(path) {
  if (posix6.basename(path) !== TRACKER_FILE) return void 0;
  const { dir, base } = posix6.parse(posix6.dirname(path));
  return { trackersDir: dir || ".", epic: base };
}
async function hasTracker(files, trackersDir) {
  for (const { name, kind } of await files.list(trackersDir)) {
    if (kind !== "directory") continue;
    const found = await files.kind(posix6.join(trackersDir, name, TRACKER_FILE)).catch((error) => {
      if (!isFileFault(error)) throw error;
      return "file";
    });
    if (found) return true;
  }
  return false;
}
function epicNotFound(trackersDir, epic, folders) {
  const code = "EPIC_NOT_FOUND";
  const message = `there is no epic ${JSON.stringify(epic)} with a ${TRACKER_FILE} in ${trackersDir}`;
  const isMistyped = folders.length > 0 && !folders.includes(epic);
  if (!isMistyped) {
    const fix = `Write ${trackersDir}/<epic>/${TRACKER_FILE} (\`epicycle init --example\` adds one to learn from), or set \`trackers-dir\` in .github/epicycle.yml.`;
    return unresolved({ code, message, fix });
  }
  const guess = folders.find((name) => fold(name).includes(fold(epic))) ?? nearest(epic, folders);
  const suggestion = guess ? `Did you mean ${guess}? ` : "";
  return unresolved({ code, message, fix: `${suggestion}The folders there are: ${listed(folders)}.` });
}
function trackerPlans(files, trackersDir) {
  const pathOf = (name) => posix6.join(joinInside(trackersDir, name), TRACKER_FILE);
  async function listFolders() {
    const entries = await files.list(trackersDir);
    return entries.filter(({ kind }) => kind === "directory").map(({ name }) => name);
  }
  async function find(given) {
    const relative2 = given.startsWith(`${trackersDir}/`) ? given.slice(trackersDir.length + 1) : given;
    const folder = joinInside(trackersDir, relative2);
    const isDirectChild = posix6.dirname(folder) === posix6.join(trackersDir, ".");
    if (!isDirectChild) return void 0;
    const name = posix6.basename(folder);
    const exact = await readTracker(files, pathOf(name));
    if (exact) return exact;
    const alike = (await listFolders()).find((other) => other !== name && fold(other) === fold(name));
    return alike === void 0 ? void 0 : readTracker(files, pathOf(alike));
  }
  async function load(name) {
    const tracker = await find(name);
    if (!tracker) throw epicNotFound(trackersDir, name, await listFolders());
    return tracker;
  }
  async function loadAll({ touching } = {}) {
    const epics = [];
    const broken = [];
    for (const name of await listFolders()) {
      const path = posix6.join(trackersDir, name, TRACKER_FILE);
      if (touching && !touching.some((touched) => isWithin(posix6.dirname(path), touched))) continue;
      try {
        const tracker = await readTracker(files, path);
        if (tracker) epics.push(tracker);
      } catch (error) {
        if (!isFileFault(error)) throw error;
        broken.push({ name, path, error });
      }
    }
    return { epics, broken };
  }
  return { files, over: (other) => trackerPlans(other, trackersDir), find, load, loadAll };
}
function trackerMerger(trackersDir) {
  return async (path, read) => {
    const epic = posix6.basename(posix6.dirname(path));
    if (path !== posix6.join(trackersDir, epic, TRACKER_FILE)) return void 0;
    const { mergeTracker } = await import("./layouts.tracker.merge.mjs");
    return mergeTracker({ path, ...await read() });
  };
}

// src/layouts/choose.ts
var NUMBERED_EPIC = /^epic[-_ ]?\d/i;
var EXAMPLE_FOLDERS = { tracker: "example", epic: "epic-0000-example" };
function readsTrackers({ layouts }) {
  return layouts?.includes("tracker") ?? true;
}
async function hasNumberedEpic(files, epicsDir) {
  const entries = epicsDir === void 0 ? [] : await files.list(epicsDir);
  return entries.some(({ name, kind }) => kind === "directory" && NUMBERED_EPIC.test(name));
}
async function hasOwnPlans(files, settings) {
  return await hasTracker(files, settings["trackers-dir"]) || hasNumberedEpic(files, settings["epics-dir"]);
}
function withoutExample(files) {
  const isExample = (name) => Object.values(EXAMPLE_FOLDERS).includes(name);
  return { ...files, list: async (path) => (await files.list(path)).filter(({ name }) => !isExample(name)) };
}
async function toolLayoutsInUse(files, settings) {
  const { layouts } = settings;
  if (layouts) return TOOL_LAYOUTS.filter(({ name }) => layouts.includes(name));
  return await hasOwnPlans(withoutExample(files), settings) ? [] : TOOL_LAYOUTS;
}

// src/engine/records/lazy-runs.ts
import { existsSync as existsSync3, readdirSync as readdirSync2 } from "node:fs";

// src/git/may-be-in-git.ts
import { existsSync as existsSync2, realpathSync as realpathSync3 } from "node:fs";
import { dirname as dirname3, join as join3 } from "node:path";
var SIGNS = [".git", "HEAD"];
function mayBeInGit(folder) {
  if (process.env.GIT_DIR !== void 0) return true;
  for (let above = realpathSync3.native(folder); ; above = dirname3(above)) {
    if (SIGNS.some((name) => existsSync2(join3(above, name)))) return true;
    if (dirname3(above) === above) return false;
  }
}

// src/engine/records/lazy-runs.ts
function mayHaveRuns(root, env) {
  return mayBeInGit(root) || existsSync3(userStateFolder(env));
}
function hasEntries(folder) {
  return existsSync3(folder) && readdirSync2(folder).length > 0;
}
function lazyPlanHolds(root, env) {
  let folder;
  const load = once(async () => (await import("./engine.records.plan-holds.mjs")).localPlanHolds(root, env));
  return async (story) => {
    folder ??= findHoldsFolder(root, env).folder;
    if (!hasEntries(folder)) return void 0;
    return (await load()).heldBy(story);
  };
}
function lazyRecords(root, env) {
  const load = once(async () => (await import("./engine.records.local-runs.mjs")).localRuns(root, env));
  const loadIfAny = once(async () => mayHaveRuns(root, env) ? load() : void 0);
  return {
    runs: async (story) => (await loadIfAny())?.lookup(story) ?? {},
    hasUnapprovedRun: async (story) => (await load()).isUnapproved(story),
    planHeldBy: lazyPlanHolds(root, env)
  };
}
function recordsForOneLook(root, env) {
  const records = lazyRecords(root, env);
  return hasEntries(findHoldsFolder(root, env).folder) ? records : { ...records, planHeldBy: void 0 };
}

// src/layouts/journalled/paths.ts
import { posix as posix7 } from "node:path";
var JOURNALS_DIR = ".epicycle/stories";
function journalFolder(epic) {
  return posix7.join(JOURNALS_DIR, epic);
}
function journalPath(epic, step) {
  return posix7.join(journalFolder(epic), `${step}.md`);
}
function epicOfJournal(path) {
  const { dir, base } = posix7.parse(posix7.dirname(path));
  return dir === JOURNALS_DIR && path.endsWith(".md") ? base : void 0;
}

// src/layouts/mixed-plans.ts
import { posix as posix8 } from "node:path";

// src/plan/short-names.ts
var wordsOf = (text) => ` ${looseStep(keyOf(text))} `;
function namesWithPart(names, part) {
  if (keyOf(part) === "") return [];
  const byWords = names.filter((name) => wordsOf(name).includes(wordsOf(part)));
  if (byWords.length > 0 || /\d/.test(part)) return byWords;
  return names.filter((name) => fold(name).includes(fold(part)));
}

// src/layouts/mixed-plans.ts
async function listEpics(files, layouts) {
  const listing = { found: [], broken: [] };
  for (const layout of layouts) {
    try {
      const read = await layout.load();
      for (const epic of await read(files)) listing.found.push({ ...epic, layout });
    } catch (error) {
      if (!isFileFault(error)) throw error;
      listing.broken.push({ name: layout.name, path: error.file ?? layout.where, error });
    }
  }
  return listing;
}
function pick(found, given) {
  const byName = found.find(({ name }) => name === given) ?? found.find(({ name }) => fold(name) === fold(given));
  if (byName) return byName;
  const wanted = posix8.normalize(given).replace(/\/$/, "");
  const inFolder = found.filter(({ folder }) => folder === wanted || posix8.basename(folder) === wanted);
  return inFolder.length === 1 ? inFolder[0] : void 0;
}
function mayHold({ name, folder, path }, file) {
  return file === path || isWithin(folder, file) || epicOfJournal(file) === name;
}
function sortKey({ name, layout }) {
  return layout === "tracker" ? name : name.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}
function nameTaken({ name, folder }, firstFolder) {
  return inputError({
    code: "DUPLICATE_EPIC",
    message: `the name ${name} belongs to the epic in ${firstFolder} already`,
    fix: "Rename one of the two, or leave one layout out of `layouts` in .github/epicycle.yml.",
    file: folder
  });
}
function epicNotFound2(given, names) {
  const guess = names.find((name) => fold(name).includes(fold(given))) ?? nearest(given, names);
  const suggestion = guess ? `Did you mean ${guess}? ` : "";
  return unresolved({
    code: "EPIC_NOT_FOUND",
    message: `there is no epic ${JSON.stringify(given)}`,
    fix: `${suggestion}The epics are: ${listed(names)}.`
  });
}
function severalEpics(given, names) {
  return unresolved({
    code: "EPIC_NOT_FOUND",
    message: `there is no epic ${JSON.stringify(given)}, and several have that in their names`,
    fix: `Name one of them: ${listed(names)}.`
  });
}
async function journalsLeftBehind(files, { found, broken }) {
  if (broken.length > 0) return [];
  const { goneEpicProblems } = await import("./layouts.journalled.epic.mjs");
  return goneEpicProblems(files, found);
}
function mixedPlans(files, settings, options) {
  const trackers = trackerPlans(files, settings["trackers-dir"]);
  const listToolEpics = async () => listEpics(files, await toolLayoutsInUse(files, settings));
  const loadTrackers = async (selection) => readsTrackers(settings) ? trackers.loadAll(selection) : { epics: [], broken: [] };
  async function openJournals() {
    const { journalledEpics } = await import("./layouts.journalled.epic.mjs");
    return journalledEpics(files, options);
  }
  async function find(name) {
    const tracker = readsTrackers(settings) ? await trackers.find(name) : void 0;
    if (tracker) return tracker;
    const epic = pick((await listToolEpics()).found, name);
    return epic && (await openJournals())(epic);
  }
  async function load(name, { exact } = {}) {
    const epic = await find(name);
    if (epic) return epic;
    const { found, broken } = await listToolEpics();
    if (broken[0]) throw broken[0].error;
    const home = found.find(({ steps }) => steps?.some((step) => fold(step) === fold(name)));
    if (home) throw new StoryForEpicError(home.name, name);
    const loaded = await loadTrackers();
    const active = found.filter(({ isArchived }) => !isArchived);
    const names = sortedUnique([...loaded.epics, ...loaded.broken, ...active].map((each) => each.name));
    const [meant, ...others] = exact ? [] : namesWithPart(names, name);
    if (meant && others.length > 0) throw severalEpics(name, [meant, ...others]);
    if (meant) return load(meant, { exact: true });
    if (found.length === 0 && readsTrackers(settings)) return trackers.load(name);
    throw epicNotFound2(name, names);
  }
  const loadAll = async ({ archived = false, touching } = {}) => {
    const { epics, broken } = await loadTrackers({ touching });
    const listing = await listToolEpics();
    broken.push(...listing.broken);
    if (listing.found.length === 0) return { epics, broken };
    const read = await openJournals();
    const folders = new Map(epics.map(({ name, folder }) => [name, folder]));
    for (const found of listing.found) {
      const { name, path, folder, isArchived } = found;
      if (isArchived && !archived) continue;
      if (touching && !touching.some((touched) => mayHold(found, touched))) continue;
      try {
        const taken = folders.get(name);
        if (taken !== void 0) throw nameTaken(found, taken);
        folders.set(name, folder);
        epics.push(await read(found));
      } catch (error) {
        if (!isFileFault(error)) throw error;
        broken.push({ name, path, error });
      }
    }
    epics.sort((a, b) => byteOrder(sortKey(a), sortKey(b)) || byteOrder(a.name, b.name));
    return { epics, broken, leftBehind: () => journalsLeftBehind(files, listing) };
  };
  const over = (other) => mixedPlans(other, settings, options);
  return { files, over, find, load, loadAll, planHeldBy: options.planHeldBy };
}

// src/layouts/layouts.ts
function openPlans(files, config, options = {}) {
  return mixedPlans(files, config, options);
}
function planMerger(config) {
  const mergeTracker = trackerMerger(config["trackers-dir"]);
  const tools = TOOL_LAYOUTS.filter(({ name }) => config.layouts?.includes(name) ?? true);
  return async (path, read) => {
    if (!tools.some(({ sharedFile }) => sharedFile?.test(path))) return mergeTracker(path, read);
    const { mergeLines } = await import("./layouts.journalled.merge-lines.mjs");
    return mergeLines(path, await read());
  };
}
function conflictMerger(config) {
  const mergeShared = planMerger(config);
  return async (path, read) => {
    const isBesideTracker = isWithin(config["trackers-dir"], path) && path.endsWith(".md") && !locateTracker(path);
    const isStoryFile = isBesideTracker || epicOfJournal(path) !== void 0;
    const merged = await mergeShared(path, read);
    if (merged || !isStoryFile) return merged;
    const { mergeSections } = await import("./layouts.merge-sections.mjs");
    return mergeSections(path, await read());
  };
}
async function readsOtherTools(files, config) {
  return (await toolLayoutsInUse(files, config)).length > 0;
}
async function layoutsInUse(files, config) {
  const tools = (await toolLayoutsInUse(files, config)).map(({ name }) => name);
  return readsTrackers(config) ? ["tracker", ...tools] : tools;
}
function listedLayouts({ layouts }) {
  return layouts ?? ["tracker"];
}
function locateEpic(path) {
  const tracker = locateTracker(path);
  if (tracker) return { epic: tracker.epic, settings: { "trackers-dir": tracker.trackersDir, layouts: ["tracker"] } };
  const epic = epicOfJournal(path);
  const layouts = TOOL_LAYOUTS.map(({ name }) => name);
  return epic === void 0 ? void 0 : { epic, settings: { "trackers-dir": ".", layouts } };
}

export {
  atMost,
  remembered,
  normalizeText,
  fold,
  keyOf,
  byteOrder,
  sortedUnique,
  nearest,
  count,
  firstFew,
  shellQuote,
  backticksAround,
  dollars,
  placeOfStory,
  isPlanFile,
  countDone,
  isOutstanding,
  areFinished,
  lastingSelector,
  groupBy,
  isSameStory,
  slugOf,
  storyBranch,
  OUR_BRANCHES,
  wipBranch,
  epicBranch,
  epicWithBranch,
  epicOfBranch,
  looseStep,
  listed,
  StoryForEpicError,
  resolveStory,
  selectorOf,
  epicsNeeded,
  resolveDependencies,
  linkedStories,
  decode,
  encode,
  editLines,
  editLine,
  titleKey,
  maskCodeSpans,
  outsideCode,
  stripComments,
  splitRow,
  LineKind,
  lineNumbersIn,
  linesWhere,
  parseMarkdown,
  readMarkdown,
  visibleLines,
  sourceText,
  headerOf,
  withoutMarkers,
  parseField,
  fieldAt,
  readFields,
  valueKey,
  plainValue,
  itemsBelow,
  RUNTIME_SECTIONS,
  PROOF_MATRIX_TITLES,
  isPlaceholder,
  hasTitle,
  sectionsTitled,
  findSections,
  findSection,
  findProofMatrix,
  hasContent,
  startedSections,
  chronological,
  readLog,
  newestDecision,
  newestReview,
  approvesWithEvidence,
  quoteVerdict,
  readPlanReview,
  formatPlace,
  statusLabel,
  planLabel,
  readStatus,
  awaitsAcceptance,
  readActiveClaim,
  readSessionHandoff,
  readPrTracking,
  dependencyDrift,
  KIT_SKILLS,
  hasSkill,
  ALREADY_DONE,
  commandTarget,
  storyArguments,
  wordForTerminal,
  needsOnlyAcceptance,
  hasApprovedPlan,
  epicFinder,
  shortHash,
  without,
  timelessKey,
  exactEntry,
  datedOutcome,
  LIKENESSES,
  printOf,
  decisionsIn,
  decisionsSince,
  standingOf,
  readStanding,
  outsideRoot,
  joinInside,
  toRootRelative,
  isWithin,
  mergeConflict,
  refuseConflictMarkers,
  parseStoryFile,
  loadStoryFile,
  standingIfReviewed,
  gateInEpic,
  loadStory,
  gateStory,
  cycleProblems,
  reachableEpics,
  UNREAD_DEPENDENCIES,
  problemOfError,
  problemOfDrift,
  MOST_PROBLEMS,
  loadBoard,
  boardOfEpics,
  boardResults,
  readyOnly,
  readText,
  filesBelow,
  withEdits,
  memoryFiles,
  NO_HOOKS,
  tryGit,
  gitBytes,
  git,
  askGit,
  CONFIG_PATH,
  withDefaults,
  loadConfig,
  unlessAbsent,
  diskFiles,
  once,
  mayBeInGit,
  scrubEnvironment,
  homeFolder,
  userStateFolder,
  findHoldsFolder,
  perObject,
  TOOL_LAYOUTS,
  readTables,
  urlPath,
  decodeUrlPath,
  trackerProblems,
  blankHidden,
  rawCells,
  withCellValue,
  parseTracker,
  hasTracker,
  EXAMPLE_FOLDERS,
  readsTrackers,
  hasOwnPlans,
  toolLayoutsInUse,
  lazyPlanHolds,
  lazyRecords,
  recordsForOneLook,
  JOURNALS_DIR,
  journalFolder,
  journalPath,
  namesWithPart,
  openPlans,
  planMerger,
  conflictMerger,
  readsOtherTools,
  layoutsInUse,
  listedLayouts,
  locateEpic
};
