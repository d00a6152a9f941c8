// Loaded before a short-lived child process. Node's `fetch` parses HTTP with WebAssembly, and V8 would spend a quarter
// of the child's time optimising that parser for a handful of requests.
const { compile } = WebAssembly;

// The flag is set this late because any V8 flag stops Node from using the compiled form of its own modules.
WebAssembly.compile = (bytes) => {
  require('node:v8').setFlagsFromString('--liftoff-only');
  return compile(bytes);
};
