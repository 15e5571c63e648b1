# Publishes each save of the editor. docs/deploy.md says how to switch it on.
name: Publish

on:
  push:
    branches: [main]
    paths: ["web/content/**"]
  # For articles whose date has come.
  schedule: [{ cron: "17 5,11 * * *" }]
  workflow_dispatch:

permissions:
  contents: read

# Saves in quick succession wait their turn, so the last one is live at the end.
concurrency: publish

jobs:
  publish:
    if: vars.FIREBASE_PROJECT != ''
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      PROJECT: ${{ vars.FIREBASE_PROJECT }}
      EDITOR_SITE: ${{ vars.EDITOR_SITE }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v4
        with:
          path: .linklight/cache/pictures
          key: pictures-${{ github.sha }}
          restore-keys: pictures-
      - name: Check and build the content
        run: npm run deploy -- --project "$PROJECT" --hosting-only --check
      - name: Publish the pages
        env:
          KEY: ${{ secrets.FIREBASE_HOSTING_KEY }}
          GOOGLE_APPLICATION_CREDENTIALS: ${{ runner.temp }}/hosting-key.json
        run: |
          printenv KEY > "$GOOGLE_APPLICATION_CREDENTIALS"
          npm run deploy -- --project "$PROJECT" --hosting-only --editor-site "$EDITOR_SITE" --repository "$GITHUB_REPOSITORY"
