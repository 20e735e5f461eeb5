import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { emblems } from "./emblems.ts";

export default defineConfig({
  plugins: [emblems(), svelte()],
  build: {
    // The oldest browsers that the manual names. Only syntax is rewritten for them, so use no newer API.
    target: ["safari16.4", "ios16.4", "firefox128", "chrome111", "edge111"],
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
