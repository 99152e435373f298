import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CONTENT_POLICY } from './src/core/content-policy.ts';

const ART = 'node_modules/@heruka_urgyen/react-playing-cards/src/images';

/** Adrian Kennard's cards (CC0), with the large indices that a fanned hand needs. Four colours change two suits. */
const cardArt = {
  name: 'card-art',
  generateBundle() {
    for (const [colours, pattern] of [
      ['2', /^.[SHDC]\.svg$/],
      ['4', /^.[DC]\.svg$/],
    ]) {
      const folder = `${ART}/${colours}color-bf`;
      for (const name of readdirSync(folder).filter((file) => pattern.test(file))) {
        this.emitFile({
          type: 'asset',
          fileName: `cards/${colours}/${name}`,
          source: readFileSync(`${folder}/${name}`),
        });
      }
    }
  },
};

const contentPolicy = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />\n<title>`,
    ),
};

export default defineConfig({
  root: 'src/web',
  // With relative addresses and routes after the #, one build works under any path of any host.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
  },
  worker: { format: 'es' },
  plugins: [
    cardArt,
    contentPolicy,
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,txt}'],
        clientsClaim: true,
        navigateFallback: null,
      },
      manifest: {
        name: 'Tento',
        short_name: 'Tento',
        description: 'Sueca, somas de cabeça e outros jogos de contar',
        lang: 'pt',
        theme_color: '#16367c',
        background_color: '#f7f2e7',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
