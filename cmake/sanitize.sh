# shellcheck shell=bash
# Sourced by .ci/run and tests/fuzz/run.sh, in the project's root.

# shellcheck source=cmake/packages.sh
source cmake/packages.sh

sanitized=build-sanitize

# build_sanitized TARGET...
build_sanitized() {
  install_packages "${build_packages[@]}" "${test_packages[@]}" clang libclang-rt-dev lld llvm
  if [[ ! -e $sanitized/build.ninja ]]; then
    cmake -S . -B "$sanitized" -G Ninja --log-level=WARNING \
      -DCMAKE_CXX_COMPILER=clang++ -DWALKOVER_SANITIZE=ON -DWALKOVER_TESTS=ON
  fi
  say "Building under ASan and UBSan in $sanitized."
  cmake --build "$sanitized" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@" -- --quiet
}
