# shellcheck shell=bash
# Sourced by .ci/run and tests/fuzz/run.sh, in the project's root.

# shellcheck source=cmake/packages.sh
source cmake/packages.sh

# build_sanitized address|thread TARGET...: builds in the folder build-address or build-thread.
build_sanitized() {
  local sanitizer=$1 folder=build-$1
  shift
  install_packages "${build_packages[@]}" "${test_packages[@]}" clang libclang-rt-dev lld llvm
  if [[ ! -e $folder/build.ninja ]]; then
    cmake -S . -B "$folder" -G Ninja --log-level=WARNING \
      -DCMAKE_CXX_COMPILER=clang++ -DWALKOVER_SANITIZE="$sanitizer" -DWALKOVER_TESTS=ON
  fi
  say "Building under the $sanitizer sanitizer in $folder."
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@" -- --quiet
}
