import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { hoistImports, ownCopy, preloadInPage } from './scripts/early-loading.ts';
import { emglken } from './scripts/glk-plugin.ts';
import { notices } from './scripts/notices-plugin.ts';
import { packing } from './scripts/packing-plugin.ts';
import { storyFrame } from './scripts/story-frame-plugin.ts';
import { CONTENT_SECURITY_POLICY } from './src/content-security-policy.ts';
import { KINDS } from './src/engine/kinds.ts';

/** A static host sends no headers of ours. The dev server is left without, since it injects inline scripts. */
const policyInPage: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** The service worker is built from these, after the page. */
const licences = notices(['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies']);
const packedGames = packing();

export default defineConfig({
  base: './',
  worker: {
    format: 'es',
    plugins: () => [
      emglken(),
      ownCopy('fflate', 'packed-state.ts'),
      hoistImports(),
      licences.gather(),
      packedGames.gather(),
    ],
    // A worker cannot preload, so each small chunk that a story waits for costs a round trip. These come together,
    // and not in the entry, which Safari runs a second time if another chunk imports it.
    rolldownOptions: {
      output: {
        comments: false,
        codeSplitting: {
          groups: [
            {
              name: 'engine',
              test: /worker\/engine\.ts|browser-library|msgpack.*\/decode\.|state-version\.|place-name|prompt-mark/,
            },
            { name: 'offers', test: /offers\/stage\.ts|parser-games\// },
          ],
        },
      },
    },
  },
  optimizeDeps: { exclude: ['@jitl/quickjs-wasmfile-release-sync', 'quickjs-emscripten-core', 'emglken'] },
  build: {
    outDir: 'dist/web',
    // The first to have light-dark(), which the themes and a story's colours are built on.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // Lists of what each on-demand chunk imports would cost the first prompt more than they save later, from the cache.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, imports, { hostType }) => (hostType === 'html' ? imports : []),
    },
  },
  plugins: [
    react(),
    // The dev server runs the worker's modules through the page's plugins.
    emglken(),
    storyFrame(),
    policyInPage,
    preloadInPage('render'),
    licences.publish(),
    packedGames.publish(),
    VitePWA({
      injectRegister: false,
      manifest: {
        // No `id`: it would resolve against the origin, and `start_url`, its default, resolves against this folder.
        name: 'Inglenook',
        short_name: 'Inglenook',
        description: 'A player for text games: type or tap, take back any move, never lose your place.',
        display: 'standalone',
        theme_color: '#f8f3e8',
        background_color: '#f8f3e8',
        launch_handler: { client_mode: 'focus-existing' },
        file_handlers: [
          {
            action: './',
            accept: {
              ...Object.fromEntries(
                KINDS.flatMap((kind) => (kind.mediaType ? [[kind.mediaType, kind.extensions]] : [])),
              ),
              'application/x-blorb': ['.blorb', '.blb'],
              'application/x-inglenook': ['.inglenook'],
            },
          },
        ],
        icons: [
          { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*'],
        // 10 MB that few players need. A narrator that runs in the browser keeps it beside its model.
        globIgnores: ['**/wllama*.wasm'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
      },
    }),
  ],
});
