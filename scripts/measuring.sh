# shellcheck shell=bash
# Sourced by the scripts that measure the real window, from the checkout's root.

# shellcheck source=scripts/packages.sh
source scripts/packages.sh
need_packages "${RENDER_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" xvfb xauth
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# As the launchers do.
export MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=1000000
package=$PWD/jlink/target/dist/juicebench

build_package() {
  if [[ ! -d $package || -n $(find pom.xml scripts/java-options ./*/src/main -newer "$package" -print -quit) ]]; then
    scripts/package >&2
  fi
}

# Compiles one of the programs in app/src/measure, and what it uses, into $scratch/classes.
compile() {
  ./juicebench --version >&2
  jars="$(echo "$PWD"/.launcher/app-*)/*"
  javac -proc:none -encoding UTF-8 -d "$scratch/classes" -cp "$jars" -sourcepath app/src/measure/java \
    "app/src/measure/java/juicebench/app/measure/$1.java"
}

# On a display of its own, whose pixels are in $scratch/Xvfb_screen0.
on_own_display() {
  xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24 -noreset -fbdir $scratch" "$@"
}
