import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inputError
} from "./shared.base.errors.mjs";

// src/base/paths.ts
import { isAbsolute, posix, relative, resolve, sep } from "node:path";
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
  const joined = posix.join(folder, written);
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

export {
  outsideRoot,
  joinInside,
  toRootRelative,
  isWithin
};
