// See scripts/embedded-files.mjs.
declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*?validator' {
  const validate: import('./base/schema.js').Validator;
  export default validate;
}
