import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [tailwindcss(), reactRouter()],
  resolve: { tsconfigPaths: true },
  build: {
    // Only the logo is on every page. Other art, if inlined, would be downloaded by pages that never show it.
    assetsInlineLimit: (file) => file.endsWith("/logo.svg"),
  },
  server: {
    host: "127.0.0.1",
    strictPort: true,
    // `npm run dev` names the Hosting emulator here.
    proxy: process.env.LINKLIGHT_API_ORIGIN ? { "/api/v1": process.env.LINKLIGHT_API_ORIGIN } : undefined,
  },
});
