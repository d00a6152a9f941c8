export { type Config, loadConfig } from './base/config.js';
export { diskFiles } from './base/disk-files.js';
export { EpicycleError } from './base/errors.js';
export { type FileEdit, type Files, memoryFiles } from './base/files.js';
