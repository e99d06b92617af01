# shellcheck shell=bash
# What the scripts that build share. Sourcing it sets $root to the top of the source tree.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# list_packages PURPOSE...
list_packages() {
  local purpose
  for purpose; do
    sed -n "s/^$purpose  *//p" "$root/build-aux/packages" | tr ' ' '\n'
  done
}

# install_packages PURPOSE...
install_packages() {
  local package missing=()

  if [[ ! -f /etc/debian_version ]]; then
    echo "This needs your system's equivalents of these Debian packages:" >&2
    list_packages "$@" | xargs | fold --spaces >&2
    return
  fi

  for package in $(list_packages "$@"); do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2> /dev/null |
      grep -x installed > /dev/null || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages with apt-get: ${missing[*]}" >&2
  # One unreachable source fails the update, though the others may have all that we need.
  as_root apt-get update || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}"
}

# configure FOLDER [MESON_OPTION...]: a folder that is set up already keeps its options.
configure() {
  [[ -f $1/build.ninja ]] || meson setup "$1" "$root" "${@:2}"
}

# run_tests FOLDER [MESON_TEST_ARGUMENT...]
run_tests() {
  meson compile -C "$1" && meson test -C "$1" --print-errorlogs "${@:2}"
}
