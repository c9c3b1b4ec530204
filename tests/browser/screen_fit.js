// What is wrong with how the table fits the screen, as sentences. Evaluated in the page.
(mustSeeAll) => {
  const CONTROLS = '.board [data-lit], .board .selected, .prompt button, header > .button, .hints button';
  const all = (selector) => [...document.querySelectorAll(selector)];
  const nameOf = (each) => `"${each.ariaLabel ?? each.textContent.trim()}"`.slice(0, 50);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = [];

  /** Whether all of it shows. Whatever hides a part of it must be a scroller with a cue. */
  function isInView(each, mayScroll) {
    const box = each.getBoundingClientRect();
    for (let frame = each.parentElement; frame !== document.body; frame = frame.parentElement) {
      if (getComputedStyle(frame).overflow === 'visible') continue;
      const sides = beyond(box, frame.getBoundingClientRect());
      if (sides.length === 0) continue;
      const isCued = ([side, by]) =>
        by < 5 || frame.matches(`.scrolled:has(~ .more[data-side=${side}])`);
      if (!mayScroll || !sides.every(isCued)) faults.push(`${nameOf(each)} is cut off: ${sides}`);
      if (beyond(frame.getBoundingClientRect(), screen).length > 0)
        faults.push(`the box round ${nameOf(each)} is off the screen`);
      return false;
    }
    const sides = beyond(box, screen);
    if (sides.length > 0) faults.push(`${nameOf(each)} is off the screen: ${sides}`);
    return sides.length === 0;
  }

  function checkNothingCovers(each) {
    const { left, top, width, height } = each.getBoundingClientRect();
    for (const across of [0.2, 0.5, 0.8]) {
      for (const down of [0.2, 0.5, 0.8]) {
        const found = document.elementFromPoint(left + across * width, top + down * height);
        if (!each.contains(found)) return faults.push(`${nameOf(found)} covers ${nameOf(each)}`);
      }
    }
  }

  // The hints take the top bar's place.
  const isReplaced = (each) => each.closest('header') && document.querySelector('.hints.above');
  for (const each of all(CONTROLS).filter((each) => !isReplaced(each))) {
    const { width, height } = each.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`${nameOf(each)} is ${width} by ${height}`);
    if (isInView(each, true)) checkNothingCovers(each);
  }
  for (const each of all('.prompt .line p')) isInView(each, false);
  for (const each of all('.prompt .scrolled > p')) isInView(each, true);
  for (const each of all(mustSeeAll)) {
    if (isInView(each, false) && each.matches('button')) checkNothingCovers(each);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
  return faults;
};
