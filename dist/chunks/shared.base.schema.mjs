import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  nearest
} from "./shared.base.at-most.mjs";

// src/base/schema.ts
function describe({ keyword, instancePath, message, params, parentSchema }) {
  const path = instancePath.split("/").slice(1);
  if (keyword === "additionalProperties") {
    const key = String(params.additionalProperty);
    const allowedKeys = Object.keys(parentSchema?.properties ?? {});
    const guess = nearest(key, allowedKeys);
    const hint = guess ? ` (did you mean \`${guess}\`?)` : "";
    return { path: [...path, key], message: `\`${[...path, key].join(".")}\` is not a known key${hint}`, allowedKeys };
  }
  const subject = path.length > 0 ? `\`${path.join(".")}\`` : "the top level";
  if (keyword === "enum") {
    return { path, message: `${subject} must be one of ${params.allowedValues.join(", ")}` };
  }
  const example = parentSchema?.examples?.[0];
  if (example === void 0) return { path, message: `${subject} ${message}` };
  const rule = keyword === "pattern" ? "is not in the expected form" : message;
  return { path, message: `${subject} ${rule}, such as ${JSON.stringify(example)}` };
}
function schemaProblems(validate, data) {
  return validate(data) ? [] : (validate.errors ?? []).map(describe);
}

export {
  schemaProblems
};
