# Checks each push, and publishes each tag such as v1.2.0. The scripts do the work.
# This file passes actionlint, but is untested: it has not yet run on GitHub.
name: CI
on: push
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    container:
      image: debian:12
      options: --init --shm-size=2g
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: github.ref_type == 'branch'
        run: .ci/run
      - if: github.ref_type == 'tag'
        run: scripts/release
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build-release

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: write
      pages: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
      - run: mkdir _site && tar -xzf downloads/queens-site-*.tar.gz -C _site --strip-components 1
      - uses: actions/upload-pages-artifact@v3
      - uses: actions/deploy-pages@v4
