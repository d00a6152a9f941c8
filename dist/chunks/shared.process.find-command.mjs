import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/process/find-command.ts
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
var SHIM_TARGET = /"%(?:~dp0|dp0%)\\([^"]+)"\s+%\*/;
function isFile(path, mode = constants.F_OK) {
  try {
    accessSync(path, mode);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function shimCommand(shim) {
  const relative = isFile(shim) ? SHIM_TARGET.exec(readFileSync(shim, "utf8"))?.[1] : void 0;
  const target = relative && join(dirname(shim), ...relative.split("\\"));
  if (!target || !isFile(target)) return void 0;
  return /\.exe$/i.test(target) ? [target] : [process.execPath, target];
}
function commandAt(path, platform) {
  if (platform !== "win32") return isFile(path, constants.X_OK) ? [path] : void 0;
  return isFile(`${path}.exe`) ? [`${path}.exe`] : shimCommand(`${path}.cmd`);
}
function findCommand(name, env, platform = process.platform) {
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  for (const folder of folders) {
    const command = commandAt(join(folder, name), platform);
    if (command) return command;
  }
  return void 0;
}

export {
  findCommand
};
