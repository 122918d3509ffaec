/**
 * Runs in the page, once it has come to rest. Gives each text that can be seen, with its font and what
 * is wrong with its place, and each label that is only spoken.
 */
export async function readTexts() {
  /** In pixels. Boxes are rounded, and some are a little askew. */
  const SLACK = 2;
  const styleOf = getComputedStyle;
  const boxOf = (element) => element.getBoundingClientRect();
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isWithin = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      outer.top - inner.top,
      inner.right - outer.right,
      inner.bottom - outer.bottom,
    ) <= SLACK;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const clips = (element) => styleOf(element).overflow !== 'visible';
  const floats = (element) => /absolute|fixed/.test(styleOf(element).position);
  const isPainted = (element) => {
    const { backgroundColor, backgroundImage, borderLeftWidth } = styleOf(element);
    return (
      `${backgroundColor} ${backgroundImage} ${borderLeftWidth}` !== 'rgba(0, 0, 0, 0) none 0px'
    );
  };
  const isOnlySpoken = (element) => clips(element) && boxOf(element).width <= 1;
  const isOnShow = (element) =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }) &&
    !element.closest('[inert], [data-cursor]') &&
    !lineage(element).some(isOnlySpoken);

  /** A line's box is as high as its font likes, so it is cut down to about its letters. */
  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + 0.25 * height, width, 0.5 * height));
  }

  function faultOf({ element, lines }, others, controls) {
    const leaves = (box) => lines.some((line) => !isWithin(line, box));
    const meets = (box) => lines.some((line) => meet(line, box));
    const around = lineage(element).slice(0, -2);
    // What floats is meant to stick out of its parents.
    const holders = around.slice(0, around.findIndex(floats) + 1 || undefined);
    if (leaves(new DOMRect(0, 0, innerWidth, innerHeight))) return 'leaves the window';
    if (around.filter(clips).map(boxOf).some(leaves)) return 'is clipped';
    if (holders.filter(isPainted).map(boxOf).some(leaves)) return 'spills out of its box';
    const other = others.find((each) => each.lines.some(meets));
    if (other) return `overlaps “${other.text}”`;
    const isUnderControl = controls.some((each) => !each.contains(element) && meets(boxOf(each)));
    return isUnderControl ? 'overlaps a control' : null;
  }

  // Laying the page out is what asks for its fonts.
  boxOf(document.body);
  await document.fonts.ready;
  for (const animation of document.getAnimations())
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();

  // A notice or a warning is laid over the screen on purpose.
  const root = document.querySelector('[data-react-aria-top-layer]:has(p)') ?? document.body;
  const seen = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (data.trim() && isOnShow(element))
      seen.push({ text: data.trim(), element, lines: linesOf(walker.currentNode) });
  }
  const controls = [...root.querySelectorAll('button')].filter(isPainted).filter(isOnShow);
  return {
    shown: seen.map((each, index) => ({
      text: each.text,
      font: styleOf(each.element).fontFamily,
      isUsers: each.element.closest('bdi') !== null,
      fault: faultOf(each, seen.slice(index + 1), controls),
    })),
    spoken: [...root.querySelectorAll('[aria-label], [alt], [placeholder]')].map(
      (element) => element.ariaLabel ?? element.alt ?? element.placeholder,
    ),
  };
}
