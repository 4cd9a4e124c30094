cmake_minimum_required(VERSION 3.22)
project(walkover VERSION 0.2.0 LANGUAGES CXX)

option(WALKOVER_TESTS "Build the tests and benchmarks" OFF)
option(WALKOVER_WERROR "Have the compiler check all that it can, and treat its warnings as errors" OFF)
option(WALKOVER_UNITY "Compile several files at a time, with precompiled headers" ON)
option(WALKOVER_LTO "With GCC, optimise the whole program when it is linked; turn it off for quicker rebuilds" ON)
set(WALKOVER_SANITIZE "" CACHE STRING "Build with Clang under a sanitizer: address (with UBSan and the fuzzers) or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(WALKOVER_WERROR)
  # GCC 12 reports -Wrestrict inside std::string's own code (GCC bug 105329), and takes an empty std::optional for an
  # uninitialised one (bug 80635).
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror
                      "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC stops inlining once a program has grown by 40%, and then leaves calls even to string_view::substr in the hot
  # loops. Without this, `check` takes 9% longer.
  add_compile_options("SHELL:--param inline-unit-growth=120")
endif()

if(WALKOVER_SANITIZE)
  include(cmake/sanitize.cmake)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Without these two allowances, ccache stores nothing that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(absl REQUIRED)
find_package(Boost REQUIRED COMPONENTS program_options)
find_package(CURL REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n data)
find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(GUMBO REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c-html)
pkg_check_modules(PQ REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(PQXX REQUIRED IMPORTED_TARGET libpqxx)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
# re2.pc names the language level that RE2 was built with, which would override ours.
set_property(TARGET PkgConfig::RE2 PROPERTY INTERFACE_COMPILE_OPTIONS "")

file(GLOB_RECURSE builtin_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} config/*.yaml migrations/*.sql
     schema/citus.sql schema/audit/*.sql schema/queries/*.sql schema/views/*.sql etl/report/templates/* etl/web/templates/*)
list(TRANSFORM builtin_files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE builtin_paths)
add_custom_command(
  OUTPUT builtin_files.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/builtin_files.cpp "-DFILES=${builtin_files}"
          -P cmake/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS cmake/embed.cmake ${builtin_paths}
  VERBATIM)

add_library(libraries INTERFACE)
target_include_directories(libraries INTERFACE etl)
target_link_libraries(
  libraries INTERFACE absl::flat_hash_map absl::flat_hash_set absl::strings Boost::program_options CURL::libcurl fmt::fmt ICU::i18n
                      ICU::uc ICU::data LibArchive::LibArchive LibXml2::LibXml2 nlohmann_json::nlohmann_json
                      OpenSSL::Crypto PkgConfig::GUMBO PkgConfig::HTTPLIB PkgConfig::MD4C PkgConfig::PQXX PkgConfig::PQ
                      PkgConfig::RE2 PkgConfig::UCHARDET PkgConfig::YAML PkgConfig::ZSTD Threads::Threads ZLIB::ZLIB)

include(cmake/unity.cmake)

# Each folder of etl/ is compiled as a target of its own. tests/layering_test.sh checks which may include which.
set(layers chess model input fetch readers match rules rating db store pipeline report web cli)
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS etl/${layer}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/etl/cli/main\\.cpp$")
  add_library(${layer} OBJECT ${sources})
  target_link_libraries(${layer} PRIVATE libraries)
  walkover_compile_quickly(${layer} product)
  list(APPEND objects $<TARGET_OBJECTS:${layer}>)
endforeach()
target_sources(input PRIVATE builtin_files.cpp)

add_library(product STATIC ${objects})
set_target_properties(product PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(product PUBLIC libraries)

walkover_compile_alone(builtin_files.cpp etl/db/database.cpp etl/web/server.cpp etl/cli/commands.cpp)
if(PQXX_VERSION VERSION_LESS 7.9)
  # These versions choose their exceptions' signatures by the caller's language level, and are built as C++17.
  set_source_files_properties(etl/db/database.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
endif()
set_source_files_properties(etl/cli/commands.cpp PROPERTIES COMPILE_DEFINITIONS WALKOVER_VERSION="${PROJECT_VERSION}")

add_executable(walkover etl/cli/main.cpp)
target_link_libraries(walkover PRIVATE product)

if(WALKOVER_LTO AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(walkover product product_headers ${layers} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
  # Optimising the whole program again for each test program would take a minute apiece. So a build with tests keeps
  # ordinary machine code in its objects too, and every program but walkover links that.
  if(WALKOVER_TESTS)
    foreach(target product_headers ${layers})
      target_compile_options(${target} PRIVATE -ffat-lto-objects)
    endforeach()
    add_link_options(-fno-lto)
  else()
    add_link_options(-flto=auto)
  endif()
endif()

if(NOT WALKOVER_SANITIZE)
  # It is quicker than the C library's allocator, and lets one thread use the memory that another has freed.
  pkg_check_modules(JEMALLOC REQUIRED IMPORTED_TARGET jemalloc)
  target_link_libraries(walkover PRIVATE PkgConfig::JEMALLOC)
  add_subdirectory(packaging)
endif()
if(WALKOVER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(bench)
