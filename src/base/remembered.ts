const MAX_TEXT_LENGTH = 60;
const MAX_REMEMBERED = 2000;

/** `compute`, remembering its results for short texts. Headings, labels and statuses repeat in every file. */
export function remembered<Result>(
  compute: (text: string) => Result,
  maxLength: number = MAX_TEXT_LENGTH,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > maxLength) return compute(text);
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size === MAX_REMEMBERED) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
