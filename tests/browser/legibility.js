// Which words under `root` cannot be read, as sentences. Evaluated in the page.
// Readings are left out: they are small by design, and go with the characters that are judged.
([root, except]) => {
  const LEAST_PX = 'largeText' in document.documentElement.dataset ? 15 : 12;
  const NARROWEST_EMS = 6.5; // of a paragraph that takes more than two lines
  const SLACK = 2;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = new Set();
  const lineage = (each) => (each === document.body ? [] : [each, ...lineage(each.parentElement)]);
  const styles = new Map();
  const styleOf = (each) => {
    if (styles.has(each)) return styles.get(each);
    const { display, overflow, clipPath } = getComputedStyle(each);
    return styles.set(each, { display, overflow, clipPath }).get(each);
  };
  // checkVisibility() takes text in a hidden SVG group for visible.
  const hides = (each) =>
    styleOf(each).display === 'none' || styleOf(each).clipPath === 'inset(50%)';
  const blockOf = (each) =>
    lineage(each).find((one) => one.matches('text') || styleOf(one).display !== 'inline');
  const report = (each, fault) =>
    faults.add(`"${blockOf(each).textContent.trim().slice(0, 30)}" ${fault}`);

  /** The boxes of its lines, each as tall as the letters and no more. */
  function linesOf(node, size, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + (height - size) / 2, width, size));
  }

  function drawnSize(each) {
    const { c, d } = each.getScreenCTM?.() ?? { c: 0, d: 1 };
    return parseFloat(getComputedStyle(each).fontSize) * Math.hypot(c, d);
  }

  /** Whether the line shows. Only a scroller, or the end of a player's name, may hide it. */
  function isInView(each, line) {
    for (const frame of lineage(each)) {
      const { overflow } = styleOf(frame);
      if (overflow === 'visible') continue;
      const sides = beyond(line, frame.getBoundingClientRect(), SLACK);
      if (sides.length === 0) continue;
      const mayHide = /auto|scroll/.test(overflow) || frame.matches('bdi.clipped, .recent');
      if (!mayHide) report(each, `is cut off: ${sides}`);
      else if (frame.clientHeight < line.height) report(each, 'has no room');
      else isInView(frame.parentElement, frame.getBoundingClientRect());
      return false;
    }
    const sides = beyond(line, screen, SLACK);
    if (sides.length > 0) report(each, `is off the screen: ${sides}`);
    return sides.length === 0;
  }

  function checkNothingCovers(each, { x, y, width, height }) {
    const isOpaque = (one) => !/^rgba\(.*, 0\)$/.test(getComputedStyle(one).backgroundColor);
    const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
    const above = stack.slice(0, Math.max(0, stack.indexOf(each)));
    const cover = above.find((one) => !one.contains(each) && !each.contains(one) && isOpaque(one));
    if (cover) report(each, `is covered by ${cover.localName}.${cover.classList[0]}`);
  }

  function checkWordsAreWhole(node, size) {
    for (const { 0: word, index } of node.data.matchAll(/[a-z]{2,}/gi)) {
      const tops = linesOf(node, size, index, index + word.length).map(({ top }) => top);
      if (new Set(tops).size > 1) report(node.parentElement, `breaks inside "${word}"`);
    }
  }

  const blocks = new Map();
  for (const scope of document.querySelectorAll(root)) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const each = node.parentElement;
      if (!node.data.trim() || each.closest(except)) continue;
      if (!each.checkVisibility({ visibilityProperty: true }) || lineage(each).some(hides))
        continue;
      const size = drawnSize(each);
      if (size < LEAST_PX - 0.05) report(each, `is ${size.toFixed(1)} px`);
      if (each.closest('svg')) continue;
      const lines = linesOf(node, size);
      // Hit tests are slow, and with readings each character is a node, so a row gets only one.
      const earlier = blocks.get(blockOf(each)) ?? [];
      for (const line of lines.filter((line) => isInView(each, line)))
        if (!earlier.some(({ top }) => top === line.top)) checkNothingCovers(each, line);
      if (lines.length > 1) checkWordsAreWhole(node, size);
      blocks.set(blockOf(each), [...earlier, ...lines]);
    }
  }
  for (const [block, lines] of blocks) {
    const size = lines[0]?.height;
    const rows = lines.filter((line, at) => at === 0 || line.top - lines[at - 1].top > size / 2);
    if (rows.length > 2 && block.getBoundingClientRect().width < NARROWEST_EMS * size)
      report(block, 'is squeezed into a column');
  }
  return [...faults];
};
