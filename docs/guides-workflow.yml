# Copy to .github/workflows/guides.yml in a PaperLens checkout whose papers/papers.txt is your reading list.
# In the repository, set Settings > Pages > Source to "GitHub Actions", or the first deploy fails.
name: Guides

on:
  push:
    branches: [main]
  schedule:
    - cron: "30 8 * * *" # after Gemini's daily quota resets, so that unfinished guides carry on
  workflow_dispatch:

permissions:
  contents: read

concurrency: guides

jobs:
  build:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      # Pacing holds within one workspace. Raise this only if your Gemini plan allows several jobs at once.
      max-parallel: 1
      matrix:
        part: [0, 1, 2]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache/restore@v5
        with:
          path: &library |
            papers/*/paper.pdf
            papers/*/kept
            papers/*/derived
          key: papers-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: papers-
      - name: Build this job's lines of the list
        env:
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          PART: ${{ matrix.part }}
          PARTS: ${{ strategy.job-total }}
        run: |
          make install
          awk -v part="$PART" -v parts="$PARTS" '{ print NR % parts == part ? $0 : "" }' papers/papers.txt > papers/part.txt
          # Exit code 3 means that a service failed. What finished is kept, and the next run carries on.
          .venv/bin/paperlens build --from papers/part.txt || [ $? = 3 ]
      - name: Collect the papers that this job added to
        if: always()
        run: |
          mkdir -p built
          find papers -path 'papers/*/kept/*' -newer papers/part.txt | cut -d/ -f2 | sort -u |
            while read -r id; do cp -R "papers/$id" built/; done
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: papers-${{ matrix.part }}
          path: built
          retention-days: 1

  publish:
    needs: build
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache/restore@v5
        with:
          path: *library
          key: papers-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: papers-
      - name: Merge by copying
        uses: actions/download-artifact@v7
        with:
          pattern: papers-*
          merge-multiple: true
          path: papers
      - uses: actions/cache/save@v5
        with:
          path: *library
          key: papers-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Write the site from what is stored
        run: |
          make install
          : > papers/papers.txt # the build jobs have read the list; this one publishes the library
          .venv/bin/paperlens build --public
          .venv/bin/paperlens check
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/deploy-pages@v5
