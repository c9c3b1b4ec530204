// When what has the focus leaves the page, a browser drops the focus on the body, and a screen
// reader starts again from the top. This hands it on instead, on every page.
import { on } from 'svelte/events';
import { topSheet } from './sheets.svelte';

type Successor = () => HTMLElement | null;

let holder: HTMLElement | null = null;
let around: HTMLElement[] = []; // its ancestors, the nearest first
let provisional = false; // we put the focus there, and move it again if a better place appears
let successor: Successor | null = null;

/** Say what takes a lost focus on this page, until the function that is returned is called. */
export function setSuccessor(find: Successor): () => void {
  successor = find;
  return () => {
    if (successor === find) successor = null;
  };
}

/** Focus anything, control or not, without scrolling. */
export function moveFocus(element: HTMLElement | null | undefined): void {
  if (!element) return;
  // Either step makes the browser bring the page's style up to date, even if it changes nothing.
  if (element !== document.activeElement) {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
  provisional = true;
}

export function keepFocus(): void {
  const capture = { capture: true };
  on(document, 'focusin', ({ target }) => note(target), capture);
  on(document, 'click', ({ target }) => note(target), capture); // Safari does not focus a button
  on(document, 'keydown', () => usingKeyboard(true), capture);
  on(document, 'pointerdown', () => usingKeyboard(false), capture);
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'data-lit'],
  });
}

const usingKeyboard = (is: boolean) =>
  document.documentElement.toggleAttribute('data-keyboard', is);

function note(target: EventTarget | null): void {
  holder =
    target instanceof Element ? target.closest('a, button, input, select, [tabindex]') : null;
  provisional = false;
  around = [];
  for (let each = holder?.parentElement; each; each = each.parentElement) around.push(each);
}

function recover(): void {
  const active = document.activeElement;
  if (!holder || (active !== document.body && active !== holder)) return;
  const next = () => (topSheet() ? null : successor?.());
  if (!holder.isConnected) moveFocus(next() ?? nearestSurvivor());
  else if (provisional || holder.matches(':disabled')) moveFocus(next());
  else if (active !== holder && holder.matches('button')) holder.focus({ preventScroll: true }); // it was reordered
}

function nearestSurvivor(): HTMLElement | null | undefined {
  const scope = topSheet() ?? document.querySelector('main');
  const nearest = around.find((each) => scope?.contains(each) && each.offsetParent);
  return nearest ?? topSheet()?.querySelector('h2') ?? document.querySelector('h1') ?? scope;
}
