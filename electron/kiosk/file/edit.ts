import {
  applyEdits,
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  modify,
  type Node,
  parseTree,
  visit,
} from 'jsonc-parser';
import { LEAST_ZOOM, MOST_ZOOM } from '../../pictures/photoTile.ts';
import { formatHours } from '../openingHours.ts';
import { type KioskValues, VERSION } from './parse.ts';

const TEMPLATE = `// The settings of a Crease Café kiosk. Quit the game before you edit them.
// To set up another machine alike, copy this file and the "pictures" folder beside it.
{
  "version": ${VERSION},

  // Up to 60 characters. "" shows the game's own name.
  "cafeName": null,

  // A line for tonight's event or prize, of up to 60 characters. "" shows none.
  "tonight": null,

  // A file in the "pictures" folder, such as "logo.png", or null for none.
  "logo": null,

  // One or more of "race", "family", "dinner" and "solo". Visitors get the first unless they choose.
  "modes": null,

  // "short", "medium" or "long".
  "matchLength": null,

  // How long the game may be left alone before it forgets its visitors: 15 to 600 seconds.
  "idleSeconds": null,

  // 0 to 100.
  "volume": null,

  // "upright" for a screen on a wall, "flat" for one that players sit around.
  "layout": null,

  // "always", or all seven days, each with its hours or "closed". "18:00-02:00" runs past midnight.
  //   {
  //     "monday": "closed", "tuesday": "10:00-23:00", "wednesday": "10:00-23:00",
  //     "thursday": "10:00-23:00", "friday": "10:00-02:00", "saturday": "10:00-02:00",
  //     "sunday": "12:00-18:00"
  //   }
  "openingHours": null,

  // true starts the kiosk whenever this user logs in. false does not.
  "startsAtLogin": null,

  // true lets visitors add phones as controllers. The kiosk then listens on the local network
  // while they ask for it. false does not.
  "allowsPhones": null,

  // null for the game's own dishes, or exactly 16 of yours, with files in the "pictures" folder:
  //   [{ "name": "Soup", "picture": "soup.png" }, { "name": "Pie", "picture": "pie.jpg" }, and so on]
  // A dish with a photo may add "framing": { "x": 50, "y": 50, "zoom": 100 }. "x" and "y" are the
  // point of the photo in the middle of its tile, from 0 to 100 across and down. "zoom" is from
  // ${LEAST_ZOOM} to ${MOST_ZOOM}, and at 100 the photo just fills the tile.
  "menu": null,

  // The PIN, scrambled. It cannot be typed here: start the game with --set-pin to change it.
  "pin": null
}
`;

/** The text of a fresh kiosk.json, with a comment for each key. */
export function newKioskFile(values: KioskValues): string {
  return editKioskFile(TEMPLATE, values);
}

/** Changes only what differs, and keeps every comment. The text must be well formed. */
export function editKioskFile(text: string, changes: Partial<KioskValues>): string {
  const values: Record<string, unknown> = { ...changes, version: VERSION };
  if (changes.openingHours !== undefined) values.openingHours = formatHours(changes.openingHours);
  return Object.entries(values).reduce(
    (edited, [key, value]) => withValue(edited, [key], value),
    text,
  );
}

/** Replaces the smallest part, since jsonc-parser drops the comments inside what it replaces. */
function withValue(text: string, path: JSONPath, value: unknown): string {
  const node = nodeAt(text, path);
  const keys = node && sharedKeys(node, value);
  if (keys) {
    const parts = value as Record<string | number, unknown>;
    return keys.reduce<string>(
      (edited, key) => withValue(edited, [...path, key], parts[key]),
      text,
    );
  }
  if (node && getNodeValue(node) === value) return text;

  const edited = applyEdits(
    text,
    modify(text, path, value, {
      formattingOptions: { insertSpaces: true, tabSize: 2 },
      // At the end, a new key would come between the last one and the comment beside it.
      getInsertionIndex: () => 0,
    }),
  );
  return node ? withCommentsAbove(edited, path, commentsIn(text, node)) : edited;
}

function nodeAt(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text);
  return root && findNodeAtLocation(root, path);
}

/** The keys or indexes of `value`, if the node has exactly the same ones. */
function sharedKeys(node: Node, value: unknown): JSONPath | null {
  if (typeof value !== 'object' || value === null) return null;
  if (node.type !== (Array.isArray(value) ? 'array' : 'object')) return null;
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  const hasAll = keys.every((key) => findNodeAtLocation(node, [key]));
  return hasAll && keys.length === node.children?.length ? keys : null;
}

function commentsIn(text: string, { offset, length }: Node): string[] {
  const source = text.slice(offset, offset + length);
  const comments: string[] = [];
  visit(source, {
    onComment: (start, size) => void comments.push(source.slice(start, start + size)),
  });
  return comments;
}

function withCommentsAbove(text: string, path: JSONPath, comments: readonly string[]): string {
  const node = nodeAt(text, path);
  if (!node) return text;
  const { offset } = node.parent?.type === 'property' ? node.parent : node;
  const newLine = `${/\r\n?|\n/.exec(text)?.[0] ?? '\n'}${'  '.repeat(path.length)}`;
  const content = comments.map((comment) => comment + newLine).join('');
  return applyEdits(text, [{ offset, length: 0, content }]);
}
