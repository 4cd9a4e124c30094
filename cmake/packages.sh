# shellcheck shell=bash
# Sourced by the scripts that build.

# shellcheck disable=SC2034 # They use these.
{
  build_packages=(
    g++ ccache cmake ninja-build pkg-config postgresql dpkg-dev file gnumeric poppler-utils
    libabsl-dev libarchive-dev libboost-program-options-dev libfmt-dev libicu-dev libpq-dev libpqxx-dev libre2-dev
    libcpp-httplib-dev libcurl4-openssl-dev libkainjow-mustache-dev libmd4c-dev libmd4c-html0-dev
    libgumbo-dev libjemalloc-dev libssl-dev libuchardet-dev libxml2-dev libyaml-cpp-dev libzstd-dev
    nlohmann-json3-dev zlib1g-dev
  )
  test_packages=(
    libbenchmark-dev libgmock-dev libgtest-dev librapidcheck-dev libvalijson-dev curl groff-base lintian pgn-extract zsh
  )
}

say() { printf '%s\n' "$*" >&2; }

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "This is not Debian or Ubuntu, so nothing is installed; the build needs the equivalents of: $*"
    return
  fi
  local installed package output missing=() as_root=()
  installed=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Packages are missing and there is no sudo; as root, run: apt-get install ${missing[*]}"
      exit 1
    fi
    as_root=(sudo)
  fi
  say "Installing ${#missing[@]} Debian packages with ${as_root[*]:+sudo }apt-get."
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One unreachable repository fails the update, though the packages may come from another.
  if ! output=$(exec </dev/null 2>&1 && { "${apt[@]}" update || true; } &&
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"); then
    say "$output"
    say "These packages could not be installed: ${missing[*]}"
    say "Mend what apt-get reports above, then run this again."
    exit 1
  fi
}
