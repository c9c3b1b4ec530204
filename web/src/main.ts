// Defines the font family "Renao Brush", with the digits and the catalogues' `*.glyph.*` entries.
import 'virtual:brush-font.css';
import { mount } from 'svelte';
import App from './App.svelte';

mount(App, { target: document.body });
