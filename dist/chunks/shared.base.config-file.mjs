import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_equal
} from "./shared.ajv.dist.runtime.equal.mjs";
import {
  schemaProblems
} from "./shared.base.schema.mjs";
import {
  require_ucs2length
} from "./shared.ajv.dist.runtime.ucs2length.mjs";
import {
  dataOf,
  namingYamlFault,
  parseYaml,
  require_dist
} from "./shared.base.yaml.mjs";
import {
  joinInside,
  normalizeText
} from "./shared.base.at-most.mjs";
import {
  configError
} from "./shared.base.errors.mjs";
import {
  __toESM
} from "./shared.esbuild.mjs";

// src/base/config-file.ts
var import_yaml = __toESM(require_dist(), 1);

// schemas/config.json
var config_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "Epicycle config",
  description: "The optional file .github/epicycle.yml. Paths are relative to the root.",
  type: "object",
  additionalProperties: false,
  properties: {
    "epics-dir": {
      description: "The folder of epic folders.",
      type: "string",
      minLength: 1,
      default: "ai/epics"
    },
    "out-dir": {
      description: "The folder of summaries and their index.",
      type: "string",
      minLength: 1,
      default: "ai/memory"
    },
    "trackers-dir": {
      description: "The folder of <epic>/MASTER.md trackers.",
      type: "string",
      minLength: 1,
      default: "agent_coordination/epics"
    },
    layouts: {
      description: "The ways in which this repository's plans are written. By default `tracker` alone if there is a tracker or a numbered epic, else every layout that is found.",
      type: "array",
      minItems: 1,
      uniqueItems: true,
      items: { enum: ["tracker", "openspec", "spec-kit", "kiro", "bmad", "backlog"] }
    },
    "close-on-merge": {
      description: "Mark an approved story DONE when its pull request merges.",
      type: "boolean",
      default: false
    },
    "require-approval": {
      description: "Fail the check of a pull request whose story is not approved, and warn when it is log-only or changed-since.",
      type: "boolean",
      default: false
    },
    "fail-on-reject": {
      description: "Fail a pull request check when the gate rejects a story that it concerns.",
      type: "boolean",
      default: false
    },
    memory: {
      description: "Epic summaries.",
      type: "object",
      additionalProperties: false,
      properties: {
        "adr-dirs": {
          description: "Folders of ADR files, besides adr/ and docs/adr/.",
          type: "array",
          items: {
            type: "string",
            minLength: 1
          }
        },
        template: {
          description: "A summary template to use instead of the built-in one.",
          type: "string",
          minLength: 1
        },
        schema: {
          description: "A JSON schema for front matter, instead of the built-in one.",
          type: "string",
          minLength: 1
        },
        "tags-catalog": {
          description: "A tag catalog to use instead of the built-in one.",
          type: "string",
          minLength: 1
        },
        headings: {
          description: "Further heading titles to read, by what they hold.",
          type: "object",
          additionalProperties: false,
          properties: {
            why: {
              description: "Titles of the problem statement.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            hypothesis: {
              description: "Titles of the hypothesis.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            decisions: {
              description: "Titles of decision sections.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            alternatives: {
              description: "Titles of sections of alternatives.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            }
          }
        },
        labels: {
          description: "More labels for the parts of a decision, such as those of your own language.",
          type: "object",
          additionalProperties: false,
          properties: {
            decision: {
              description: "Labels of what was chosen.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            why: {
              description: "Labels of the reason.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            consequence: {
              description: "Labels of what follows from it.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            alternative: {
              description: "Labels of what was not chosen.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            rejection: {
              description: "Labels of why an alternative lost.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            }
          }
        },
        exempt: {
          description: "Complete epics that need no summary.",
          type: "array",
          items: {
            type: ["string", "integer"],
            pattern: "^([Ee][Pp][Ii][Cc]-[0-9]+|[a-z0-9]+(-[a-z0-9]+)*)$",
            examples: ["EPIC-0061", "wishlist"]
          }
        }
      }
    },
    run: {
      description: "Settings for `epicycle run`. Those under `converge` apply to each of its stories.",
      type: "object",
      additionalProperties: false,
      properties: {
        setup: {
          description: "A shell command that prepares a new worktree, such as `npm ci`.",
          type: "string",
          minLength: 1
        },
        copy: {
          description: "Ignored files and folders to bring into each worktree, such as `.env`. They are never committed.",
          type: "array",
          items: { type: "string", minLength: 1 },
          default: []
        },
        "no-verify": {
          description: "Land stories on their review alone, with no tests.",
          type: "boolean",
          default: false
        },
        "max-cost": {
          description: "The most that one run of a whole epic may cost, in US dollars.",
          type: "number",
          exclusiveMinimum: 0
        },
        timeout: {
          description: "The longest that one run of a whole epic may take.",
          type: "string",
          pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          default: "12h",
          examples: ["12h"]
        }
      }
    },
    converge: {
      description: "The convergence loop.",
      type: "object",
      additionalProperties: false,
      properties: {
        agent: {
          description: "Who implements. By default the first of these on PATH.",
          enum: ["claude", "codex", "gemini", "opencode", "copilot"]
        },
        model: {
          description: "The agent's model.",
          type: "string",
          minLength: 1
        },
        reviewer: {
          description: "Who reviews, when it is another.",
          enum: ["claude", "codex", "gemini", "opencode", "copilot"]
        },
        "reviewer-model": {
          description: "The reviewer's model.",
          type: "string",
          minLength: 1
        },
        "agent-command": {
          description: "A shell command to use as the agent.",
          type: "string",
          minLength: 1
        },
        "agent-acp": {
          description: "A shell command that starts an agent which speaks the Agent Client Protocol.",
          type: "string",
          minLength: 1
        },
        "reviewer-command": {
          description: "A shell command to use as the reviewer.",
          type: "string",
          minLength: 1
        },
        verify: {
          description: "The shell command that runs the project's tests.",
          type: "string",
          minLength: 1
        },
        "max-cycles": {
          description: "The most cycles in one run.",
          type: "integer",
          minimum: 1,
          maximum: 50,
          default: 5
        },
        "pass-timeout": {
          description: "The longest that one pass may take.",
          type: "string",
          pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          examples: ["30m"],
          default: "30m"
        },
        timeout: {
          description: "The longest that one run may take.",
          type: "string",
          pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          examples: ["30m"],
          default: "3h"
        },
        "max-cost": {
          description: "The most that one run may cost, in US dollars.",
          type: "number",
          exclusiveMinimum: 0,
          examples: [20]
        },
        "max-tokens": {
          description: "The most tokens that one run may use, cached input included.",
          type: "integer",
          minimum: 1,
          examples: [2e7]
        },
        "idle-timeout": {
          description: "How long an agent may be silent while it runs no command, or `none`. Unset, it is 10m, and none for an agent command.",
          type: "string",
          pattern: "^none$|^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          examples: ["10m"]
        },
        retries: {
          description: "How often a pass is tried again after an overload, a lost connection, a short rate limit or silence.",
          type: "integer",
          minimum: 0,
          maximum: 100,
          default: 3
        },
        "retry-delay": {
          description: "The wait before the first retry. Each later wait is four times as long, up to 5m.",
          type: "string",
          pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          examples: ["30s"],
          default: "3s"
        },
        "wait-for-limit": {
          description: "Sleep until a usage limit resets, if that is inside the run's timeout.",
          type: "boolean",
          default: false
        },
        note: {
          description: "Changes that the operator wants, as with --note.",
          type: "string",
          minLength: 1
        },
        answer: {
          description: "The last run's question with its answer, as with --answer.",
          type: "string",
          minLength: 1
        },
        "require-review": {
          description: "DONE without an approving review with evidence is STOPPED.",
          type: "boolean",
          default: false
        },
        "dry-run": {
          description: "Print the decision and the first prompt, and start nothing.",
          type: "boolean",
          default: false
        },
        "board-limit": {
          description: "The most Research Board entries before the operator is asked.",
          type: "integer",
          minimum: 1,
          default: 60
        },
        instructions: {
          description: "Files with this repository's own pass instructions.",
          type: "object",
          additionalProperties: false,
          properties: {
            claim: {
              description: "For the claim pass.",
              type: "string",
              minLength: 1
            },
            resume: {
              description: "For the resume pass.",
              type: "string",
              minLength: 1
            },
            review: {
              description: "For the review pass.",
              type: "string",
              minLength: 1
            }
          }
        },
        workflow: {
          description: "The file name of the converge workflow.",
          type: "string",
          minLength: 1,
          default: "epicycle-converge.yml",
          pattern: "^[\\w.-]+\\.ya?ml$",
          examples: ["epicycle-converge.yml"]
        },
        "max-parallel": {
          description: "The most runs at once, in `epicycle run` and on GitHub.",
          type: "integer",
          minimum: 1,
          default: 3
        },
        "answer-timeout": {
          description: "How long an agent's job waits for an answer in the thread. Unset, a question ends the run.",
          type: "string",
          pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          examples: ["30m"]
        },
        "live-reviews": {
          description: "Pass new review comments and failed checks on a pull request to the next run.",
          type: "boolean",
          default: false
        }
      }
    }
  }
};

// validator:schemas/config.json
var config_default2 = validate10;
var schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Epicycle config", "description": "The optional file .github/epicycle.yml. Paths are relative to the root.", "type": "object", "additionalProperties": false, "properties": { "epics-dir": { "description": "The folder of epic folders.", "type": "string", "minLength": 1, "default": "ai/epics" }, "out-dir": { "description": "The folder of summaries and their index.", "type": "string", "minLength": 1, "default": "ai/memory" }, "trackers-dir": { "description": "The folder of <epic>/MASTER.md trackers.", "type": "string", "minLength": 1, "default": "agent_coordination/epics" }, "layouts": { "description": "The ways in which this repository's plans are written. By default `tracker` alone if there is a tracker or a numbered epic, else every layout that is found.", "type": "array", "minItems": 1, "uniqueItems": true, "items": { "enum": ["tracker", "openspec", "spec-kit", "kiro", "bmad", "backlog"] } }, "close-on-merge": { "description": "Mark an approved story DONE when its pull request merges.", "type": "boolean", "default": false }, "require-approval": { "description": "Fail the check of a pull request whose story is not approved, and warn when it is log-only or changed-since.", "type": "boolean", "default": false }, "fail-on-reject": { "description": "Fail a pull request check when the gate rejects a story that it concerns.", "type": "boolean", "default": false }, "memory": { "description": "Epic summaries.", "type": "object", "additionalProperties": false, "properties": { "adr-dirs": { "description": "Folders of ADR files, besides adr/ and docs/adr/.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "template": { "description": "A summary template to use instead of the built-in one.", "type": "string", "minLength": 1 }, "schema": { "description": "A JSON schema for front matter, instead of the built-in one.", "type": "string", "minLength": 1 }, "tags-catalog": { "description": "A tag catalog to use instead of the built-in one.", "type": "string", "minLength": 1 }, "headings": { "description": "Further heading titles to read, by what they hold.", "type": "object", "additionalProperties": false, "properties": { "why": { "description": "Titles of the problem statement.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "hypothesis": { "description": "Titles of the hypothesis.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "decisions": { "description": "Titles of decision sections.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "alternatives": { "description": "Titles of sections of alternatives.", "type": "array", "items": { "type": "string", "minLength": 1 } } } }, "labels": { "description": "More labels for the parts of a decision, such as those of your own language.", "type": "object", "additionalProperties": false, "properties": { "decision": { "description": "Labels of what was chosen.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "why": { "description": "Labels of the reason.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "consequence": { "description": "Labels of what follows from it.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "alternative": { "description": "Labels of what was not chosen.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "rejection": { "description": "Labels of why an alternative lost.", "type": "array", "items": { "type": "string", "minLength": 1 } } } }, "exempt": { "description": "Complete epics that need no summary.", "type": "array", "items": { "type": ["string", "integer"], "pattern": "^([Ee][Pp][Ii][Cc]-[0-9]+|[a-z0-9]+(-[a-z0-9]+)*)$", "examples": ["EPIC-0061", "wishlist"] } } } }, "run": { "description": "Settings for `epicycle run`. Those under `converge` apply to each of its stories.", "type": "object", "additionalProperties": false, "properties": { "setup": { "description": "A shell command that prepares a new worktree, such as `npm ci`.", "type": "string", "minLength": 1 }, "copy": { "description": "Ignored files and folders to bring into each worktree, such as `.env`. They are never committed.", "type": "array", "items": { "type": "string", "minLength": 1 }, "default": [] }, "no-verify": { "description": "Land stories on their review alone, with no tests.", "type": "boolean", "default": false }, "max-cost": { "description": "The most that one run of a whole epic may cost, in US dollars.", "type": "number", "exclusiveMinimum": 0 }, "timeout": { "description": "The longest that one run of a whole epic may take.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "default": "12h", "examples": ["12h"] } } }, "converge": { "description": "The convergence loop.", "type": "object", "additionalProperties": false, "properties": { "agent": { "description": "Who implements. By default the first of these on PATH.", "enum": ["claude", "codex", "gemini", "opencode", "copilot"] }, "model": { "description": "The agent's model.", "type": "string", "minLength": 1 }, "reviewer": { "description": "Who reviews, when it is another.", "enum": ["claude", "codex", "gemini", "opencode", "copilot"] }, "reviewer-model": { "description": "The reviewer's model.", "type": "string", "minLength": 1 }, "agent-command": { "description": "A shell command to use as the agent.", "type": "string", "minLength": 1 }, "agent-acp": { "description": "A shell command that starts an agent which speaks the Agent Client Protocol.", "type": "string", "minLength": 1 }, "reviewer-command": { "description": "A shell command to use as the reviewer.", "type": "string", "minLength": 1 }, "verify": { "description": "The shell command that runs the project's tests.", "type": "string", "minLength": 1 }, "max-cycles": { "description": "The most cycles in one run.", "type": "integer", "minimum": 1, "maximum": 50, "default": 5 }, "pass-timeout": { "description": "The longest that one pass may take.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"], "default": "30m" }, "timeout": { "description": "The longest that one run may take.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"], "default": "3h" }, "max-cost": { "description": "The most that one run may cost, in US dollars.", "type": "number", "exclusiveMinimum": 0, "examples": [20] }, "max-tokens": { "description": "The most tokens that one run may use, cached input included.", "type": "integer", "minimum": 1, "examples": [2e7] }, "idle-timeout": { "description": "How long an agent may be silent while it runs no command, or `none`. Unset, it is 10m, and none for an agent command.", "type": "string", "pattern": "^none$|^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["10m"] }, "retries": { "description": "How often a pass is tried again after an overload, a lost connection, a short rate limit or silence.", "type": "integer", "minimum": 0, "maximum": 100, "default": 3 }, "retry-delay": { "description": "The wait before the first retry. Each later wait is four times as long, up to 5m.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30s"], "default": "3s" }, "wait-for-limit": { "description": "Sleep until a usage limit resets, if that is inside the run's timeout.", "type": "boolean", "default": false }, "note": { "description": "Changes that the operator wants, as with --note.", "type": "string", "minLength": 1 }, "answer": { "description": "The last run's question with its answer, as with --answer.", "type": "string", "minLength": 1 }, "require-review": { "description": "DONE without an approving review with evidence is STOPPED.", "type": "boolean", "default": false }, "dry-run": { "description": "Print the decision and the first prompt, and start nothing.", "type": "boolean", "default": false }, "board-limit": { "description": "The most Research Board entries before the operator is asked.", "type": "integer", "minimum": 1, "default": 60 }, "instructions": { "description": "Files with this repository's own pass instructions.", "type": "object", "additionalProperties": false, "properties": { "claim": { "description": "For the claim pass.", "type": "string", "minLength": 1 }, "resume": { "description": "For the resume pass.", "type": "string", "minLength": 1 }, "review": { "description": "For the review pass.", "type": "string", "minLength": 1 } } }, "workflow": { "description": "The file name of the converge workflow.", "type": "string", "minLength": 1, "default": "epicycle-converge.yml", "pattern": "^[\\w.-]+\\.ya?ml$", "examples": ["epicycle-converge.yml"] }, "max-parallel": { "description": "The most runs at once, in `epicycle run` and on GitHub.", "type": "integer", "minimum": 1, "default": 3 }, "answer-timeout": { "description": "How long an agent's job waits for an answer in the thread. Unset, a question ends the run.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"] }, "live-reviews": { "description": "Pass new review comments and failed checks on a pull request to the next run.", "type": "boolean", "default": false } } } } };
var func2 = Object.prototype.hasOwnProperty;
var func3 = require_ucs2length().default;
var func0 = require_equal().default;
var pattern0 = new RegExp("^([Ee][Pp][Ii][Cc]-[0-9]+|[a-z0-9]+(-[a-z0-9]+)*)$", "u");
var pattern1 = new RegExp("^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "u");
var pattern4 = new RegExp("^none$|^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "u");
var pattern6 = new RegExp("^[\\w.-]+\\.ya?ml$", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!func2.call(schema11.properties, key0)) {
        const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data };
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
    }
    if (data["epics-dir"] !== void 0) {
      let data0 = data["epics-dir"];
      if (typeof data0 === "string") {
        if (func3(data0) < 1) {
          const err1 = { instancePath: instancePath + "/epics-dir", schemaPath: "#/properties/epics-dir/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["epics-dir"], data: data0 };
          if (vErrors === null) {
            vErrors = [err1];
          } else {
            vErrors.push(err1);
          }
          errors++;
        }
      } else {
        const err2 = { instancePath: instancePath + "/epics-dir", schemaPath: "#/properties/epics-dir/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["epics-dir"].type, parentSchema: schema11.properties["epics-dir"], data: data0 };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data["out-dir"] !== void 0) {
      let data1 = data["out-dir"];
      if (typeof data1 === "string") {
        if (func3(data1) < 1) {
          const err3 = { instancePath: instancePath + "/out-dir", schemaPath: "#/properties/out-dir/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["out-dir"], data: data1 };
          if (vErrors === null) {
            vErrors = [err3];
          } else {
            vErrors.push(err3);
          }
          errors++;
        }
      } else {
        const err4 = { instancePath: instancePath + "/out-dir", schemaPath: "#/properties/out-dir/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["out-dir"].type, parentSchema: schema11.properties["out-dir"], data: data1 };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
    }
    if (data["trackers-dir"] !== void 0) {
      let data2 = data["trackers-dir"];
      if (typeof data2 === "string") {
        if (func3(data2) < 1) {
          const err5 = { instancePath: instancePath + "/trackers-dir", schemaPath: "#/properties/trackers-dir/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["trackers-dir"], data: data2 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
      } else {
        const err6 = { instancePath: instancePath + "/trackers-dir", schemaPath: "#/properties/trackers-dir/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["trackers-dir"].type, parentSchema: schema11.properties["trackers-dir"], data: data2 };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
    }
    if (data.layouts !== void 0) {
      let data3 = data.layouts;
      if (Array.isArray(data3)) {
        if (data3.length < 1) {
          const err7 = { instancePath: instancePath + "/layouts", schemaPath: "#/properties/layouts/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema11.properties.layouts, data: data3 };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
        const len0 = data3.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data4 = data3[i0];
          if (!(data4 === "tracker" || data4 === "openspec" || data4 === "spec-kit" || data4 === "kiro" || data4 === "bmad" || data4 === "backlog")) {
            const err8 = { instancePath: instancePath + "/layouts/" + i0, schemaPath: "#/properties/layouts/items/enum", keyword: "enum", params: { allowedValues: schema11.properties.layouts.items.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.layouts.items.enum, parentSchema: schema11.properties.layouts.items, data: data4 };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
        }
        let i1 = data3.length;
        let j0;
        if (i1 > 1) {
          outer0: for (; i1--; ) {
            for (j0 = i1; j0--; ) {
              if (func0(data3[i1], data3[j0])) {
                const err9 = { instancePath: instancePath + "/layouts", schemaPath: "#/properties/layouts/uniqueItems", keyword: "uniqueItems", params: { i: i1, j: j0 }, message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)", schema: true, parentSchema: schema11.properties.layouts, data: data3 };
                if (vErrors === null) {
                  vErrors = [err9];
                } else {
                  vErrors.push(err9);
                }
                errors++;
                break outer0;
              }
            }
          }
        }
      } else {
        const err10 = { instancePath: instancePath + "/layouts", schemaPath: "#/properties/layouts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.layouts.type, parentSchema: schema11.properties.layouts, data: data3 };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
    }
    if (data["close-on-merge"] !== void 0) {
      let data5 = data["close-on-merge"];
      if (typeof data5 !== "boolean") {
        const err11 = { instancePath: instancePath + "/close-on-merge", schemaPath: "#/properties/close-on-merge/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["close-on-merge"].type, parentSchema: schema11.properties["close-on-merge"], data: data5 };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
    if (data["require-approval"] !== void 0) {
      let data6 = data["require-approval"];
      if (typeof data6 !== "boolean") {
        const err12 = { instancePath: instancePath + "/require-approval", schemaPath: "#/properties/require-approval/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["require-approval"].type, parentSchema: schema11.properties["require-approval"], data: data6 };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
    }
    if (data["fail-on-reject"] !== void 0) {
      let data7 = data["fail-on-reject"];
      if (typeof data7 !== "boolean") {
        const err13 = { instancePath: instancePath + "/fail-on-reject", schemaPath: "#/properties/fail-on-reject/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["fail-on-reject"].type, parentSchema: schema11.properties["fail-on-reject"], data: data7 };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
    }
    if (data.memory !== void 0) {
      let data8 = data.memory;
      if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
        for (const key1 in data8) {
          if (!(key1 === "adr-dirs" || key1 === "template" || key1 === "schema" || key1 === "tags-catalog" || key1 === "headings" || key1 === "labels" || key1 === "exempt")) {
            const err14 = { instancePath: instancePath + "/memory", schemaPath: "#/properties/memory/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.memory, data: data8 };
            if (vErrors === null) {
              vErrors = [err14];
            } else {
              vErrors.push(err14);
            }
            errors++;
          }
        }
        if (data8["adr-dirs"] !== void 0) {
          let data9 = data8["adr-dirs"];
          if (Array.isArray(data9)) {
            const len1 = data9.length;
            for (let i2 = 0; i2 < len1; i2++) {
              let data10 = data9[i2];
              if (typeof data10 === "string") {
                if (func3(data10) < 1) {
                  const err15 = { instancePath: instancePath + "/memory/adr-dirs/" + i2, schemaPath: "#/properties/memory/properties/adr-dirs/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties["adr-dirs"].items, data: data10 };
                  if (vErrors === null) {
                    vErrors = [err15];
                  } else {
                    vErrors.push(err15);
                  }
                  errors++;
                }
              } else {
                const err16 = { instancePath: instancePath + "/memory/adr-dirs/" + i2, schemaPath: "#/properties/memory/properties/adr-dirs/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties["adr-dirs"].items.type, parentSchema: schema11.properties.memory.properties["adr-dirs"].items, data: data10 };
                if (vErrors === null) {
                  vErrors = [err16];
                } else {
                  vErrors.push(err16);
                }
                errors++;
              }
            }
          } else {
            const err17 = { instancePath: instancePath + "/memory/adr-dirs", schemaPath: "#/properties/memory/properties/adr-dirs/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties["adr-dirs"].type, parentSchema: schema11.properties.memory.properties["adr-dirs"], data: data9 };
            if (vErrors === null) {
              vErrors = [err17];
            } else {
              vErrors.push(err17);
            }
            errors++;
          }
        }
        if (data8.template !== void 0) {
          let data11 = data8.template;
          if (typeof data11 === "string") {
            if (func3(data11) < 1) {
              const err18 = { instancePath: instancePath + "/memory/template", schemaPath: "#/properties/memory/properties/template/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.template, data: data11 };
              if (vErrors === null) {
                vErrors = [err18];
              } else {
                vErrors.push(err18);
              }
              errors++;
            }
          } else {
            const err19 = { instancePath: instancePath + "/memory/template", schemaPath: "#/properties/memory/properties/template/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.template.type, parentSchema: schema11.properties.memory.properties.template, data: data11 };
            if (vErrors === null) {
              vErrors = [err19];
            } else {
              vErrors.push(err19);
            }
            errors++;
          }
        }
        if (data8.schema !== void 0) {
          let data12 = data8.schema;
          if (typeof data12 === "string") {
            if (func3(data12) < 1) {
              const err20 = { instancePath: instancePath + "/memory/schema", schemaPath: "#/properties/memory/properties/schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.schema, data: data12 };
              if (vErrors === null) {
                vErrors = [err20];
              } else {
                vErrors.push(err20);
              }
              errors++;
            }
          } else {
            const err21 = { instancePath: instancePath + "/memory/schema", schemaPath: "#/properties/memory/properties/schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.schema.type, parentSchema: schema11.properties.memory.properties.schema, data: data12 };
            if (vErrors === null) {
              vErrors = [err21];
            } else {
              vErrors.push(err21);
            }
            errors++;
          }
        }
        if (data8["tags-catalog"] !== void 0) {
          let data13 = data8["tags-catalog"];
          if (typeof data13 === "string") {
            if (func3(data13) < 1) {
              const err22 = { instancePath: instancePath + "/memory/tags-catalog", schemaPath: "#/properties/memory/properties/tags-catalog/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties["tags-catalog"], data: data13 };
              if (vErrors === null) {
                vErrors = [err22];
              } else {
                vErrors.push(err22);
              }
              errors++;
            }
          } else {
            const err23 = { instancePath: instancePath + "/memory/tags-catalog", schemaPath: "#/properties/memory/properties/tags-catalog/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties["tags-catalog"].type, parentSchema: schema11.properties.memory.properties["tags-catalog"], data: data13 };
            if (vErrors === null) {
              vErrors = [err23];
            } else {
              vErrors.push(err23);
            }
            errors++;
          }
        }
        if (data8.headings !== void 0) {
          let data14 = data8.headings;
          if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
            for (const key2 in data14) {
              if (!(key2 === "why" || key2 === "hypothesis" || key2 === "decisions" || key2 === "alternatives")) {
                const err24 = { instancePath: instancePath + "/memory/headings", schemaPath: "#/properties/memory/properties/headings/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.memory.properties.headings, data: data14 };
                if (vErrors === null) {
                  vErrors = [err24];
                } else {
                  vErrors.push(err24);
                }
                errors++;
              }
            }
            if (data14.why !== void 0) {
              let data15 = data14.why;
              if (Array.isArray(data15)) {
                const len2 = data15.length;
                for (let i3 = 0; i3 < len2; i3++) {
                  let data16 = data15[i3];
                  if (typeof data16 === "string") {
                    if (func3(data16) < 1) {
                      const err25 = { instancePath: instancePath + "/memory/headings/why/" + i3, schemaPath: "#/properties/memory/properties/headings/properties/why/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.why.items, data: data16 };
                      if (vErrors === null) {
                        vErrors = [err25];
                      } else {
                        vErrors.push(err25);
                      }
                      errors++;
                    }
                  } else {
                    const err26 = { instancePath: instancePath + "/memory/headings/why/" + i3, schemaPath: "#/properties/memory/properties/headings/properties/why/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.why.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.why.items, data: data16 };
                    if (vErrors === null) {
                      vErrors = [err26];
                    } else {
                      vErrors.push(err26);
                    }
                    errors++;
                  }
                }
              } else {
                const err27 = { instancePath: instancePath + "/memory/headings/why", schemaPath: "#/properties/memory/properties/headings/properties/why/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.why.type, parentSchema: schema11.properties.memory.properties.headings.properties.why, data: data15 };
                if (vErrors === null) {
                  vErrors = [err27];
                } else {
                  vErrors.push(err27);
                }
                errors++;
              }
            }
            if (data14.hypothesis !== void 0) {
              let data17 = data14.hypothesis;
              if (Array.isArray(data17)) {
                const len3 = data17.length;
                for (let i4 = 0; i4 < len3; i4++) {
                  let data18 = data17[i4];
                  if (typeof data18 === "string") {
                    if (func3(data18) < 1) {
                      const err28 = { instancePath: instancePath + "/memory/headings/hypothesis/" + i4, schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis.items, data: data18 };
                      if (vErrors === null) {
                        vErrors = [err28];
                      } else {
                        vErrors.push(err28);
                      }
                      errors++;
                    }
                  } else {
                    const err29 = { instancePath: instancePath + "/memory/headings/hypothesis/" + i4, schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.hypothesis.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis.items, data: data18 };
                    if (vErrors === null) {
                      vErrors = [err29];
                    } else {
                      vErrors.push(err29);
                    }
                    errors++;
                  }
                }
              } else {
                const err30 = { instancePath: instancePath + "/memory/headings/hypothesis", schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.hypothesis.type, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis, data: data17 };
                if (vErrors === null) {
                  vErrors = [err30];
                } else {
                  vErrors.push(err30);
                }
                errors++;
              }
            }
            if (data14.decisions !== void 0) {
              let data19 = data14.decisions;
              if (Array.isArray(data19)) {
                const len4 = data19.length;
                for (let i5 = 0; i5 < len4; i5++) {
                  let data20 = data19[i5];
                  if (typeof data20 === "string") {
                    if (func3(data20) < 1) {
                      const err31 = { instancePath: instancePath + "/memory/headings/decisions/" + i5, schemaPath: "#/properties/memory/properties/headings/properties/decisions/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.decisions.items, data: data20 };
                      if (vErrors === null) {
                        vErrors = [err31];
                      } else {
                        vErrors.push(err31);
                      }
                      errors++;
                    }
                  } else {
                    const err32 = { instancePath: instancePath + "/memory/headings/decisions/" + i5, schemaPath: "#/properties/memory/properties/headings/properties/decisions/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.decisions.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.decisions.items, data: data20 };
                    if (vErrors === null) {
                      vErrors = [err32];
                    } else {
                      vErrors.push(err32);
                    }
                    errors++;
                  }
                }
              } else {
                const err33 = { instancePath: instancePath + "/memory/headings/decisions", schemaPath: "#/properties/memory/properties/headings/properties/decisions/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.decisions.type, parentSchema: schema11.properties.memory.properties.headings.properties.decisions, data: data19 };
                if (vErrors === null) {
                  vErrors = [err33];
                } else {
                  vErrors.push(err33);
                }
                errors++;
              }
            }
            if (data14.alternatives !== void 0) {
              let data21 = data14.alternatives;
              if (Array.isArray(data21)) {
                const len5 = data21.length;
                for (let i6 = 0; i6 < len5; i6++) {
                  let data22 = data21[i6];
                  if (typeof data22 === "string") {
                    if (func3(data22) < 1) {
                      const err34 = { instancePath: instancePath + "/memory/headings/alternatives/" + i6, schemaPath: "#/properties/memory/properties/headings/properties/alternatives/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives.items, data: data22 };
                      if (vErrors === null) {
                        vErrors = [err34];
                      } else {
                        vErrors.push(err34);
                      }
                      errors++;
                    }
                  } else {
                    const err35 = { instancePath: instancePath + "/memory/headings/alternatives/" + i6, schemaPath: "#/properties/memory/properties/headings/properties/alternatives/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.alternatives.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives.items, data: data22 };
                    if (vErrors === null) {
                      vErrors = [err35];
                    } else {
                      vErrors.push(err35);
                    }
                    errors++;
                  }
                }
              } else {
                const err36 = { instancePath: instancePath + "/memory/headings/alternatives", schemaPath: "#/properties/memory/properties/headings/properties/alternatives/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.alternatives.type, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives, data: data21 };
                if (vErrors === null) {
                  vErrors = [err36];
                } else {
                  vErrors.push(err36);
                }
                errors++;
              }
            }
          } else {
            const err37 = { instancePath: instancePath + "/memory/headings", schemaPath: "#/properties/memory/properties/headings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.memory.properties.headings.type, parentSchema: schema11.properties.memory.properties.headings, data: data14 };
            if (vErrors === null) {
              vErrors = [err37];
            } else {
              vErrors.push(err37);
            }
            errors++;
          }
        }
        if (data8.labels !== void 0) {
          let data23 = data8.labels;
          if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
            for (const key3 in data23) {
              if (!(key3 === "decision" || key3 === "why" || key3 === "consequence" || key3 === "alternative" || key3 === "rejection")) {
                const err38 = { instancePath: instancePath + "/memory/labels", schemaPath: "#/properties/memory/properties/labels/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.memory.properties.labels, data: data23 };
                if (vErrors === null) {
                  vErrors = [err38];
                } else {
                  vErrors.push(err38);
                }
                errors++;
              }
            }
            if (data23.decision !== void 0) {
              let data24 = data23.decision;
              if (Array.isArray(data24)) {
                const len6 = data24.length;
                for (let i7 = 0; i7 < len6; i7++) {
                  let data25 = data24[i7];
                  if (typeof data25 === "string") {
                    if (func3(data25) < 1) {
                      const err39 = { instancePath: instancePath + "/memory/labels/decision/" + i7, schemaPath: "#/properties/memory/properties/labels/properties/decision/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.labels.properties.decision.items, data: data25 };
                      if (vErrors === null) {
                        vErrors = [err39];
                      } else {
                        vErrors.push(err39);
                      }
                      errors++;
                    }
                  } else {
                    const err40 = { instancePath: instancePath + "/memory/labels/decision/" + i7, schemaPath: "#/properties/memory/properties/labels/properties/decision/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.labels.properties.decision.items.type, parentSchema: schema11.properties.memory.properties.labels.properties.decision.items, data: data25 };
                    if (vErrors === null) {
                      vErrors = [err40];
                    } else {
                      vErrors.push(err40);
                    }
                    errors++;
                  }
                }
              } else {
                const err41 = { instancePath: instancePath + "/memory/labels/decision", schemaPath: "#/properties/memory/properties/labels/properties/decision/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.labels.properties.decision.type, parentSchema: schema11.properties.memory.properties.labels.properties.decision, data: data24 };
                if (vErrors === null) {
                  vErrors = [err41];
                } else {
                  vErrors.push(err41);
                }
                errors++;
              }
            }
            if (data23.why !== void 0) {
              let data26 = data23.why;
              if (Array.isArray(data26)) {
                const len7 = data26.length;
                for (let i8 = 0; i8 < len7; i8++) {
                  let data27 = data26[i8];
                  if (typeof data27 === "string") {
                    if (func3(data27) < 1) {
                      const err42 = { instancePath: instancePath + "/memory/labels/why/" + i8, schemaPath: "#/properties/memory/properties/labels/properties/why/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.labels.properties.why.items, data: data27 };
                      if (vErrors === null) {
                        vErrors = [err42];
                      } else {
                        vErrors.push(err42);
                      }
                      errors++;
                    }
                  } else {
                    const err43 = { instancePath: instancePath + "/memory/labels/why/" + i8, schemaPath: "#/properties/memory/properties/labels/properties/why/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.labels.properties.why.items.type, parentSchema: schema11.properties.memory.properties.labels.properties.why.items, data: data27 };
                    if (vErrors === null) {
                      vErrors = [err43];
                    } else {
                      vErrors.push(err43);
                    }
                    errors++;
                  }
                }
              } else {
                const err44 = { instancePath: instancePath + "/memory/labels/why", schemaPath: "#/properties/memory/properties/labels/properties/why/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.labels.properties.why.type, parentSchema: schema11.properties.memory.properties.labels.properties.why, data: data26 };
                if (vErrors === null) {
                  vErrors = [err44];
                } else {
                  vErrors.push(err44);
                }
                errors++;
              }
            }
            if (data23.consequence !== void 0) {
              let data28 = data23.consequence;
              if (Array.isArray(data28)) {
                const len8 = data28.length;
                for (let i9 = 0; i9 < len8; i9++) {
                  let data29 = data28[i9];
                  if (typeof data29 === "string") {
                    if (func3(data29) < 1) {
                      const err45 = { instancePath: instancePath + "/memory/labels/consequence/" + i9, schemaPath: "#/properties/memory/properties/labels/properties/consequence/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.labels.properties.consequence.items, data: data29 };
                      if (vErrors === null) {
                        vErrors = [err45];
                      } else {
                        vErrors.push(err45);
                      }
                      errors++;
                    }
                  } else {
                    const err46 = { instancePath: instancePath + "/memory/labels/consequence/" + i9, schemaPath: "#/properties/memory/properties/labels/properties/consequence/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.labels.properties.consequence.items.type, parentSchema: schema11.properties.memory.properties.labels.properties.consequence.items, data: data29 };
                    if (vErrors === null) {
                      vErrors = [err46];
                    } else {
                      vErrors.push(err46);
                    }
                    errors++;
                  }
                }
              } else {
                const err47 = { instancePath: instancePath + "/memory/labels/consequence", schemaPath: "#/properties/memory/properties/labels/properties/consequence/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.labels.properties.consequence.type, parentSchema: schema11.properties.memory.properties.labels.properties.consequence, data: data28 };
                if (vErrors === null) {
                  vErrors = [err47];
                } else {
                  vErrors.push(err47);
                }
                errors++;
              }
            }
            if (data23.alternative !== void 0) {
              let data30 = data23.alternative;
              if (Array.isArray(data30)) {
                const len9 = data30.length;
                for (let i10 = 0; i10 < len9; i10++) {
                  let data31 = data30[i10];
                  if (typeof data31 === "string") {
                    if (func3(data31) < 1) {
                      const err48 = { instancePath: instancePath + "/memory/labels/alternative/" + i10, schemaPath: "#/properties/memory/properties/labels/properties/alternative/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.labels.properties.alternative.items, data: data31 };
                      if (vErrors === null) {
                        vErrors = [err48];
                      } else {
                        vErrors.push(err48);
                      }
                      errors++;
                    }
                  } else {
                    const err49 = { instancePath: instancePath + "/memory/labels/alternative/" + i10, schemaPath: "#/properties/memory/properties/labels/properties/alternative/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.labels.properties.alternative.items.type, parentSchema: schema11.properties.memory.properties.labels.properties.alternative.items, data: data31 };
                    if (vErrors === null) {
                      vErrors = [err49];
                    } else {
                      vErrors.push(err49);
                    }
                    errors++;
                  }
                }
              } else {
                const err50 = { instancePath: instancePath + "/memory/labels/alternative", schemaPath: "#/properties/memory/properties/labels/properties/alternative/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.labels.properties.alternative.type, parentSchema: schema11.properties.memory.properties.labels.properties.alternative, data: data30 };
                if (vErrors === null) {
                  vErrors = [err50];
                } else {
                  vErrors.push(err50);
                }
                errors++;
              }
            }
            if (data23.rejection !== void 0) {
              let data32 = data23.rejection;
              if (Array.isArray(data32)) {
                const len10 = data32.length;
                for (let i11 = 0; i11 < len10; i11++) {
                  let data33 = data32[i11];
                  if (typeof data33 === "string") {
                    if (func3(data33) < 1) {
                      const err51 = { instancePath: instancePath + "/memory/labels/rejection/" + i11, schemaPath: "#/properties/memory/properties/labels/properties/rejection/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.labels.properties.rejection.items, data: data33 };
                      if (vErrors === null) {
                        vErrors = [err51];
                      } else {
                        vErrors.push(err51);
                      }
                      errors++;
                    }
                  } else {
                    const err52 = { instancePath: instancePath + "/memory/labels/rejection/" + i11, schemaPath: "#/properties/memory/properties/labels/properties/rejection/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.labels.properties.rejection.items.type, parentSchema: schema11.properties.memory.properties.labels.properties.rejection.items, data: data33 };
                    if (vErrors === null) {
                      vErrors = [err52];
                    } else {
                      vErrors.push(err52);
                    }
                    errors++;
                  }
                }
              } else {
                const err53 = { instancePath: instancePath + "/memory/labels/rejection", schemaPath: "#/properties/memory/properties/labels/properties/rejection/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.labels.properties.rejection.type, parentSchema: schema11.properties.memory.properties.labels.properties.rejection, data: data32 };
                if (vErrors === null) {
                  vErrors = [err53];
                } else {
                  vErrors.push(err53);
                }
                errors++;
              }
            }
          } else {
            const err54 = { instancePath: instancePath + "/memory/labels", schemaPath: "#/properties/memory/properties/labels/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.memory.properties.labels.type, parentSchema: schema11.properties.memory.properties.labels, data: data23 };
            if (vErrors === null) {
              vErrors = [err54];
            } else {
              vErrors.push(err54);
            }
            errors++;
          }
        }
        if (data8.exempt !== void 0) {
          let data34 = data8.exempt;
          if (Array.isArray(data34)) {
            const len11 = data34.length;
            for (let i12 = 0; i12 < len11; i12++) {
              let data35 = data34[i12];
              if (typeof data35 !== "string" && !(typeof data35 == "number" && (!(data35 % 1) && !isNaN(data35)) && isFinite(data35))) {
                const err55 = { instancePath: instancePath + "/memory/exempt/" + i12, schemaPath: "#/properties/memory/properties/exempt/items/type", keyword: "type", params: { type: schema11.properties.memory.properties.exempt.items.type }, message: "must be string,integer", schema: schema11.properties.memory.properties.exempt.items.type, parentSchema: schema11.properties.memory.properties.exempt.items, data: data35 };
                if (vErrors === null) {
                  vErrors = [err55];
                } else {
                  vErrors.push(err55);
                }
                errors++;
              }
              if (typeof data35 === "string") {
                if (!pattern0.test(data35)) {
                  const err56 = { instancePath: instancePath + "/memory/exempt/" + i12, schemaPath: "#/properties/memory/properties/exempt/items/pattern", keyword: "pattern", params: { pattern: "^([Ee][Pp][Ii][Cc]-[0-9]+|[a-z0-9]+(-[a-z0-9]+)*)$" }, message: 'must match pattern "^([Ee][Pp][Ii][Cc]-[0-9]+|[a-z0-9]+(-[a-z0-9]+)*)$"', schema: "^([Ee][Pp][Ii][Cc]-[0-9]+|[a-z0-9]+(-[a-z0-9]+)*)$", parentSchema: schema11.properties.memory.properties.exempt.items, data: data35 };
                  if (vErrors === null) {
                    vErrors = [err56];
                  } else {
                    vErrors.push(err56);
                  }
                  errors++;
                }
              }
            }
          } else {
            const err57 = { instancePath: instancePath + "/memory/exempt", schemaPath: "#/properties/memory/properties/exempt/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.exempt.type, parentSchema: schema11.properties.memory.properties.exempt, data: data34 };
            if (vErrors === null) {
              vErrors = [err57];
            } else {
              vErrors.push(err57);
            }
            errors++;
          }
        }
      } else {
        const err58 = { instancePath: instancePath + "/memory", schemaPath: "#/properties/memory/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.memory.type, parentSchema: schema11.properties.memory, data: data8 };
        if (vErrors === null) {
          vErrors = [err58];
        } else {
          vErrors.push(err58);
        }
        errors++;
      }
    }
    if (data.run !== void 0) {
      let data36 = data.run;
      if (data36 && typeof data36 == "object" && !Array.isArray(data36)) {
        for (const key4 in data36) {
          if (!(key4 === "setup" || key4 === "copy" || key4 === "no-verify" || key4 === "max-cost" || key4 === "timeout")) {
            const err59 = { instancePath: instancePath + "/run", schemaPath: "#/properties/run/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.run, data: data36 };
            if (vErrors === null) {
              vErrors = [err59];
            } else {
              vErrors.push(err59);
            }
            errors++;
          }
        }
        if (data36.setup !== void 0) {
          let data37 = data36.setup;
          if (typeof data37 === "string") {
            if (func3(data37) < 1) {
              const err60 = { instancePath: instancePath + "/run/setup", schemaPath: "#/properties/run/properties/setup/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.run.properties.setup, data: data37 };
              if (vErrors === null) {
                vErrors = [err60];
              } else {
                vErrors.push(err60);
              }
              errors++;
            }
          } else {
            const err61 = { instancePath: instancePath + "/run/setup", schemaPath: "#/properties/run/properties/setup/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.run.properties.setup.type, parentSchema: schema11.properties.run.properties.setup, data: data37 };
            if (vErrors === null) {
              vErrors = [err61];
            } else {
              vErrors.push(err61);
            }
            errors++;
          }
        }
        if (data36.copy !== void 0) {
          let data38 = data36.copy;
          if (Array.isArray(data38)) {
            const len12 = data38.length;
            for (let i13 = 0; i13 < len12; i13++) {
              let data39 = data38[i13];
              if (typeof data39 === "string") {
                if (func3(data39) < 1) {
                  const err62 = { instancePath: instancePath + "/run/copy/" + i13, schemaPath: "#/properties/run/properties/copy/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.run.properties.copy.items, data: data39 };
                  if (vErrors === null) {
                    vErrors = [err62];
                  } else {
                    vErrors.push(err62);
                  }
                  errors++;
                }
              } else {
                const err63 = { instancePath: instancePath + "/run/copy/" + i13, schemaPath: "#/properties/run/properties/copy/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.run.properties.copy.items.type, parentSchema: schema11.properties.run.properties.copy.items, data: data39 };
                if (vErrors === null) {
                  vErrors = [err63];
                } else {
                  vErrors.push(err63);
                }
                errors++;
              }
            }
          } else {
            const err64 = { instancePath: instancePath + "/run/copy", schemaPath: "#/properties/run/properties/copy/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.run.properties.copy.type, parentSchema: schema11.properties.run.properties.copy, data: data38 };
            if (vErrors === null) {
              vErrors = [err64];
            } else {
              vErrors.push(err64);
            }
            errors++;
          }
        }
        if (data36["no-verify"] !== void 0) {
          let data40 = data36["no-verify"];
          if (typeof data40 !== "boolean") {
            const err65 = { instancePath: instancePath + "/run/no-verify", schemaPath: "#/properties/run/properties/no-verify/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.run.properties["no-verify"].type, parentSchema: schema11.properties.run.properties["no-verify"], data: data40 };
            if (vErrors === null) {
              vErrors = [err65];
            } else {
              vErrors.push(err65);
            }
            errors++;
          }
        }
        if (data36["max-cost"] !== void 0) {
          let data41 = data36["max-cost"];
          if (typeof data41 == "number" && isFinite(data41)) {
            if (data41 <= 0 || isNaN(data41)) {
              const err66 = { instancePath: instancePath + "/run/max-cost", schemaPath: "#/properties/run/properties/max-cost/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: schema11.properties.run.properties["max-cost"], data: data41 };
              if (vErrors === null) {
                vErrors = [err66];
              } else {
                vErrors.push(err66);
              }
              errors++;
            }
          } else {
            const err67 = { instancePath: instancePath + "/run/max-cost", schemaPath: "#/properties/run/properties/max-cost/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.run.properties["max-cost"].type, parentSchema: schema11.properties.run.properties["max-cost"], data: data41 };
            if (vErrors === null) {
              vErrors = [err67];
            } else {
              vErrors.push(err67);
            }
            errors++;
          }
        }
        if (data36.timeout !== void 0) {
          let data42 = data36.timeout;
          if (typeof data42 === "string") {
            if (!pattern1.test(data42)) {
              const err68 = { instancePath: instancePath + "/run/timeout", schemaPath: "#/properties/run/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.run.properties.timeout, data: data42 };
              if (vErrors === null) {
                vErrors = [err68];
              } else {
                vErrors.push(err68);
              }
              errors++;
            }
          } else {
            const err69 = { instancePath: instancePath + "/run/timeout", schemaPath: "#/properties/run/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.run.properties.timeout.type, parentSchema: schema11.properties.run.properties.timeout, data: data42 };
            if (vErrors === null) {
              vErrors = [err69];
            } else {
              vErrors.push(err69);
            }
            errors++;
          }
        }
      } else {
        const err70 = { instancePath: instancePath + "/run", schemaPath: "#/properties/run/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.run.type, parentSchema: schema11.properties.run, data: data36 };
        if (vErrors === null) {
          vErrors = [err70];
        } else {
          vErrors.push(err70);
        }
        errors++;
      }
    }
    if (data.converge !== void 0) {
      let data43 = data.converge;
      if (data43 && typeof data43 == "object" && !Array.isArray(data43)) {
        for (const key5 in data43) {
          if (!func2.call(schema11.properties.converge.properties, key5)) {
            const err71 = { instancePath: instancePath + "/converge", schemaPath: "#/properties/converge/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.converge, data: data43 };
            if (vErrors === null) {
              vErrors = [err71];
            } else {
              vErrors.push(err71);
            }
            errors++;
          }
        }
        if (data43.agent !== void 0) {
          let data44 = data43.agent;
          if (!(data44 === "claude" || data44 === "codex" || data44 === "gemini" || data44 === "opencode" || data44 === "copilot")) {
            const err72 = { instancePath: instancePath + "/converge/agent", schemaPath: "#/properties/converge/properties/agent/enum", keyword: "enum", params: { allowedValues: schema11.properties.converge.properties.agent.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.converge.properties.agent.enum, parentSchema: schema11.properties.converge.properties.agent, data: data44 };
            if (vErrors === null) {
              vErrors = [err72];
            } else {
              vErrors.push(err72);
            }
            errors++;
          }
        }
        if (data43.model !== void 0) {
          let data45 = data43.model;
          if (typeof data45 === "string") {
            if (func3(data45) < 1) {
              const err73 = { instancePath: instancePath + "/converge/model", schemaPath: "#/properties/converge/properties/model/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.model, data: data45 };
              if (vErrors === null) {
                vErrors = [err73];
              } else {
                vErrors.push(err73);
              }
              errors++;
            }
          } else {
            const err74 = { instancePath: instancePath + "/converge/model", schemaPath: "#/properties/converge/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.model.type, parentSchema: schema11.properties.converge.properties.model, data: data45 };
            if (vErrors === null) {
              vErrors = [err74];
            } else {
              vErrors.push(err74);
            }
            errors++;
          }
        }
        if (data43.reviewer !== void 0) {
          let data46 = data43.reviewer;
          if (!(data46 === "claude" || data46 === "codex" || data46 === "gemini" || data46 === "opencode" || data46 === "copilot")) {
            const err75 = { instancePath: instancePath + "/converge/reviewer", schemaPath: "#/properties/converge/properties/reviewer/enum", keyword: "enum", params: { allowedValues: schema11.properties.converge.properties.reviewer.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.converge.properties.reviewer.enum, parentSchema: schema11.properties.converge.properties.reviewer, data: data46 };
            if (vErrors === null) {
              vErrors = [err75];
            } else {
              vErrors.push(err75);
            }
            errors++;
          }
        }
        if (data43["reviewer-model"] !== void 0) {
          let data47 = data43["reviewer-model"];
          if (typeof data47 === "string") {
            if (func3(data47) < 1) {
              const err76 = { instancePath: instancePath + "/converge/reviewer-model", schemaPath: "#/properties/converge/properties/reviewer-model/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties["reviewer-model"], data: data47 };
              if (vErrors === null) {
                vErrors = [err76];
              } else {
                vErrors.push(err76);
              }
              errors++;
            }
          } else {
            const err77 = { instancePath: instancePath + "/converge/reviewer-model", schemaPath: "#/properties/converge/properties/reviewer-model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["reviewer-model"].type, parentSchema: schema11.properties.converge.properties["reviewer-model"], data: data47 };
            if (vErrors === null) {
              vErrors = [err77];
            } else {
              vErrors.push(err77);
            }
            errors++;
          }
        }
        if (data43["agent-command"] !== void 0) {
          let data48 = data43["agent-command"];
          if (typeof data48 === "string") {
            if (func3(data48) < 1) {
              const err78 = { instancePath: instancePath + "/converge/agent-command", schemaPath: "#/properties/converge/properties/agent-command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties["agent-command"], data: data48 };
              if (vErrors === null) {
                vErrors = [err78];
              } else {
                vErrors.push(err78);
              }
              errors++;
            }
          } else {
            const err79 = { instancePath: instancePath + "/converge/agent-command", schemaPath: "#/properties/converge/properties/agent-command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["agent-command"].type, parentSchema: schema11.properties.converge.properties["agent-command"], data: data48 };
            if (vErrors === null) {
              vErrors = [err79];
            } else {
              vErrors.push(err79);
            }
            errors++;
          }
        }
        if (data43["agent-acp"] !== void 0) {
          let data49 = data43["agent-acp"];
          if (typeof data49 === "string") {
            if (func3(data49) < 1) {
              const err80 = { instancePath: instancePath + "/converge/agent-acp", schemaPath: "#/properties/converge/properties/agent-acp/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties["agent-acp"], data: data49 };
              if (vErrors === null) {
                vErrors = [err80];
              } else {
                vErrors.push(err80);
              }
              errors++;
            }
          } else {
            const err81 = { instancePath: instancePath + "/converge/agent-acp", schemaPath: "#/properties/converge/properties/agent-acp/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["agent-acp"].type, parentSchema: schema11.properties.converge.properties["agent-acp"], data: data49 };
            if (vErrors === null) {
              vErrors = [err81];
            } else {
              vErrors.push(err81);
            }
            errors++;
          }
        }
        if (data43["reviewer-command"] !== void 0) {
          let data50 = data43["reviewer-command"];
          if (typeof data50 === "string") {
            if (func3(data50) < 1) {
              const err82 = { instancePath: instancePath + "/converge/reviewer-command", schemaPath: "#/properties/converge/properties/reviewer-command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties["reviewer-command"], data: data50 };
              if (vErrors === null) {
                vErrors = [err82];
              } else {
                vErrors.push(err82);
              }
              errors++;
            }
          } else {
            const err83 = { instancePath: instancePath + "/converge/reviewer-command", schemaPath: "#/properties/converge/properties/reviewer-command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["reviewer-command"].type, parentSchema: schema11.properties.converge.properties["reviewer-command"], data: data50 };
            if (vErrors === null) {
              vErrors = [err83];
            } else {
              vErrors.push(err83);
            }
            errors++;
          }
        }
        if (data43.verify !== void 0) {
          let data51 = data43.verify;
          if (typeof data51 === "string") {
            if (func3(data51) < 1) {
              const err84 = { instancePath: instancePath + "/converge/verify", schemaPath: "#/properties/converge/properties/verify/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.verify, data: data51 };
              if (vErrors === null) {
                vErrors = [err84];
              } else {
                vErrors.push(err84);
              }
              errors++;
            }
          } else {
            const err85 = { instancePath: instancePath + "/converge/verify", schemaPath: "#/properties/converge/properties/verify/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.verify.type, parentSchema: schema11.properties.converge.properties.verify, data: data51 };
            if (vErrors === null) {
              vErrors = [err85];
            } else {
              vErrors.push(err85);
            }
            errors++;
          }
        }
        if (data43["max-cycles"] !== void 0) {
          let data52 = data43["max-cycles"];
          if (!(typeof data52 == "number" && (!(data52 % 1) && !isNaN(data52)) && isFinite(data52))) {
            const err86 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["max-cycles"].type, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data52 };
            if (vErrors === null) {
              vErrors = [err86];
            } else {
              vErrors.push(err86);
            }
            errors++;
          }
          if (typeof data52 == "number" && isFinite(data52)) {
            if (data52 > 50 || isNaN(data52)) {
              const err87 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/maximum", keyword: "maximum", params: { comparison: "<=", limit: 50 }, message: "must be <= 50", schema: 50, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data52 };
              if (vErrors === null) {
                vErrors = [err87];
              } else {
                vErrors.push(err87);
              }
              errors++;
            }
            if (data52 < 1 || isNaN(data52)) {
              const err88 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data52 };
              if (vErrors === null) {
                vErrors = [err88];
              } else {
                vErrors.push(err88);
              }
              errors++;
            }
          }
        }
        if (data43["pass-timeout"] !== void 0) {
          let data53 = data43["pass-timeout"];
          if (typeof data53 === "string") {
            if (!pattern1.test(data53)) {
              const err89 = { instancePath: instancePath + "/converge/pass-timeout", schemaPath: "#/properties/converge/properties/pass-timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties["pass-timeout"], data: data53 };
              if (vErrors === null) {
                vErrors = [err89];
              } else {
                vErrors.push(err89);
              }
              errors++;
            }
          } else {
            const err90 = { instancePath: instancePath + "/converge/pass-timeout", schemaPath: "#/properties/converge/properties/pass-timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["pass-timeout"].type, parentSchema: schema11.properties.converge.properties["pass-timeout"], data: data53 };
            if (vErrors === null) {
              vErrors = [err90];
            } else {
              vErrors.push(err90);
            }
            errors++;
          }
        }
        if (data43.timeout !== void 0) {
          let data54 = data43.timeout;
          if (typeof data54 === "string") {
            if (!pattern1.test(data54)) {
              const err91 = { instancePath: instancePath + "/converge/timeout", schemaPath: "#/properties/converge/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties.timeout, data: data54 };
              if (vErrors === null) {
                vErrors = [err91];
              } else {
                vErrors.push(err91);
              }
              errors++;
            }
          } else {
            const err92 = { instancePath: instancePath + "/converge/timeout", schemaPath: "#/properties/converge/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.timeout.type, parentSchema: schema11.properties.converge.properties.timeout, data: data54 };
            if (vErrors === null) {
              vErrors = [err92];
            } else {
              vErrors.push(err92);
            }
            errors++;
          }
        }
        if (data43["max-cost"] !== void 0) {
          let data55 = data43["max-cost"];
          if (typeof data55 == "number" && isFinite(data55)) {
            if (data55 <= 0 || isNaN(data55)) {
              const err93 = { instancePath: instancePath + "/converge/max-cost", schemaPath: "#/properties/converge/properties/max-cost/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: schema11.properties.converge.properties["max-cost"], data: data55 };
              if (vErrors === null) {
                vErrors = [err93];
              } else {
                vErrors.push(err93);
              }
              errors++;
            }
          } else {
            const err94 = { instancePath: instancePath + "/converge/max-cost", schemaPath: "#/properties/converge/properties/max-cost/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.converge.properties["max-cost"].type, parentSchema: schema11.properties.converge.properties["max-cost"], data: data55 };
            if (vErrors === null) {
              vErrors = [err94];
            } else {
              vErrors.push(err94);
            }
            errors++;
          }
        }
        if (data43["max-tokens"] !== void 0) {
          let data56 = data43["max-tokens"];
          if (!(typeof data56 == "number" && (!(data56 % 1) && !isNaN(data56)) && isFinite(data56))) {
            const err95 = { instancePath: instancePath + "/converge/max-tokens", schemaPath: "#/properties/converge/properties/max-tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["max-tokens"].type, parentSchema: schema11.properties.converge.properties["max-tokens"], data: data56 };
            if (vErrors === null) {
              vErrors = [err95];
            } else {
              vErrors.push(err95);
            }
            errors++;
          }
          if (typeof data56 == "number" && isFinite(data56)) {
            if (data56 < 1 || isNaN(data56)) {
              const err96 = { instancePath: instancePath + "/converge/max-tokens", schemaPath: "#/properties/converge/properties/max-tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["max-tokens"], data: data56 };
              if (vErrors === null) {
                vErrors = [err96];
              } else {
                vErrors.push(err96);
              }
              errors++;
            }
          }
        }
        if (data43["idle-timeout"] !== void 0) {
          let data57 = data43["idle-timeout"];
          if (typeof data57 === "string") {
            if (!pattern4.test(data57)) {
              const err97 = { instancePath: instancePath + "/converge/idle-timeout", schemaPath: "#/properties/converge/properties/idle-timeout/pattern", keyword: "pattern", params: { pattern: "^none$|^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^none$|^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^none$|^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties["idle-timeout"], data: data57 };
              if (vErrors === null) {
                vErrors = [err97];
              } else {
                vErrors.push(err97);
              }
              errors++;
            }
          } else {
            const err98 = { instancePath: instancePath + "/converge/idle-timeout", schemaPath: "#/properties/converge/properties/idle-timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["idle-timeout"].type, parentSchema: schema11.properties.converge.properties["idle-timeout"], data: data57 };
            if (vErrors === null) {
              vErrors = [err98];
            } else {
              vErrors.push(err98);
            }
            errors++;
          }
        }
        if (data43.retries !== void 0) {
          let data58 = data43.retries;
          if (!(typeof data58 == "number" && (!(data58 % 1) && !isNaN(data58)) && isFinite(data58))) {
            const err99 = { instancePath: instancePath + "/converge/retries", schemaPath: "#/properties/converge/properties/retries/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties.retries.type, parentSchema: schema11.properties.converge.properties.retries, data: data58 };
            if (vErrors === null) {
              vErrors = [err99];
            } else {
              vErrors.push(err99);
            }
            errors++;
          }
          if (typeof data58 == "number" && isFinite(data58)) {
            if (data58 > 100 || isNaN(data58)) {
              const err100 = { instancePath: instancePath + "/converge/retries", schemaPath: "#/properties/converge/properties/retries/maximum", keyword: "maximum", params: { comparison: "<=", limit: 100 }, message: "must be <= 100", schema: 100, parentSchema: schema11.properties.converge.properties.retries, data: data58 };
              if (vErrors === null) {
                vErrors = [err100];
              } else {
                vErrors.push(err100);
              }
              errors++;
            }
            if (data58 < 0 || isNaN(data58)) {
              const err101 = { instancePath: instancePath + "/converge/retries", schemaPath: "#/properties/converge/properties/retries/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties.converge.properties.retries, data: data58 };
              if (vErrors === null) {
                vErrors = [err101];
              } else {
                vErrors.push(err101);
              }
              errors++;
            }
          }
        }
        if (data43["retry-delay"] !== void 0) {
          let data59 = data43["retry-delay"];
          if (typeof data59 === "string") {
            if (!pattern1.test(data59)) {
              const err102 = { instancePath: instancePath + "/converge/retry-delay", schemaPath: "#/properties/converge/properties/retry-delay/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties["retry-delay"], data: data59 };
              if (vErrors === null) {
                vErrors = [err102];
              } else {
                vErrors.push(err102);
              }
              errors++;
            }
          } else {
            const err103 = { instancePath: instancePath + "/converge/retry-delay", schemaPath: "#/properties/converge/properties/retry-delay/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["retry-delay"].type, parentSchema: schema11.properties.converge.properties["retry-delay"], data: data59 };
            if (vErrors === null) {
              vErrors = [err103];
            } else {
              vErrors.push(err103);
            }
            errors++;
          }
        }
        if (data43["wait-for-limit"] !== void 0) {
          let data60 = data43["wait-for-limit"];
          if (typeof data60 !== "boolean") {
            const err104 = { instancePath: instancePath + "/converge/wait-for-limit", schemaPath: "#/properties/converge/properties/wait-for-limit/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["wait-for-limit"].type, parentSchema: schema11.properties.converge.properties["wait-for-limit"], data: data60 };
            if (vErrors === null) {
              vErrors = [err104];
            } else {
              vErrors.push(err104);
            }
            errors++;
          }
        }
        if (data43.note !== void 0) {
          let data61 = data43.note;
          if (typeof data61 === "string") {
            if (func3(data61) < 1) {
              const err105 = { instancePath: instancePath + "/converge/note", schemaPath: "#/properties/converge/properties/note/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.note, data: data61 };
              if (vErrors === null) {
                vErrors = [err105];
              } else {
                vErrors.push(err105);
              }
              errors++;
            }
          } else {
            const err106 = { instancePath: instancePath + "/converge/note", schemaPath: "#/properties/converge/properties/note/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.note.type, parentSchema: schema11.properties.converge.properties.note, data: data61 };
            if (vErrors === null) {
              vErrors = [err106];
            } else {
              vErrors.push(err106);
            }
            errors++;
          }
        }
        if (data43.answer !== void 0) {
          let data62 = data43.answer;
          if (typeof data62 === "string") {
            if (func3(data62) < 1) {
              const err107 = { instancePath: instancePath + "/converge/answer", schemaPath: "#/properties/converge/properties/answer/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.answer, data: data62 };
              if (vErrors === null) {
                vErrors = [err107];
              } else {
                vErrors.push(err107);
              }
              errors++;
            }
          } else {
            const err108 = { instancePath: instancePath + "/converge/answer", schemaPath: "#/properties/converge/properties/answer/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.answer.type, parentSchema: schema11.properties.converge.properties.answer, data: data62 };
            if (vErrors === null) {
              vErrors = [err108];
            } else {
              vErrors.push(err108);
            }
            errors++;
          }
        }
        if (data43["require-review"] !== void 0) {
          let data63 = data43["require-review"];
          if (typeof data63 !== "boolean") {
            const err109 = { instancePath: instancePath + "/converge/require-review", schemaPath: "#/properties/converge/properties/require-review/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["require-review"].type, parentSchema: schema11.properties.converge.properties["require-review"], data: data63 };
            if (vErrors === null) {
              vErrors = [err109];
            } else {
              vErrors.push(err109);
            }
            errors++;
          }
        }
        if (data43["dry-run"] !== void 0) {
          let data64 = data43["dry-run"];
          if (typeof data64 !== "boolean") {
            const err110 = { instancePath: instancePath + "/converge/dry-run", schemaPath: "#/properties/converge/properties/dry-run/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["dry-run"].type, parentSchema: schema11.properties.converge.properties["dry-run"], data: data64 };
            if (vErrors === null) {
              vErrors = [err110];
            } else {
              vErrors.push(err110);
            }
            errors++;
          }
        }
        if (data43["board-limit"] !== void 0) {
          let data65 = data43["board-limit"];
          if (!(typeof data65 == "number" && (!(data65 % 1) && !isNaN(data65)) && isFinite(data65))) {
            const err111 = { instancePath: instancePath + "/converge/board-limit", schemaPath: "#/properties/converge/properties/board-limit/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["board-limit"].type, parentSchema: schema11.properties.converge.properties["board-limit"], data: data65 };
            if (vErrors === null) {
              vErrors = [err111];
            } else {
              vErrors.push(err111);
            }
            errors++;
          }
          if (typeof data65 == "number" && isFinite(data65)) {
            if (data65 < 1 || isNaN(data65)) {
              const err112 = { instancePath: instancePath + "/converge/board-limit", schemaPath: "#/properties/converge/properties/board-limit/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["board-limit"], data: data65 };
              if (vErrors === null) {
                vErrors = [err112];
              } else {
                vErrors.push(err112);
              }
              errors++;
            }
          }
        }
        if (data43.instructions !== void 0) {
          let data66 = data43.instructions;
          if (data66 && typeof data66 == "object" && !Array.isArray(data66)) {
            for (const key6 in data66) {
              if (!(key6 === "claim" || key6 === "resume" || key6 === "review")) {
                const err113 = { instancePath: instancePath + "/converge/instructions", schemaPath: "#/properties/converge/properties/instructions/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.converge.properties.instructions, data: data66 };
                if (vErrors === null) {
                  vErrors = [err113];
                } else {
                  vErrors.push(err113);
                }
                errors++;
              }
            }
            if (data66.claim !== void 0) {
              let data67 = data66.claim;
              if (typeof data67 === "string") {
                if (func3(data67) < 1) {
                  const err114 = { instancePath: instancePath + "/converge/instructions/claim", schemaPath: "#/properties/converge/properties/instructions/properties/claim/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.claim, data: data67 };
                  if (vErrors === null) {
                    vErrors = [err114];
                  } else {
                    vErrors.push(err114);
                  }
                  errors++;
                }
              } else {
                const err115 = { instancePath: instancePath + "/converge/instructions/claim", schemaPath: "#/properties/converge/properties/instructions/properties/claim/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.claim.type, parentSchema: schema11.properties.converge.properties.instructions.properties.claim, data: data67 };
                if (vErrors === null) {
                  vErrors = [err115];
                } else {
                  vErrors.push(err115);
                }
                errors++;
              }
            }
            if (data66.resume !== void 0) {
              let data68 = data66.resume;
              if (typeof data68 === "string") {
                if (func3(data68) < 1) {
                  const err116 = { instancePath: instancePath + "/converge/instructions/resume", schemaPath: "#/properties/converge/properties/instructions/properties/resume/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.resume, data: data68 };
                  if (vErrors === null) {
                    vErrors = [err116];
                  } else {
                    vErrors.push(err116);
                  }
                  errors++;
                }
              } else {
                const err117 = { instancePath: instancePath + "/converge/instructions/resume", schemaPath: "#/properties/converge/properties/instructions/properties/resume/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.resume.type, parentSchema: schema11.properties.converge.properties.instructions.properties.resume, data: data68 };
                if (vErrors === null) {
                  vErrors = [err117];
                } else {
                  vErrors.push(err117);
                }
                errors++;
              }
            }
            if (data66.review !== void 0) {
              let data69 = data66.review;
              if (typeof data69 === "string") {
                if (func3(data69) < 1) {
                  const err118 = { instancePath: instancePath + "/converge/instructions/review", schemaPath: "#/properties/converge/properties/instructions/properties/review/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.review, data: data69 };
                  if (vErrors === null) {
                    vErrors = [err118];
                  } else {
                    vErrors.push(err118);
                  }
                  errors++;
                }
              } else {
                const err119 = { instancePath: instancePath + "/converge/instructions/review", schemaPath: "#/properties/converge/properties/instructions/properties/review/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.review.type, parentSchema: schema11.properties.converge.properties.instructions.properties.review, data: data69 };
                if (vErrors === null) {
                  vErrors = [err119];
                } else {
                  vErrors.push(err119);
                }
                errors++;
              }
            }
          } else {
            const err120 = { instancePath: instancePath + "/converge/instructions", schemaPath: "#/properties/converge/properties/instructions/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.converge.properties.instructions.type, parentSchema: schema11.properties.converge.properties.instructions, data: data66 };
            if (vErrors === null) {
              vErrors = [err120];
            } else {
              vErrors.push(err120);
            }
            errors++;
          }
        }
        if (data43.workflow !== void 0) {
          let data70 = data43.workflow;
          if (typeof data70 === "string") {
            if (func3(data70) < 1) {
              const err121 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.workflow, data: data70 };
              if (vErrors === null) {
                vErrors = [err121];
              } else {
                vErrors.push(err121);
              }
              errors++;
            }
            if (!pattern6.test(data70)) {
              const err122 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+\\.ya?ml$" }, message: 'must match pattern "^[\\w.-]+\\.ya?ml$"', schema: "^[\\w.-]+\\.ya?ml$", parentSchema: schema11.properties.converge.properties.workflow, data: data70 };
              if (vErrors === null) {
                vErrors = [err122];
              } else {
                vErrors.push(err122);
              }
              errors++;
            }
          } else {
            const err123 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.workflow.type, parentSchema: schema11.properties.converge.properties.workflow, data: data70 };
            if (vErrors === null) {
              vErrors = [err123];
            } else {
              vErrors.push(err123);
            }
            errors++;
          }
        }
        if (data43["max-parallel"] !== void 0) {
          let data71 = data43["max-parallel"];
          if (!(typeof data71 == "number" && (!(data71 % 1) && !isNaN(data71)) && isFinite(data71))) {
            const err124 = { instancePath: instancePath + "/converge/max-parallel", schemaPath: "#/properties/converge/properties/max-parallel/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["max-parallel"].type, parentSchema: schema11.properties.converge.properties["max-parallel"], data: data71 };
            if (vErrors === null) {
              vErrors = [err124];
            } else {
              vErrors.push(err124);
            }
            errors++;
          }
          if (typeof data71 == "number" && isFinite(data71)) {
            if (data71 < 1 || isNaN(data71)) {
              const err125 = { instancePath: instancePath + "/converge/max-parallel", schemaPath: "#/properties/converge/properties/max-parallel/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["max-parallel"], data: data71 };
              if (vErrors === null) {
                vErrors = [err125];
              } else {
                vErrors.push(err125);
              }
              errors++;
            }
          }
        }
        if (data43["answer-timeout"] !== void 0) {
          let data72 = data43["answer-timeout"];
          if (typeof data72 === "string") {
            if (!pattern1.test(data72)) {
              const err126 = { instancePath: instancePath + "/converge/answer-timeout", schemaPath: "#/properties/converge/properties/answer-timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties["answer-timeout"], data: data72 };
              if (vErrors === null) {
                vErrors = [err126];
              } else {
                vErrors.push(err126);
              }
              errors++;
            }
          } else {
            const err127 = { instancePath: instancePath + "/converge/answer-timeout", schemaPath: "#/properties/converge/properties/answer-timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["answer-timeout"].type, parentSchema: schema11.properties.converge.properties["answer-timeout"], data: data72 };
            if (vErrors === null) {
              vErrors = [err127];
            } else {
              vErrors.push(err127);
            }
            errors++;
          }
        }
        if (data43["live-reviews"] !== void 0) {
          let data73 = data43["live-reviews"];
          if (typeof data73 !== "boolean") {
            const err128 = { instancePath: instancePath + "/converge/live-reviews", schemaPath: "#/properties/converge/properties/live-reviews/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["live-reviews"].type, parentSchema: schema11.properties.converge.properties["live-reviews"], data: data73 };
            if (vErrors === null) {
              vErrors = [err128];
            } else {
              vErrors.push(err128);
            }
            errors++;
          }
        }
      } else {
        const err129 = { instancePath: instancePath + "/converge", schemaPath: "#/properties/converge/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.converge.type, parentSchema: schema11.properties.converge, data: data43 };
        if (vErrors === null) {
          vErrors = [err129];
        } else {
          vErrors.push(err129);
        }
        errors++;
      }
    }
  } else {
    const err130 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
      vErrors = [err130];
    } else {
      vErrors.push(err130);
    }
    errors++;
  }
  validate10.errors = vErrors;
  return errors === 0;
}

// src/base/config-file.ts
var MAX_CONFIG_KIB = 64;
function offsetOf(document, path) {
  const parent = document.getIn(path.slice(0, -1), true);
  const key = (0, import_yaml.isMap)(parent) && parent.items.find((pair) => (0, import_yaml.isScalar)(pair.key) && pair.key.value === path.at(-1))?.key;
  const node = key || document.getIn(path, true);
  return (0, import_yaml.isNode)(node) && node.range?.[0] || 0;
}
function fixFor({ path, allowedKeys }) {
  if (!allowedKeys) return "Correct the value. docs/configuration.md describes every key.";
  const key = path.at(-1) ?? "";
  const homes = {
    "at the top level": config_default,
    "under `memory:`": config_default.properties.memory,
    "under `converge:`": config_default.properties.converge,
    "under `run:`": config_default.properties.run
  };
  const home = Object.entries(homes).find(([, { properties }]) => Object.hasOwn(properties, key));
  return home ? `Move it: \`${key}\` belongs ${home[0]}.` : `The keys allowed here are ${allowedKeys.join(", ")}.`;
}
function withoutEmptyKeys(value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(entries.map(([key, inner]) => [key, withoutEmptyKeys(inner)]));
}
function confinePaths(config, file, lineOf) {
  const confine = (holder, prefix, keys = Object.keys(holder ?? {})) => {
    const values = holder ?? {};
    for (const key of keys) {
      const path = values[key];
      if (typeof path !== "string") continue;
      try {
        values[key] = joinInside(".", path);
      } catch {
        const message = `\`${[...prefix, key].join(".")}\` leaves the repository`;
        throw configError({ message, fix: "Use a path relative to the root.", file, line: lineOf([...prefix, key]) });
      }
    }
  };
  confine(config, [], ["epics-dir", "out-dir", "trackers-dir"]);
  confine(config.memory, ["memory"], ["template", "schema", "tags-catalog"]);
  confine(config.memory?.["adr-dirs"], ["memory", "adr-dirs"]);
  confine(config.converge?.instructions, ["converge", "instructions"]);
  confine(config.run?.copy, ["run", "copy"]);
}
function parseConfigFile(text, file) {
  if (text.length > MAX_CONFIG_KIB * 1024) {
    throw configError({ message: "the config is over 64 KiB", fix: "Keep only settings in it.", file });
  }
  const invalidYaml = ({ message, line }) => configError({
    message: `the config is not valid YAML (${message})`,
    fix: "Indent with spaces, give each key once, and quote a value that holds `: ` or ` #`.",
    file,
    line
  });
  const yaml = namingYamlFault(() => parseYaml(normalizeText(text), { maxKiB: MAX_CONFIG_KIB }), invalidYaml);
  const data = withoutEmptyKeys(namingYamlFault(() => dataOf(yaml), invalidYaml) ?? {});
  const lineOf = (path) => yaml.lineAt(offsetOf(yaml.document, path));
  const [problem] = schemaProblems(config_default2, data);
  if (problem) throw configError({ message: problem.message, fix: fixFor(problem), file, line: lineOf(problem.path) });
  confinePaths(data, file, lineOf);
  return data;
}

export {
  parseConfigFile
};
