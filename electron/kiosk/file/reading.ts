import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { isKey, type Saved, SCHEMAS, VERSION } from './format.ts';
import {
  entriesOf,
  type Mistake,
  mistakesOf,
  repeatedKeys,
  repeatedKeysWithin,
  unknownKey,
  versionMistakes,
} from './mistakes.ts';
import { lineAt, syntaxOf } from './syntax.ts';

export interface Reading {
  /** What is right in the text. */
  readonly values: Partial<Saved>;
  readonly mistakes: readonly string[];
  /** Whatever its values, the text is whole enough to be edited. */
  readonly isWellFormed: boolean;
  readonly isNewer: boolean;
}

const MOST_MISTAKES = 20;

export function unusable(mistake: string): Reading {
  return { values: {}, mistakes: [mistake], isWellFormed: false, isNewer: false };
}

export function readingOf(text: string): Reading {
  if (text.trim() === '') return unusable('Line 1: the file is empty');
  const { tree, mistake, flawOffsets } = syntaxOf(text);
  if (tree?.type !== 'object') return unusable(mistake ?? 'Line 1: the file must begin with {');

  const { values, found } = valuesIn(tree, flawOffsets);
  const isWellFormed = mistake === null;
  const version = findNodeAtLocation(tree, ['version'])?.value;
  if (Number.isInteger(version) && version > VERSION) {
    const newer = `"version" is ${version}, from a newer Crease Café. The file is left alone, so changes are not saved`;
    return { values, mistakes: [newer], isWellFormed, isNewer: true };
  }

  // After a flaw, a key that seems to be missing may only be out of reach.
  const lines = [...(isWellFormed ? versionMistakes(tree) : []), ...repeatedKeys(tree), ...found]
    .sort((a, b) => a.node.offset - b.node.offset)
    .slice(0, MOST_MISTAKES)
    .map(({ node, message }) => `${lineAt(text, node.offset)}: ${message}`);
  const mistakes = [...new Set(mistake ? [mistake, ...lines] : lines)];
  return { values, mistakes, isWellFormed, isNewer: false };
}

function valuesIn(
  tree: Node,
  flawOffsets: readonly number[],
): { values: Partial<Saved>; found: Mistake[] } {
  const values: Record<string, unknown> = {};
  const found: Mistake[] = [];
  const entries = entriesOf(tree);
  const starts = (tree.children ?? []).flatMap(({ offset, colonOffset }) =>
    colonOffset ? [offset] : [],
  );
  const timesGiven = new Map<string, number>();
  for (const { key } of entries) timesGiven.set(key, (timesGiven.get(key) ?? 0) + 1);

  for (const { key, keyNode, valueNode } of entries) {
    // A flaw may have cut the value short, as in `7,5` or `"Joe"s"`.
    const end = starts.find((offset) => offset > keyNode.offset) ?? Infinity;
    if (flawOffsets.some((offset) => offset > keyNode.offset && offset < end)) continue;
    if (!isKey(key)) {
      if (key !== 'version') found.push(unknownKey(keyNode, key));
      continue;
    }
    const { data, error } = SCHEMAS[key].safeParse(getNodeValue(valueNode));
    const issues = error?.issues.slice(0, MOST_MISTAKES) ?? [];
    const wrong = [
      ...issues.flatMap((issue) => mistakesOf(issue, key, valueNode)),
      ...repeatedKeysWithin(valueNode),
    ];
    found.push(...wrong);
    if (!error && wrong.length === 0 && timesGiven.get(key) === 1) values[key] = data;
  }
  return { values, found };
}
