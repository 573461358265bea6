import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { showLastResort } from './last-resort.ts';

createRoot(document.body.appendChild(document.createElement('div')), { onUncaughtError: showLastResort }).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
