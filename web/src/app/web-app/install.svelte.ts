// Whether, and how, the web app can be put on the home screen.
import { chatApp } from '../../base/chat-apps';
import { load, save, watch } from '../../base/storage/saved';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const install = $state({
  /** Chromium's own dialog, once it finds that the site can be installed. */
  prompt: null as (() => void) | null,
  /** Safari on an iPhone or iPad has no dialog, only an item in its Share menu. */
  byShareMenu:
    !chatApp() &&
    'standalone' in navigator &&
    !navigator.standalone &&
    navigator.maxTouchPoints > 0,
  declined: load('install', { declined: false }).declined,
});

watch('install', () => Object.assign(install, load('install', {})));

export function declineInstall(): void {
  install.declined = true;
  save('install', { declined: true });
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  install.prompt = () => {
    install.prompt = null; // it can be shown only once
    void (event as InstallPrompt).prompt();
  };
});
addEventListener('appinstalled', () => (install.prompt = null));
