import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import type { Mistake } from '../contract.ts';
import { distinct, mistake } from '../mistake.ts';
import { isKey, type Saved, SCHEMAS, VERSION } from './format.ts';
import {
  entriesOf,
  type Finding,
  mistakesOf,
  repeatedKeys,
  repeatedKeysWithin,
  unknownKey,
  versionMistakes,
} from './mistakes.ts';
import { onLine, syntaxOf } from './syntax.ts';

export interface Reading {
  /** What is right in the text. */
  readonly values: Partial<Saved>;
  readonly mistakes: readonly Mistake[];
  /** Whatever its values, the text is whole enough to be edited. */
  readonly isWellFormed: boolean;
  readonly isNewer: boolean;
}

const MOST_MISTAKES = 20;

export function unusable(why: Mistake): Reading {
  return { values: {}, mistakes: [why], isWellFormed: false, isNewer: false };
}

export function readingOf(text: string): Reading {
  if (text.trim() === '') return unusable(onLine(text, 0, mistake('empty')));
  const { tree, flaw, flawOffsets } = syntaxOf(text);
  if (tree?.type !== 'object') return unusable(flaw ?? onLine(text, 0, mistake('noObject')));

  const { values, found } = valuesIn(tree, flawOffsets);
  const isWellFormed = flaw === null;
  const version = findNodeAtLocation(tree, ['version'])?.value;
  if (Number.isInteger(version) && version > VERSION) {
    const newer = mistake('newer', { version });
    return { values, mistakes: [newer], isWellFormed, isNewer: true };
  }

  // After a flaw, a key that seems to be missing may only be out of reach.
  const lines = [...(isWellFormed ? versionMistakes(tree) : []), ...repeatedKeys(tree), ...found]
    .sort((a, b) => a.node.offset - b.node.offset)
    .slice(0, MOST_MISTAKES)
    .map(({ node, what }) => onLine(text, node.offset, what));
  const mistakes = distinct(flaw ? [flaw, ...lines] : lines);
  return { values, mistakes, isWellFormed, isNewer: false };
}

function valuesIn(
  tree: Node,
  flawOffsets: readonly number[],
): { values: Partial<Saved>; found: Finding[] } {
  const values: Record<string, unknown> = {};
  const found: Finding[] = [];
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
