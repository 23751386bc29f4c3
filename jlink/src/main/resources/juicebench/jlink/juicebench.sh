#!/bin/sh
# Java takes the encoding of file names from the locale, and would mangle accents under one that is not UTF-8.
[ "$(command -p locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8
# glibc would keep all that the driver has ever freed, in a pool for each thread.
export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-1}" MALLOC_MMAP_THRESHOLD_=1000000
self=$(command -p readlink -f "$0")
exec "${self%/*}/juicebench-start" "$@"
