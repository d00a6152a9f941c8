import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  schemaProblems
} from "./shared.base.schema.mjs";
import {
  require_ucs2length
} from "./shared.ajv.dist.runtime.ucs2length.mjs";
import {
  joinInside
} from "./shared.base.paths.mjs";
import {
  normalizeText
} from "./shared.base.remembered.mjs";
import {
  require_dist
} from "./shared.yaml.dist.index.mjs";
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
        exempt: {
          description: "Complete epics that need no summary.",
          type: "array",
          items: {
            type: ["string", "integer"],
            pattern: "^([Ee][Pp][Ii][Cc]-)?[0-9]+$",
            examples: ["EPIC-0061"]
          }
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
          enum: ["claude", "codex"]
        },
        model: {
          description: "The agent's model.",
          type: "string",
          minLength: 1
        },
        reviewer: {
          description: "Who reviews, when it is another.",
          enum: ["claude", "codex"]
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
          description: "The most runs that comments may have going at once in this repository.",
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
var schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Epicycle config", "description": "The optional file .github/epicycle.yml. Paths are relative to the root.", "type": "object", "additionalProperties": false, "properties": { "epics-dir": { "description": "The folder of epic folders.", "type": "string", "minLength": 1, "default": "ai/epics" }, "out-dir": { "description": "The folder of summaries and their index.", "type": "string", "minLength": 1, "default": "ai/memory" }, "trackers-dir": { "description": "The folder of <epic>/MASTER.md trackers.", "type": "string", "minLength": 1, "default": "agent_coordination/epics" }, "close-on-merge": { "description": "Mark an approved story DONE when its pull request merges.", "type": "boolean", "default": false }, "require-approval": { "description": "Fail the check of a pull request whose story is not approved, and warn when it is log-only or changed-since.", "type": "boolean", "default": false }, "fail-on-reject": { "description": "Fail a pull request check when the gate rejects a story that it concerns.", "type": "boolean", "default": false }, "memory": { "description": "Epic summaries.", "type": "object", "additionalProperties": false, "properties": { "adr-dirs": { "description": "Folders of ADR files, besides adr/ and docs/adr/.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "template": { "description": "A summary template to use instead of the built-in one.", "type": "string", "minLength": 1 }, "schema": { "description": "A JSON schema for front matter, instead of the built-in one.", "type": "string", "minLength": 1 }, "tags-catalog": { "description": "A tag catalog to use instead of the built-in one.", "type": "string", "minLength": 1 }, "headings": { "description": "Further heading titles to read, by what they hold.", "type": "object", "additionalProperties": false, "properties": { "why": { "description": "Titles of the problem statement.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "hypothesis": { "description": "Titles of the hypothesis.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "decisions": { "description": "Titles of decision sections.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "alternatives": { "description": "Titles of sections of alternatives.", "type": "array", "items": { "type": "string", "minLength": 1 } } } }, "exempt": { "description": "Complete epics that need no summary.", "type": "array", "items": { "type": ["string", "integer"], "pattern": "^([Ee][Pp][Ii][Cc]-)?[0-9]+$", "examples": ["EPIC-0061"] } } } }, "converge": { "description": "The convergence loop.", "type": "object", "additionalProperties": false, "properties": { "agent": { "description": "Who implements. By default the first of these on PATH.", "enum": ["claude", "codex"] }, "model": { "description": "The agent's model.", "type": "string", "minLength": 1 }, "reviewer": { "description": "Who reviews, when it is another.", "enum": ["claude", "codex"] }, "reviewer-model": { "description": "The reviewer's model.", "type": "string", "minLength": 1 }, "agent-command": { "description": "A shell command to use as the agent.", "type": "string", "minLength": 1 }, "verify": { "description": "The shell command that runs the project's tests.", "type": "string", "minLength": 1 }, "max-cycles": { "description": "The most cycles in one run.", "type": "integer", "minimum": 1, "maximum": 50, "default": 5 }, "pass-timeout": { "description": "The longest that one pass may take.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"], "default": "30m" }, "timeout": { "description": "The longest that one run may take.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"], "default": "3h" }, "max-cost": { "description": "The most that one run may cost, in US dollars.", "type": "number", "exclusiveMinimum": 0, "examples": [20] }, "note": { "description": "Changes that the operator wants, as with --note.", "type": "string", "minLength": 1 }, "answer": { "description": "The last run's question with its answer, as with --answer.", "type": "string", "minLength": 1 }, "require-review": { "description": "DONE without an approving review with evidence is STOPPED.", "type": "boolean", "default": false }, "dry-run": { "description": "Print the decision and the first prompt, and start nothing.", "type": "boolean", "default": false }, "board-limit": { "description": "The most Research Board entries before the operator is asked.", "type": "integer", "minimum": 1, "default": 60 }, "instructions": { "description": "Files with this repository's own pass instructions.", "type": "object", "additionalProperties": false, "properties": { "claim": { "description": "For the claim pass.", "type": "string", "minLength": 1 }, "resume": { "description": "For the resume pass.", "type": "string", "minLength": 1 }, "review": { "description": "For the review pass.", "type": "string", "minLength": 1 } } }, "workflow": { "description": "The file name of the converge workflow.", "type": "string", "minLength": 1, "default": "epicycle-converge.yml", "pattern": "^[\\w.-]+\\.ya?ml$", "examples": ["epicycle-converge.yml"] }, "max-parallel": { "description": "The most runs that comments may have going at once in this repository.", "type": "integer", "minimum": 1, "default": 3 }, "answer-timeout": { "description": "How long an agent's job waits for an answer in the thread. Unset, a question ends the run.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"] }, "live-reviews": { "description": "Pass new review comments and failed checks on a pull request to the next run.", "type": "boolean", "default": false } } } } };
var func2 = require_ucs2length().default;
var func13 = Object.prototype.hasOwnProperty;
var pattern0 = new RegExp("^([Ee][Pp][Ii][Cc]-)?[0-9]+$", "u");
var pattern1 = new RegExp("^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "u");
var pattern3 = new RegExp("^[\\w.-]+\\.ya?ml$", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!(key0 === "epics-dir" || key0 === "out-dir" || key0 === "trackers-dir" || key0 === "close-on-merge" || key0 === "require-approval" || key0 === "fail-on-reject" || key0 === "memory" || key0 === "converge")) {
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
        if (func2(data0) < 1) {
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
        if (func2(data1) < 1) {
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
        if (func2(data2) < 1) {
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
    if (data["close-on-merge"] !== void 0) {
      let data3 = data["close-on-merge"];
      if (typeof data3 !== "boolean") {
        const err7 = { instancePath: instancePath + "/close-on-merge", schemaPath: "#/properties/close-on-merge/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["close-on-merge"].type, parentSchema: schema11.properties["close-on-merge"], data: data3 };
        if (vErrors === null) {
          vErrors = [err7];
        } else {
          vErrors.push(err7);
        }
        errors++;
      }
    }
    if (data["require-approval"] !== void 0) {
      let data4 = data["require-approval"];
      if (typeof data4 !== "boolean") {
        const err8 = { instancePath: instancePath + "/require-approval", schemaPath: "#/properties/require-approval/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["require-approval"].type, parentSchema: schema11.properties["require-approval"], data: data4 };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data["fail-on-reject"] !== void 0) {
      let data5 = data["fail-on-reject"];
      if (typeof data5 !== "boolean") {
        const err9 = { instancePath: instancePath + "/fail-on-reject", schemaPath: "#/properties/fail-on-reject/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["fail-on-reject"].type, parentSchema: schema11.properties["fail-on-reject"], data: data5 };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
    }
    if (data.memory !== void 0) {
      let data6 = data.memory;
      if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
        for (const key1 in data6) {
          if (!(key1 === "adr-dirs" || key1 === "template" || key1 === "schema" || key1 === "tags-catalog" || key1 === "headings" || key1 === "exempt")) {
            const err10 = { instancePath: instancePath + "/memory", schemaPath: "#/properties/memory/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.memory, data: data6 };
            if (vErrors === null) {
              vErrors = [err10];
            } else {
              vErrors.push(err10);
            }
            errors++;
          }
        }
        if (data6["adr-dirs"] !== void 0) {
          let data7 = data6["adr-dirs"];
          if (Array.isArray(data7)) {
            const len0 = data7.length;
            for (let i0 = 0; i0 < len0; i0++) {
              let data8 = data7[i0];
              if (typeof data8 === "string") {
                if (func2(data8) < 1) {
                  const err11 = { instancePath: instancePath + "/memory/adr-dirs/" + i0, schemaPath: "#/properties/memory/properties/adr-dirs/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties["adr-dirs"].items, data: data8 };
                  if (vErrors === null) {
                    vErrors = [err11];
                  } else {
                    vErrors.push(err11);
                  }
                  errors++;
                }
              } else {
                const err12 = { instancePath: instancePath + "/memory/adr-dirs/" + i0, schemaPath: "#/properties/memory/properties/adr-dirs/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties["adr-dirs"].items.type, parentSchema: schema11.properties.memory.properties["adr-dirs"].items, data: data8 };
                if (vErrors === null) {
                  vErrors = [err12];
                } else {
                  vErrors.push(err12);
                }
                errors++;
              }
            }
          } else {
            const err13 = { instancePath: instancePath + "/memory/adr-dirs", schemaPath: "#/properties/memory/properties/adr-dirs/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties["adr-dirs"].type, parentSchema: schema11.properties.memory.properties["adr-dirs"], data: data7 };
            if (vErrors === null) {
              vErrors = [err13];
            } else {
              vErrors.push(err13);
            }
            errors++;
          }
        }
        if (data6.template !== void 0) {
          let data9 = data6.template;
          if (typeof data9 === "string") {
            if (func2(data9) < 1) {
              const err14 = { instancePath: instancePath + "/memory/template", schemaPath: "#/properties/memory/properties/template/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.template, data: data9 };
              if (vErrors === null) {
                vErrors = [err14];
              } else {
                vErrors.push(err14);
              }
              errors++;
            }
          } else {
            const err15 = { instancePath: instancePath + "/memory/template", schemaPath: "#/properties/memory/properties/template/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.template.type, parentSchema: schema11.properties.memory.properties.template, data: data9 };
            if (vErrors === null) {
              vErrors = [err15];
            } else {
              vErrors.push(err15);
            }
            errors++;
          }
        }
        if (data6.schema !== void 0) {
          let data10 = data6.schema;
          if (typeof data10 === "string") {
            if (func2(data10) < 1) {
              const err16 = { instancePath: instancePath + "/memory/schema", schemaPath: "#/properties/memory/properties/schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.schema, data: data10 };
              if (vErrors === null) {
                vErrors = [err16];
              } else {
                vErrors.push(err16);
              }
              errors++;
            }
          } else {
            const err17 = { instancePath: instancePath + "/memory/schema", schemaPath: "#/properties/memory/properties/schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.schema.type, parentSchema: schema11.properties.memory.properties.schema, data: data10 };
            if (vErrors === null) {
              vErrors = [err17];
            } else {
              vErrors.push(err17);
            }
            errors++;
          }
        }
        if (data6["tags-catalog"] !== void 0) {
          let data11 = data6["tags-catalog"];
          if (typeof data11 === "string") {
            if (func2(data11) < 1) {
              const err18 = { instancePath: instancePath + "/memory/tags-catalog", schemaPath: "#/properties/memory/properties/tags-catalog/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties["tags-catalog"], data: data11 };
              if (vErrors === null) {
                vErrors = [err18];
              } else {
                vErrors.push(err18);
              }
              errors++;
            }
          } else {
            const err19 = { instancePath: instancePath + "/memory/tags-catalog", schemaPath: "#/properties/memory/properties/tags-catalog/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties["tags-catalog"].type, parentSchema: schema11.properties.memory.properties["tags-catalog"], data: data11 };
            if (vErrors === null) {
              vErrors = [err19];
            } else {
              vErrors.push(err19);
            }
            errors++;
          }
        }
        if (data6.headings !== void 0) {
          let data12 = data6.headings;
          if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
            for (const key2 in data12) {
              if (!(key2 === "why" || key2 === "hypothesis" || key2 === "decisions" || key2 === "alternatives")) {
                const err20 = { instancePath: instancePath + "/memory/headings", schemaPath: "#/properties/memory/properties/headings/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.memory.properties.headings, data: data12 };
                if (vErrors === null) {
                  vErrors = [err20];
                } else {
                  vErrors.push(err20);
                }
                errors++;
              }
            }
            if (data12.why !== void 0) {
              let data13 = data12.why;
              if (Array.isArray(data13)) {
                const len1 = data13.length;
                for (let i1 = 0; i1 < len1; i1++) {
                  let data14 = data13[i1];
                  if (typeof data14 === "string") {
                    if (func2(data14) < 1) {
                      const err21 = { instancePath: instancePath + "/memory/headings/why/" + i1, schemaPath: "#/properties/memory/properties/headings/properties/why/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.why.items, data: data14 };
                      if (vErrors === null) {
                        vErrors = [err21];
                      } else {
                        vErrors.push(err21);
                      }
                      errors++;
                    }
                  } else {
                    const err22 = { instancePath: instancePath + "/memory/headings/why/" + i1, schemaPath: "#/properties/memory/properties/headings/properties/why/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.why.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.why.items, data: data14 };
                    if (vErrors === null) {
                      vErrors = [err22];
                    } else {
                      vErrors.push(err22);
                    }
                    errors++;
                  }
                }
              } else {
                const err23 = { instancePath: instancePath + "/memory/headings/why", schemaPath: "#/properties/memory/properties/headings/properties/why/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.why.type, parentSchema: schema11.properties.memory.properties.headings.properties.why, data: data13 };
                if (vErrors === null) {
                  vErrors = [err23];
                } else {
                  vErrors.push(err23);
                }
                errors++;
              }
            }
            if (data12.hypothesis !== void 0) {
              let data15 = data12.hypothesis;
              if (Array.isArray(data15)) {
                const len2 = data15.length;
                for (let i2 = 0; i2 < len2; i2++) {
                  let data16 = data15[i2];
                  if (typeof data16 === "string") {
                    if (func2(data16) < 1) {
                      const err24 = { instancePath: instancePath + "/memory/headings/hypothesis/" + i2, schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis.items, data: data16 };
                      if (vErrors === null) {
                        vErrors = [err24];
                      } else {
                        vErrors.push(err24);
                      }
                      errors++;
                    }
                  } else {
                    const err25 = { instancePath: instancePath + "/memory/headings/hypothesis/" + i2, schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.hypothesis.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis.items, data: data16 };
                    if (vErrors === null) {
                      vErrors = [err25];
                    } else {
                      vErrors.push(err25);
                    }
                    errors++;
                  }
                }
              } else {
                const err26 = { instancePath: instancePath + "/memory/headings/hypothesis", schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.hypothesis.type, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis, data: data15 };
                if (vErrors === null) {
                  vErrors = [err26];
                } else {
                  vErrors.push(err26);
                }
                errors++;
              }
            }
            if (data12.decisions !== void 0) {
              let data17 = data12.decisions;
              if (Array.isArray(data17)) {
                const len3 = data17.length;
                for (let i3 = 0; i3 < len3; i3++) {
                  let data18 = data17[i3];
                  if (typeof data18 === "string") {
                    if (func2(data18) < 1) {
                      const err27 = { instancePath: instancePath + "/memory/headings/decisions/" + i3, schemaPath: "#/properties/memory/properties/headings/properties/decisions/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.decisions.items, data: data18 };
                      if (vErrors === null) {
                        vErrors = [err27];
                      } else {
                        vErrors.push(err27);
                      }
                      errors++;
                    }
                  } else {
                    const err28 = { instancePath: instancePath + "/memory/headings/decisions/" + i3, schemaPath: "#/properties/memory/properties/headings/properties/decisions/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.decisions.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.decisions.items, data: data18 };
                    if (vErrors === null) {
                      vErrors = [err28];
                    } else {
                      vErrors.push(err28);
                    }
                    errors++;
                  }
                }
              } else {
                const err29 = { instancePath: instancePath + "/memory/headings/decisions", schemaPath: "#/properties/memory/properties/headings/properties/decisions/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.decisions.type, parentSchema: schema11.properties.memory.properties.headings.properties.decisions, data: data17 };
                if (vErrors === null) {
                  vErrors = [err29];
                } else {
                  vErrors.push(err29);
                }
                errors++;
              }
            }
            if (data12.alternatives !== void 0) {
              let data19 = data12.alternatives;
              if (Array.isArray(data19)) {
                const len4 = data19.length;
                for (let i4 = 0; i4 < len4; i4++) {
                  let data20 = data19[i4];
                  if (typeof data20 === "string") {
                    if (func2(data20) < 1) {
                      const err30 = { instancePath: instancePath + "/memory/headings/alternatives/" + i4, schemaPath: "#/properties/memory/properties/headings/properties/alternatives/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives.items, data: data20 };
                      if (vErrors === null) {
                        vErrors = [err30];
                      } else {
                        vErrors.push(err30);
                      }
                      errors++;
                    }
                  } else {
                    const err31 = { instancePath: instancePath + "/memory/headings/alternatives/" + i4, schemaPath: "#/properties/memory/properties/headings/properties/alternatives/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.alternatives.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives.items, data: data20 };
                    if (vErrors === null) {
                      vErrors = [err31];
                    } else {
                      vErrors.push(err31);
                    }
                    errors++;
                  }
                }
              } else {
                const err32 = { instancePath: instancePath + "/memory/headings/alternatives", schemaPath: "#/properties/memory/properties/headings/properties/alternatives/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.alternatives.type, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives, data: data19 };
                if (vErrors === null) {
                  vErrors = [err32];
                } else {
                  vErrors.push(err32);
                }
                errors++;
              }
            }
          } else {
            const err33 = { instancePath: instancePath + "/memory/headings", schemaPath: "#/properties/memory/properties/headings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.memory.properties.headings.type, parentSchema: schema11.properties.memory.properties.headings, data: data12 };
            if (vErrors === null) {
              vErrors = [err33];
            } else {
              vErrors.push(err33);
            }
            errors++;
          }
        }
        if (data6.exempt !== void 0) {
          let data21 = data6.exempt;
          if (Array.isArray(data21)) {
            const len5 = data21.length;
            for (let i5 = 0; i5 < len5; i5++) {
              let data22 = data21[i5];
              if (typeof data22 !== "string" && !(typeof data22 == "number" && (!(data22 % 1) && !isNaN(data22)) && isFinite(data22))) {
                const err34 = { instancePath: instancePath + "/memory/exempt/" + i5, schemaPath: "#/properties/memory/properties/exempt/items/type", keyword: "type", params: { type: schema11.properties.memory.properties.exempt.items.type }, message: "must be string,integer", schema: schema11.properties.memory.properties.exempt.items.type, parentSchema: schema11.properties.memory.properties.exempt.items, data: data22 };
                if (vErrors === null) {
                  vErrors = [err34];
                } else {
                  vErrors.push(err34);
                }
                errors++;
              }
              if (typeof data22 === "string") {
                if (!pattern0.test(data22)) {
                  const err35 = { instancePath: instancePath + "/memory/exempt/" + i5, schemaPath: "#/properties/memory/properties/exempt/items/pattern", keyword: "pattern", params: { pattern: "^([Ee][Pp][Ii][Cc]-)?[0-9]+$" }, message: 'must match pattern "^([Ee][Pp][Ii][Cc]-)?[0-9]+$"', schema: "^([Ee][Pp][Ii][Cc]-)?[0-9]+$", parentSchema: schema11.properties.memory.properties.exempt.items, data: data22 };
                  if (vErrors === null) {
                    vErrors = [err35];
                  } else {
                    vErrors.push(err35);
                  }
                  errors++;
                }
              }
            }
          } else {
            const err36 = { instancePath: instancePath + "/memory/exempt", schemaPath: "#/properties/memory/properties/exempt/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.exempt.type, parentSchema: schema11.properties.memory.properties.exempt, data: data21 };
            if (vErrors === null) {
              vErrors = [err36];
            } else {
              vErrors.push(err36);
            }
            errors++;
          }
        }
      } else {
        const err37 = { instancePath: instancePath + "/memory", schemaPath: "#/properties/memory/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.memory.type, parentSchema: schema11.properties.memory, data: data6 };
        if (vErrors === null) {
          vErrors = [err37];
        } else {
          vErrors.push(err37);
        }
        errors++;
      }
    }
    if (data.converge !== void 0) {
      let data23 = data.converge;
      if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
        for (const key3 in data23) {
          if (!func13.call(schema11.properties.converge.properties, key3)) {
            const err38 = { instancePath: instancePath + "/converge", schemaPath: "#/properties/converge/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.converge, data: data23 };
            if (vErrors === null) {
              vErrors = [err38];
            } else {
              vErrors.push(err38);
            }
            errors++;
          }
        }
        if (data23.agent !== void 0) {
          let data24 = data23.agent;
          if (!(data24 === "claude" || data24 === "codex")) {
            const err39 = { instancePath: instancePath + "/converge/agent", schemaPath: "#/properties/converge/properties/agent/enum", keyword: "enum", params: { allowedValues: schema11.properties.converge.properties.agent.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.converge.properties.agent.enum, parentSchema: schema11.properties.converge.properties.agent, data: data24 };
            if (vErrors === null) {
              vErrors = [err39];
            } else {
              vErrors.push(err39);
            }
            errors++;
          }
        }
        if (data23.model !== void 0) {
          let data25 = data23.model;
          if (typeof data25 === "string") {
            if (func2(data25) < 1) {
              const err40 = { instancePath: instancePath + "/converge/model", schemaPath: "#/properties/converge/properties/model/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.model, data: data25 };
              if (vErrors === null) {
                vErrors = [err40];
              } else {
                vErrors.push(err40);
              }
              errors++;
            }
          } else {
            const err41 = { instancePath: instancePath + "/converge/model", schemaPath: "#/properties/converge/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.model.type, parentSchema: schema11.properties.converge.properties.model, data: data25 };
            if (vErrors === null) {
              vErrors = [err41];
            } else {
              vErrors.push(err41);
            }
            errors++;
          }
        }
        if (data23.reviewer !== void 0) {
          let data26 = data23.reviewer;
          if (!(data26 === "claude" || data26 === "codex")) {
            const err42 = { instancePath: instancePath + "/converge/reviewer", schemaPath: "#/properties/converge/properties/reviewer/enum", keyword: "enum", params: { allowedValues: schema11.properties.converge.properties.reviewer.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.converge.properties.reviewer.enum, parentSchema: schema11.properties.converge.properties.reviewer, data: data26 };
            if (vErrors === null) {
              vErrors = [err42];
            } else {
              vErrors.push(err42);
            }
            errors++;
          }
        }
        if (data23["reviewer-model"] !== void 0) {
          let data27 = data23["reviewer-model"];
          if (typeof data27 === "string") {
            if (func2(data27) < 1) {
              const err43 = { instancePath: instancePath + "/converge/reviewer-model", schemaPath: "#/properties/converge/properties/reviewer-model/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties["reviewer-model"], data: data27 };
              if (vErrors === null) {
                vErrors = [err43];
              } else {
                vErrors.push(err43);
              }
              errors++;
            }
          } else {
            const err44 = { instancePath: instancePath + "/converge/reviewer-model", schemaPath: "#/properties/converge/properties/reviewer-model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["reviewer-model"].type, parentSchema: schema11.properties.converge.properties["reviewer-model"], data: data27 };
            if (vErrors === null) {
              vErrors = [err44];
            } else {
              vErrors.push(err44);
            }
            errors++;
          }
        }
        if (data23["agent-command"] !== void 0) {
          let data28 = data23["agent-command"];
          if (typeof data28 === "string") {
            if (func2(data28) < 1) {
              const err45 = { instancePath: instancePath + "/converge/agent-command", schemaPath: "#/properties/converge/properties/agent-command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties["agent-command"], data: data28 };
              if (vErrors === null) {
                vErrors = [err45];
              } else {
                vErrors.push(err45);
              }
              errors++;
            }
          } else {
            const err46 = { instancePath: instancePath + "/converge/agent-command", schemaPath: "#/properties/converge/properties/agent-command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["agent-command"].type, parentSchema: schema11.properties.converge.properties["agent-command"], data: data28 };
            if (vErrors === null) {
              vErrors = [err46];
            } else {
              vErrors.push(err46);
            }
            errors++;
          }
        }
        if (data23.verify !== void 0) {
          let data29 = data23.verify;
          if (typeof data29 === "string") {
            if (func2(data29) < 1) {
              const err47 = { instancePath: instancePath + "/converge/verify", schemaPath: "#/properties/converge/properties/verify/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.verify, data: data29 };
              if (vErrors === null) {
                vErrors = [err47];
              } else {
                vErrors.push(err47);
              }
              errors++;
            }
          } else {
            const err48 = { instancePath: instancePath + "/converge/verify", schemaPath: "#/properties/converge/properties/verify/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.verify.type, parentSchema: schema11.properties.converge.properties.verify, data: data29 };
            if (vErrors === null) {
              vErrors = [err48];
            } else {
              vErrors.push(err48);
            }
            errors++;
          }
        }
        if (data23["max-cycles"] !== void 0) {
          let data30 = data23["max-cycles"];
          if (!(typeof data30 == "number" && (!(data30 % 1) && !isNaN(data30)) && isFinite(data30))) {
            const err49 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["max-cycles"].type, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data30 };
            if (vErrors === null) {
              vErrors = [err49];
            } else {
              vErrors.push(err49);
            }
            errors++;
          }
          if (typeof data30 == "number" && isFinite(data30)) {
            if (data30 > 50 || isNaN(data30)) {
              const err50 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/maximum", keyword: "maximum", params: { comparison: "<=", limit: 50 }, message: "must be <= 50", schema: 50, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data30 };
              if (vErrors === null) {
                vErrors = [err50];
              } else {
                vErrors.push(err50);
              }
              errors++;
            }
            if (data30 < 1 || isNaN(data30)) {
              const err51 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data30 };
              if (vErrors === null) {
                vErrors = [err51];
              } else {
                vErrors.push(err51);
              }
              errors++;
            }
          }
        }
        if (data23["pass-timeout"] !== void 0) {
          let data31 = data23["pass-timeout"];
          if (typeof data31 === "string") {
            if (!pattern1.test(data31)) {
              const err52 = { instancePath: instancePath + "/converge/pass-timeout", schemaPath: "#/properties/converge/properties/pass-timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties["pass-timeout"], data: data31 };
              if (vErrors === null) {
                vErrors = [err52];
              } else {
                vErrors.push(err52);
              }
              errors++;
            }
          } else {
            const err53 = { instancePath: instancePath + "/converge/pass-timeout", schemaPath: "#/properties/converge/properties/pass-timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["pass-timeout"].type, parentSchema: schema11.properties.converge.properties["pass-timeout"], data: data31 };
            if (vErrors === null) {
              vErrors = [err53];
            } else {
              vErrors.push(err53);
            }
            errors++;
          }
        }
        if (data23.timeout !== void 0) {
          let data32 = data23.timeout;
          if (typeof data32 === "string") {
            if (!pattern1.test(data32)) {
              const err54 = { instancePath: instancePath + "/converge/timeout", schemaPath: "#/properties/converge/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties.timeout, data: data32 };
              if (vErrors === null) {
                vErrors = [err54];
              } else {
                vErrors.push(err54);
              }
              errors++;
            }
          } else {
            const err55 = { instancePath: instancePath + "/converge/timeout", schemaPath: "#/properties/converge/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.timeout.type, parentSchema: schema11.properties.converge.properties.timeout, data: data32 };
            if (vErrors === null) {
              vErrors = [err55];
            } else {
              vErrors.push(err55);
            }
            errors++;
          }
        }
        if (data23["max-cost"] !== void 0) {
          let data33 = data23["max-cost"];
          if (typeof data33 == "number" && isFinite(data33)) {
            if (data33 <= 0 || isNaN(data33)) {
              const err56 = { instancePath: instancePath + "/converge/max-cost", schemaPath: "#/properties/converge/properties/max-cost/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: schema11.properties.converge.properties["max-cost"], data: data33 };
              if (vErrors === null) {
                vErrors = [err56];
              } else {
                vErrors.push(err56);
              }
              errors++;
            }
          } else {
            const err57 = { instancePath: instancePath + "/converge/max-cost", schemaPath: "#/properties/converge/properties/max-cost/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.converge.properties["max-cost"].type, parentSchema: schema11.properties.converge.properties["max-cost"], data: data33 };
            if (vErrors === null) {
              vErrors = [err57];
            } else {
              vErrors.push(err57);
            }
            errors++;
          }
        }
        if (data23.note !== void 0) {
          let data34 = data23.note;
          if (typeof data34 === "string") {
            if (func2(data34) < 1) {
              const err58 = { instancePath: instancePath + "/converge/note", schemaPath: "#/properties/converge/properties/note/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.note, data: data34 };
              if (vErrors === null) {
                vErrors = [err58];
              } else {
                vErrors.push(err58);
              }
              errors++;
            }
          } else {
            const err59 = { instancePath: instancePath + "/converge/note", schemaPath: "#/properties/converge/properties/note/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.note.type, parentSchema: schema11.properties.converge.properties.note, data: data34 };
            if (vErrors === null) {
              vErrors = [err59];
            } else {
              vErrors.push(err59);
            }
            errors++;
          }
        }
        if (data23.answer !== void 0) {
          let data35 = data23.answer;
          if (typeof data35 === "string") {
            if (func2(data35) < 1) {
              const err60 = { instancePath: instancePath + "/converge/answer", schemaPath: "#/properties/converge/properties/answer/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.answer, data: data35 };
              if (vErrors === null) {
                vErrors = [err60];
              } else {
                vErrors.push(err60);
              }
              errors++;
            }
          } else {
            const err61 = { instancePath: instancePath + "/converge/answer", schemaPath: "#/properties/converge/properties/answer/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.answer.type, parentSchema: schema11.properties.converge.properties.answer, data: data35 };
            if (vErrors === null) {
              vErrors = [err61];
            } else {
              vErrors.push(err61);
            }
            errors++;
          }
        }
        if (data23["require-review"] !== void 0) {
          let data36 = data23["require-review"];
          if (typeof data36 !== "boolean") {
            const err62 = { instancePath: instancePath + "/converge/require-review", schemaPath: "#/properties/converge/properties/require-review/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["require-review"].type, parentSchema: schema11.properties.converge.properties["require-review"], data: data36 };
            if (vErrors === null) {
              vErrors = [err62];
            } else {
              vErrors.push(err62);
            }
            errors++;
          }
        }
        if (data23["dry-run"] !== void 0) {
          let data37 = data23["dry-run"];
          if (typeof data37 !== "boolean") {
            const err63 = { instancePath: instancePath + "/converge/dry-run", schemaPath: "#/properties/converge/properties/dry-run/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["dry-run"].type, parentSchema: schema11.properties.converge.properties["dry-run"], data: data37 };
            if (vErrors === null) {
              vErrors = [err63];
            } else {
              vErrors.push(err63);
            }
            errors++;
          }
        }
        if (data23["board-limit"] !== void 0) {
          let data38 = data23["board-limit"];
          if (!(typeof data38 == "number" && (!(data38 % 1) && !isNaN(data38)) && isFinite(data38))) {
            const err64 = { instancePath: instancePath + "/converge/board-limit", schemaPath: "#/properties/converge/properties/board-limit/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["board-limit"].type, parentSchema: schema11.properties.converge.properties["board-limit"], data: data38 };
            if (vErrors === null) {
              vErrors = [err64];
            } else {
              vErrors.push(err64);
            }
            errors++;
          }
          if (typeof data38 == "number" && isFinite(data38)) {
            if (data38 < 1 || isNaN(data38)) {
              const err65 = { instancePath: instancePath + "/converge/board-limit", schemaPath: "#/properties/converge/properties/board-limit/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["board-limit"], data: data38 };
              if (vErrors === null) {
                vErrors = [err65];
              } else {
                vErrors.push(err65);
              }
              errors++;
            }
          }
        }
        if (data23.instructions !== void 0) {
          let data39 = data23.instructions;
          if (data39 && typeof data39 == "object" && !Array.isArray(data39)) {
            for (const key4 in data39) {
              if (!(key4 === "claim" || key4 === "resume" || key4 === "review")) {
                const err66 = { instancePath: instancePath + "/converge/instructions", schemaPath: "#/properties/converge/properties/instructions/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.converge.properties.instructions, data: data39 };
                if (vErrors === null) {
                  vErrors = [err66];
                } else {
                  vErrors.push(err66);
                }
                errors++;
              }
            }
            if (data39.claim !== void 0) {
              let data40 = data39.claim;
              if (typeof data40 === "string") {
                if (func2(data40) < 1) {
                  const err67 = { instancePath: instancePath + "/converge/instructions/claim", schemaPath: "#/properties/converge/properties/instructions/properties/claim/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.claim, data: data40 };
                  if (vErrors === null) {
                    vErrors = [err67];
                  } else {
                    vErrors.push(err67);
                  }
                  errors++;
                }
              } else {
                const err68 = { instancePath: instancePath + "/converge/instructions/claim", schemaPath: "#/properties/converge/properties/instructions/properties/claim/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.claim.type, parentSchema: schema11.properties.converge.properties.instructions.properties.claim, data: data40 };
                if (vErrors === null) {
                  vErrors = [err68];
                } else {
                  vErrors.push(err68);
                }
                errors++;
              }
            }
            if (data39.resume !== void 0) {
              let data41 = data39.resume;
              if (typeof data41 === "string") {
                if (func2(data41) < 1) {
                  const err69 = { instancePath: instancePath + "/converge/instructions/resume", schemaPath: "#/properties/converge/properties/instructions/properties/resume/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.resume, data: data41 };
                  if (vErrors === null) {
                    vErrors = [err69];
                  } else {
                    vErrors.push(err69);
                  }
                  errors++;
                }
              } else {
                const err70 = { instancePath: instancePath + "/converge/instructions/resume", schemaPath: "#/properties/converge/properties/instructions/properties/resume/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.resume.type, parentSchema: schema11.properties.converge.properties.instructions.properties.resume, data: data41 };
                if (vErrors === null) {
                  vErrors = [err70];
                } else {
                  vErrors.push(err70);
                }
                errors++;
              }
            }
            if (data39.review !== void 0) {
              let data42 = data39.review;
              if (typeof data42 === "string") {
                if (func2(data42) < 1) {
                  const err71 = { instancePath: instancePath + "/converge/instructions/review", schemaPath: "#/properties/converge/properties/instructions/properties/review/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.review, data: data42 };
                  if (vErrors === null) {
                    vErrors = [err71];
                  } else {
                    vErrors.push(err71);
                  }
                  errors++;
                }
              } else {
                const err72 = { instancePath: instancePath + "/converge/instructions/review", schemaPath: "#/properties/converge/properties/instructions/properties/review/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.review.type, parentSchema: schema11.properties.converge.properties.instructions.properties.review, data: data42 };
                if (vErrors === null) {
                  vErrors = [err72];
                } else {
                  vErrors.push(err72);
                }
                errors++;
              }
            }
          } else {
            const err73 = { instancePath: instancePath + "/converge/instructions", schemaPath: "#/properties/converge/properties/instructions/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.converge.properties.instructions.type, parentSchema: schema11.properties.converge.properties.instructions, data: data39 };
            if (vErrors === null) {
              vErrors = [err73];
            } else {
              vErrors.push(err73);
            }
            errors++;
          }
        }
        if (data23.workflow !== void 0) {
          let data43 = data23.workflow;
          if (typeof data43 === "string") {
            if (func2(data43) < 1) {
              const err74 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.workflow, data: data43 };
              if (vErrors === null) {
                vErrors = [err74];
              } else {
                vErrors.push(err74);
              }
              errors++;
            }
            if (!pattern3.test(data43)) {
              const err75 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+\\.ya?ml$" }, message: 'must match pattern "^[\\w.-]+\\.ya?ml$"', schema: "^[\\w.-]+\\.ya?ml$", parentSchema: schema11.properties.converge.properties.workflow, data: data43 };
              if (vErrors === null) {
                vErrors = [err75];
              } else {
                vErrors.push(err75);
              }
              errors++;
            }
          } else {
            const err76 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.workflow.type, parentSchema: schema11.properties.converge.properties.workflow, data: data43 };
            if (vErrors === null) {
              vErrors = [err76];
            } else {
              vErrors.push(err76);
            }
            errors++;
          }
        }
        if (data23["max-parallel"] !== void 0) {
          let data44 = data23["max-parallel"];
          if (!(typeof data44 == "number" && (!(data44 % 1) && !isNaN(data44)) && isFinite(data44))) {
            const err77 = { instancePath: instancePath + "/converge/max-parallel", schemaPath: "#/properties/converge/properties/max-parallel/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["max-parallel"].type, parentSchema: schema11.properties.converge.properties["max-parallel"], data: data44 };
            if (vErrors === null) {
              vErrors = [err77];
            } else {
              vErrors.push(err77);
            }
            errors++;
          }
          if (typeof data44 == "number" && isFinite(data44)) {
            if (data44 < 1 || isNaN(data44)) {
              const err78 = { instancePath: instancePath + "/converge/max-parallel", schemaPath: "#/properties/converge/properties/max-parallel/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["max-parallel"], data: data44 };
              if (vErrors === null) {
                vErrors = [err78];
              } else {
                vErrors.push(err78);
              }
              errors++;
            }
          }
        }
        if (data23["answer-timeout"] !== void 0) {
          let data45 = data23["answer-timeout"];
          if (typeof data45 === "string") {
            if (!pattern1.test(data45)) {
              const err79 = { instancePath: instancePath + "/converge/answer-timeout", schemaPath: "#/properties/converge/properties/answer-timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties["answer-timeout"], data: data45 };
              if (vErrors === null) {
                vErrors = [err79];
              } else {
                vErrors.push(err79);
              }
              errors++;
            }
          } else {
            const err80 = { instancePath: instancePath + "/converge/answer-timeout", schemaPath: "#/properties/converge/properties/answer-timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["answer-timeout"].type, parentSchema: schema11.properties.converge.properties["answer-timeout"], data: data45 };
            if (vErrors === null) {
              vErrors = [err80];
            } else {
              vErrors.push(err80);
            }
            errors++;
          }
        }
        if (data23["live-reviews"] !== void 0) {
          let data46 = data23["live-reviews"];
          if (typeof data46 !== "boolean") {
            const err81 = { instancePath: instancePath + "/converge/live-reviews", schemaPath: "#/properties/converge/properties/live-reviews/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["live-reviews"].type, parentSchema: schema11.properties.converge.properties["live-reviews"], data: data46 };
            if (vErrors === null) {
              vErrors = [err81];
            } else {
              vErrors.push(err81);
            }
            errors++;
          }
        }
      } else {
        const err82 = { instancePath: instancePath + "/converge", schemaPath: "#/properties/converge/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.converge.type, parentSchema: schema11.properties.converge, data: data23 };
        if (vErrors === null) {
          vErrors = [err82];
        } else {
          vErrors.push(err82);
        }
        errors++;
      }
    }
  } else {
    const err83 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
      vErrors = [err83];
    } else {
      vErrors.push(err83);
    }
    errors++;
  }
  validate10.errors = vErrors;
  return errors === 0;
}

// src/base/config-file.ts
var MAX_CONFIG_LENGTH = 64 * 1024;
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
    "under `converge:`": config_default.properties.converge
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
}
function parseConfigFile(text, file) {
  if (text.length > MAX_CONFIG_LENGTH) {
    throw configError({ message: "the config is over 64 KiB", fix: "Keep only settings in it.", file });
  }
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(normalizeText(text), { lineCounter, prettyErrors: false });
  const invalidYaml = (reason, offset) => configError({
    message: `the config is not valid YAML (${reason})`,
    fix: "Indent with spaces, give each key once, and quote a value that holds `: ` or ` #`.",
    file,
    line: lineCounter.linePos(offset).line
  });
  const [syntaxError] = document.errors;
  if (syntaxError) throw invalidYaml(syntaxError.message, syntaxError.pos[0]);
  let data;
  try {
    data = withoutEmptyKeys(document.toJS() ?? {});
  } catch (error) {
    throw invalidYaml(error instanceof RangeError ? "it nests without end" : error.message, 0);
  }
  const lineOf = (path) => lineCounter.linePos(offsetOf(document, path)).line;
  const [problem] = schemaProblems(config_default2, data);
  if (problem) throw configError({ message: problem.message, fix: fixFor(problem), file, line: lineOf(problem.path) });
  confinePaths(data, file, lineOf);
  return data;
}

export {
  parseConfigFile
};
