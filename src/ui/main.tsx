// First, so that any component's own styles come after these and win.
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createWorker, startStore } from '../store/start.ts';
import { keepOffline } from '../store/updates.ts';
import { App } from './App.tsx';
import { followAppearance } from './appearance.ts';

startStore(createWorker);
followAppearance();
keepOffline();

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
