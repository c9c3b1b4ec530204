# Tests every change, and releases a tag such as v0.1.0. See docs/contribute/builds.md.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        target: [test, test-site, test-windows, lint-workflow, lint-docker]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Allow the user namespaces that tests/peers runs in
        if: matrix.target == 'test-site'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run ${{ matrix.target }}
        env:
          RENAO_SITE_URL: ${{ vars.RENAO_SITE_URL }}
          RENAO_RELAYS: ${{ vars.RENAO_RELAYS }}
          RENAO_ICE_SERVERS: ${{ vars.RENAO_ICE_SERVERS }}
          RENAO_DOWNLOADS: ${{ github.ref_type == 'tag' && format('{0}/{1}/releases/latest', github.server_url, github.repository) || '' }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: traces-${{ matrix.target }}
          path: build/traces
          if-no-files-found: ignore

      # For a tag, each job hands on what it has tested.
      - name: Build the distributions, and check that the tag is their version
        if: github.ref_type == 'tag' && matrix.target == 'test'
        run: make dist && ls "dist/renao-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag' && matrix.target == 'test'
        with:
          name: release-dist
          path: |
            dist/*.tar.gz
            dist/*.whl
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag' && matrix.target == 'test-windows'
        with:
          name: release-windows
          path: dist/renao-windows-x64.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        if: github.ref_type == 'tag' && matrix.target == 'test-site'
        with:
          path: dist/site

  # For the name localhost, Caddy signs its own certificate.
  image:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      RENAO_DOMAIN: localhost
      RENAO_IMAGE: renao:${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: docker build --tag "$RENAO_IMAGE" --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - run: docker compose up --wait
      - run: curl --fail --insecure --retry 5 --retry-all-errors https://localhost/healthz
      - run: docker compose logs
        if: failure()
      - run: docker save --output "$RUNNER_TEMP/${{ matrix.os }}.tar" "$RENAO_IMAGE"
        if: github.ref_type == 'tag'
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: image-${{ matrix.os }}
          path: ${{ runner.temp }}/${{ matrix.os }}.tar
          if-no-files-found: error

  wheels:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2022]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v8
        with:
          name: release-dist
          path: dist
      - run: make --assume-old=dist wheels PYTHON=python
      - uses: actions/upload-artifact@v7
        with:
          name: release-wheels-${{ matrix.os }}
          path: dist/wheels/*.whl
          if-no-files-found: error

  release:
    needs: [image, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish-image:
    needs: release
    runs-on: ubuntu-24.04
    env:
      DOCKER_USER: ${{ vars.DOCKER_USER }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: image-*
          merge-multiple: true
      - run: docker login --username "${DOCKER_USER:?see docs/contribute/builds.md}" --password-stdin <<< "$TOKEN"
        env:
          TOKEN: ${{ secrets.DOCKER_TOKEN }}
      - name: Push each architecture's image, and then both under one name
        run: |
          image="$DOCKER_USER/renao" version="${GITHUB_REF_NAME#v}" parts=()
          for file in *.tar; do
            docker load --input "$file"
            built="renao:${file%.tar}"
            part="$image:$version-$(docker image inspect --format '{{.Architecture}}' "$built")"
            docker tag "$built" "$part"
            docker push "$part"
            parts+=("$part")
          done
          docker buildx imagetools create --tag "$image:$version" --tag "$image:latest" "${parts[@]}"

  # After the release, which the site links to.
  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
