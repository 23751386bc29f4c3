name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - name: Install a JDK
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git openjdk-17-jdk unzip
      - uses: actions/checkout@v4
      - run: .ci/run

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # A Linux image needs a C library at least as new as its builder's, so this is an old one.
          - os: ubuntu-latest
            container: debian:12
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - name: Install what the container lacks
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git unzip
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: juicebench-${{ runner.os }}
          if-no-files-found: error
          path: |
            jlink/target/dist/*.deb
            jlink/target/dist/*.tar.*
            jlink/target/dist/*.zip
