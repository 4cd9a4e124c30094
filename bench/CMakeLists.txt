find_package(benchmark REQUIRED)

# One program a file: bench/NAME.cpp gives build/bench/NAME.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE readers benchmark::benchmark_main)
endforeach()
