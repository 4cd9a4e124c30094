#!/usr/bin/env bash
# .ci/other_debian.sh [FOLDER]
# Tries the project as a new user would on the release of Debian that this machine does not run: 13, or 12 on Debian 13.
# In a bare system, an ordinary user with sudo runs the README's two commands. The package that they build must then
# install and work outside the checkout. Both import FOLDER as well, which is examples/ by default.
#
# The system is kept in the user's cache folder, with its packages and the compiler's cache. Remove it to start bare.
set -euo pipefail

project=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/..")
# shellcheck source=cmake/packages.sh
source "$project/cmake/packages.sh"

suite=trixie
! grep -qx 'VERSION_CODENAME=trixie' /etc/os-release || suite=bookworm
system=${XDG_CACHE_HOME:-$HOME/.cache}/walkover/$suite
results=$(readlink -f "${1:-$project/examples}")
as_root=()
((EUID == 0)) || as_root=(sudo)

if [[ ! -e $system/etc/sudoers.d/keeper ]]; then
  install_packages debootstrap
  say "Making a bare Debian $suite in $system."
  "${as_root[@]}" rm -rf --one-file-system "$system"
  mkdir -p "$system"
  "${as_root[@]}" debootstrap --variant=minbase --include=sudo "$suite" "$system" >"$system.log" 2>&1 || {
    cat "$system.log" >&2
    exit 1
  }
  # No service may start in there, since it would share this machine's ports.
  "${as_root[@]}" chroot "$system" sh -ec '
    printf "#!/bin/sh\nexit 101\n" >/usr/sbin/policy-rc.d && chmod +x /usr/sbin/policy-rc.d
    useradd --create-home keeper
    echo "keeper ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/keeper'
fi

home=$system/home/keeper
"${as_root[@]}" rm -rf "$home"/{walkover,results,installed,.local}
"${as_root[@]}" mkdir "$home/walkover"
git -C "$project" ls-files -z --cached --others --exclude-standard | tar -C "$project" --null --ignore-failed-read -cT - |
  "${as_root[@]}" tar -C "$home/walkover" -x
"${as_root[@]}" cp -r --no-preserve=mode "$results" "$home/results"
"${as_root[@]}" cp /etc/hosts /etc/resolv.conf "$system/etc"

# shellcheck disable=SC2016 # The shell in the other system expands these.
as_keeper='
  set -euo pipefail
  # Exit status 3 says that some record of the folder was rejected, and the rest is stored.
  import() { "$1" import --quiet ~/results || (($? == 3)); "$1" db verify >/dev/null; }
  rated() { "$1" export --format pgn --rated | grep -c "^\[Event "; }

  cd ~/walkover
  trap "build/walkover db stop --quiet" EXIT
  # Each command compiles everything. To keep within the time for CI, the first does not optimise, and the second
  # optimises file by file. The generated events, which try the matcher and not the system, are fewer.
  CMAKE_BUILD_TYPE=None ./run
  import ./run
  from_checkout=$(rated ./run)
  cmake -B build -DCMAKE_BUILD_TYPE=Release -DWALKOVER_LTO=OFF >/dev/null
  WALKOVER_SEED=1 WALKOVER_SEEDS=2 WALKOVER_ONE_ORDER=1 ./run test
  (cd build && cpack -G DEB >/dev/null)
  build/walkover db stop --quiet

  sudo apt-get -qq install --yes --reinstall "$PWD"/build/walkover_*.deb >/dev/null
  cd && rm -rf walkover
  export WALKOVER_HOME=~/installed
  trap "walkover db stop --quiet; sudo apt-get -qq remove --yes walkover >/dev/null" EXIT
  walkover import --quiet /usr/share/walkover/examples
  import walkover
  (($(rated walkover) == from_checkout))
  echo "The checkout and the package both rate $from_checkout games."'

say "Running the README's commands in Debian $suite."
# The mounts are in a namespace of their own, so they end with the command. Chromium's sandbox refuses to start under
# chroot, so the system becomes that namespace's root instead.
# shellcheck disable=SC2016
"${as_root[@]}" unshare --mount bash -ec '
  mount --bind "$0" "$0"
  for folder in dev proc sys; do mount --rbind "/$folder" "$0/$folder"; done
  cd "$0" && pivot_root . mnt && cd /
  chown -R keeper: /home/keeper
  exec setpriv --reuid keeper --regid keeper --init-groups --reset-env bash -c "$1"' "$system" "$as_keeper"
