cmake_minimum_required(VERSION 3.24)
project(fewest LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(FEWEST_TESTS "Build the native tests, under ASan and UBSan" OFF)
option(FEWEST_FUZZ "Build the fuzzer, under the same; needs clang" OFF)

if(FEWEST_TESTS OR FEWEST_FUZZ)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
elseif(NOT EMSCRIPTEN)
  add_compile_options(-march=native)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS wasm/*.cpp)

if(EMSCRIPTEN)
  # Every reader downloads the binary, so the cold files that these patterns match are built for size. Code that
  # runs for each node, move, contest case or request of a stream is hot, and is built for speed.
  set(cold_files
    # The bindings, and the jobs other than solving and grading
    "(tool_)?bindings(/[a-z_]+)?" "(check|generate|replay|routes|search|trace)_job" "jobs?" catalogue claim diagnostic method size_text
    # Reading and editing one board, level or answer
    "answer/[a-z_]+" "tiles/text/[a-z_]+" "draft[a-z_]*" "level_(contest|puzzle|setup|text[a-z_]*)" tile_contest
    # Making puzzles and test cases
    "[a-z_]*generators?" "[a-z]+_cases" aimed_shuffle floor_plan rising_walk
    # The user's own heuristic, whose calls cost more than all of this
    "own/[a-z_]+" "(level|plane|tile)_space"
    # Setting searches up, and taking turns among them
    bounded_setup census chore every_route partitions pattern pattern_search pattern_set pattern_view portfolio round table_shelf tiers
    # Searches that are only watched, or are small
    row_by_row "(plane|wide)_textbook")
  list(JOIN cold_files "|" cold_files)
  set(hot_sources ${sources})
  list(FILTER hot_sources EXCLUDE REGEX "/(${cold_files})\\.cpp$")
  list(REMOVE_ITEM sources ${hot_sources})

  # An element answers no stream of requests, and shows its textbook searches at a reader's pace. So it needs speed
  # only in the solvers' inner loops, and has all else built for size, as one program.
  set(kernel_files bounded_search conflict_search grid_search move_text pattern_database table_builder
    "big/(beam|disorder|ranked_board|ranking|stage|window)")
  list(JOIN kernel_files "|" kernel_files)
  set(warm_sources ${hot_sources})
  list(FILTER warm_sources EXCLUDE REGEX "/(${kernel_files})\\.cpp$")
  list(REMOVE_ITEM hot_sources ${warm_sources})

  include_directories(wasm)
  add_compile_options(-Wall -Wextra -msimd128 -fno-exceptions -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_library(hot OBJECT ${hot_sources})
  add_library(warm OBJECT ${warm_sources})
  add_library(cold OBJECT ${sources})
  add_library(small OBJECT ${warm_sources} ${sources})
  target_compile_options(cold PRIVATE -Oz)
  # -flto is left off the link, where it would have Emscripten build its own libraries again.
  target_compile_options(small PRIVATE -Oz -flto)
  foreach(target hot cold)
    # Parsing these took most of the build's time.
    target_precompile_headers(${target} PRIVATE
      <algorithm> <array> <cmath> <expected> <memory> <optional> <span> <string> <vector>)
  endforeach()
  target_precompile_headers(warm REUSE_FROM hot)
  target_precompile_headers(small REUSE_FROM cold)
  add_link_options(
    -fno-exceptions -fno-rtti -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB
    # No eval, so the page runs under a strict content security policy.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    # With the stack below the data, an overflow traps instead of corrupting.
    -sSTACK_SIZE=256KB -Wl,--stack-first
    # Only an overflow reaches the first kilobyte, so small offsets can still be folded into loads and stores.
    -sBINARYEN_EXTRA_PASSES=--low-memory-unused)
  link_libraries(embind)
  set(CMAKE_EXECUTABLE_SUFFIX .mjs)

  # Hot objects go first, so a template that both kinds use is kept as the hot code built it.
  add_executable(core $<TARGET_OBJECTS:hot> $<TARGET_OBJECTS:warm> $<TARGET_OBJECTS:cold>)

  # The elements have smaller binaries, linked without some files. What would lead to that code is declared weak, so
  # it is null there, and the linker drops the rest. A course edits no levels, judges no contests and counts no routes.
  # An embed does not make puzzles, run the user's heuristics or go row by row either.
  set(course_lacks "tool_bindings|[a-z]+_contest|grade_job|routes_job|[a-z]+_routes|every_route")
  set(embed_lacks
    "${course_lacks}|[a-z]+_generators?|(level|plane|tile)_space|own/[a-z_]+|inquiry|counts|trace_job|row_by_row")
  foreach(binary course embed)
    add_executable(${binary})
    foreach(library hot small)
      target_sources(${binary} PRIVATE "$<FILTER:$<TARGET_OBJECTS:${library}>,EXCLUDE,/(${${binary}_lacks})\\.cpp>")
    endforeach()
    set_target_properties(${binary} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_options(${binary} PRIVATE -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=--low-memory-unused,--merge-similar-functions,-Oz)
  endforeach()
else()
  list(FILTER sources EXCLUDE REGEX "/(tool_)?bindings(/[a-z_]+)?\\.cpp$")
  add_library(engine OBJECT ${sources})
  target_include_directories(engine PUBLIC wasm)
  target_compile_options(engine PUBLIC -Wall -Wextra)
  add_executable(native_solver EXCLUDE_FROM_ALL tests/bench/native_solver.cpp)
  target_link_libraries(native_solver engine)
endif()

if(FEWEST_TESTS)
  include(FetchContent)
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG v1.15.2 GIT_SHALLOW ON
    FIND_PACKAGE_ARGS NAMES GTest)
  FetchContent_MakeAvailable(googletest)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/native/*.cpp)
  add_executable(native_tests ${test_sources})
  target_link_libraries(native_tests engine GTest::gtest_main)
endif()

if(FEWEST_FUZZ)
  target_compile_options(engine PUBLIC -fsanitize=fuzzer-no-link)
  add_executable(fuzz_parsers tests/fuzz/fuzz_parsers.cpp)
  target_link_libraries(fuzz_parsers engine stdc++ m -fsanitize=fuzzer)
elseif(FEWEST_TESTS)
  # Compiled with the tests, so that it cannot rot and clang-tidy sees it.
  target_sources(native_tests PRIVATE tests/fuzz/fuzz_parsers.cpp)
endif()
