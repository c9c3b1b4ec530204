// Defines the font family "Renao Brush", with the digits and the catalogues' `*.glyph.*` entries.
import 'virtual:brush-font.css';
import '../ui/tokens.css';
import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/startup.css';
import { mount } from 'svelte';
import { setLanguage } from '../base/i18n/language.svelte';
import { parse, search } from '../base/route';
import { reloadSettings, settings } from '../base/settings.svelte';
import { restoreSaved } from '../base/storage/saved';
import { attempt } from '../base/toast.svelte';
import { loadGameCatalogue } from '../data/game-catalogue';
import { migrateClassTables } from '../data/memberships';
import { checkOfferedKey, takeKeyFromAddress } from '../data/owner.svelte';
import Announcer from '../ui/Announcer.svelte';
import { keepFocus } from '../ui/focus';
import UnsavedNotice from '../ui/UnsavedNotice.svelte';
import App from './App.svelte';
import { routeTo } from './routes';

const RETRY_MS = 2000;

// The notices in index.html, which public/startup.js has looked after so far.
const notice = (id: string) => document.getElementById(id)!;

async function load(): Promise<void> {
  try {
    await Promise.all([setLanguage(settings.language), loadGameCatalogue()]);
    await checkOfferedKey();
  } catch {
    notice('too-old').hidden = true;
    notice('not-loaded').hidden = false;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return load();
  }
}

/** `beforePages` is called once the sentences and the saved values are there. */
export async function start(beforePages = () => {}): Promise<void> {
  takeKeyFromAddress();
  if (!notice('too-old').hidden) {
    // It has read this script, so it may well manage.
    notice('anyway').hidden = false;
    notice('anyway').className = 'button';
    await new Promise((resolve) => notice('anyway').addEventListener('click', resolve));
  }
  // The first page's code comes beside the catalogues. If it fails, the page says so.
  const firstPage = Promise.allSettled([routeTo(parse(search())).fetch()]);
  await Promise.all([load(), restoreSaved(), firstPage]);
  migrateClassTables();
  reloadSettings();
  beforePages();
  // Pasted over an open page, the owner's address differs only in its fragment, and loads nothing.
  addEventListener('hashchange', () => takeKeyFromAddress() && attempt(checkOfferedKey));
  keepFocus();
  mount(App, { target: document.body });
  mount(Announcer, { target: document.body });
  mount(UnsavedNotice, { target: document.body });
  notice('startup').remove();
}
