# shellcheck shell=bash
# Sourced by the launcher and by scripts/maven. Everything it says goes to stderr.

# shellcheck disable=SC2034
RENDER_PACKAGES=(libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri)
# shellcheck disable=SC2034
WINDOW_PACKAGES=(libgtk-3-0 libxtst6 fonts-dejavu-core)
# shellcheck disable=SC2034
PACKAGING_PACKAGES=(dpkg-dev libasound2 xz-utils)
# Pillow reads the exported animations back. The keyring lets apt trust the suite that has Godot 4.
# shellcheck disable=SC2034
TEST_PACKAGES=(python3-pil debian-archive-keyring)

# Installs those of the named Debian packages that are missing: directly as root, otherwise after asking.
need_packages() {
  [[ $OSTYPE == linux* ]] || return 0
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    name_missing_packages "$@"
    return 0
  fi

  local installed package missing=()
  # shellcheck disable=SC2016
  installed=$(dpkg-query -W -f '${db:Status-Abbrev} ${Package}\n' "${@/%/*}" 2>/dev/null || true)
  for package; do
    # Newer releases add t64 to some names, and still answer to the old ones.
    grep -Eq "^.i +$package(t64)?\$" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local as_root=(env DEBIAN_FRONTEND=noninteractive) answer=n
  if [[ $(id -u) != 0 ]]; then
    echo "Juicebench needs these system packages: ${missing[*]}" >&2
    if [[ -t 0 ]]; then
      read -r -p "Install them with sudo now? [Y/n] " answer || answer=n
    fi
    if [[ ! $answer =~ ^([Yy].*)?$ ]]; then
      echo "To install them yourself: sudo apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo "${as_root[@]}")
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source makes the update fail, though the packages may well be found.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Other distributions have other names for the packages, so this looks for what is in them.
name_missing_packages() {
  local libraries package missing=()
  libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null || true)
  for package; do
    case $package in
      libegl1) [[ $libraries == *libEGL.so.1* ]] || missing+=("EGL and Mesa (libEGL.so.1)") ;;
      libgl1) [[ $libraries == *libGL.so.1* ]] || missing+=("OpenGL (libGL.so.1)") ;;
      libgtk-3-0) [[ $libraries == *libgtk-3.so.0* ]] || missing+=("GTK 3 (libgtk-3.so.0)") ;;
      libxtst6) [[ $libraries == *libXtst.so.6* ]] || missing+=("XTest (libXtst.so.6)") ;;
      xvfb) command -v xvfb-run >/dev/null || missing+=("Xvfb (xvfb-run)") ;;
      xauth) command -v xauth >/dev/null || missing+=("xauth") ;;
    esac
  done
  ((${#missing[@]} == 0)) || printf 'Juicebench needs %s. Install it with your package manager.\n' "${missing[@]}" >&2
}
