import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { emblems } from "./emblems.ts";

export default defineConfig({
  plugins: [emblems(), svelte()],
  build: {
    outDir: "../src/grimdeck/server/static",
    emptyOutDir: true,
    // No data: addresses, so a content security policy of 'self' is enough.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: {
    proxy: { "/api": { target: process.env.GRIMDECK_SERVER ?? "http://127.0.0.1:8666", ws: true } },
  },
});
