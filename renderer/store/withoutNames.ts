/** The text with each of the names, where it stands as a word, blanked out. */
export function withoutNames(text: string, names: readonly string[]): string {
  const patterns = names
    .map((name) => name.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (patterns.length === 0) return text;
  return text.replace(new RegExp(`(?<!\\w)(${patterns.join('|')})(?!\\w)`, 'g'), '<name>');
}
