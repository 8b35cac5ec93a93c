import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/fonts/kai.css';
import './styles/base.css';
import App from './App.svelte';
import { moveUnderRoot } from './lib/root';

moveUnderRoot();
mount(App, { target: document.body });
