import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/fonts/kai.css';
import './styles/base.css';
import App from './App.svelte';

mount(App, { target: document.body });
