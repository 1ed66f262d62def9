add_library(fuzz_entry OBJECT fuzz/readers.cpp)
ninefold_internal(fuzz_entry)
target_include_directories(fuzz_entry PRIVATE .)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
  add_executable(fuzz_readers)
  target_link_libraries(fuzz_readers PRIVATE fuzz_entry ninefold::core -fsanitize=fuzzer)
endif()

find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/fuzz/")
add_executable(ninefold_tests ${sources})
ninefold_internal(ninefold_tests)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP tests)
target_include_directories(ninefold_tests PRIVATE .)
target_compile_definitions(ninefold_tests PRIVATE NINEFOLD_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
                                                  NINEFOLD_SHARED="${PROJECT_SOURCE_DIR}/../shared")
set_source_files_properties(json/schema_test.cpp PROPERTIES UNITY_GROUP schema)
# The tests' own code is not worth optimising, and gtest's macros compile slowly.
target_compile_options(ninefold_tests PRIVATE -O0)
set_source_files_properties(support/puzzles.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_link_libraries(ninefold_tests PRIVATE ninefold::core GTest::gmock GTest::gtest_main)
if(NINEFOLD_MODELS)
  target_link_libraries(ninefold_tests PRIVATE ninefold::models)
  target_compile_definitions(ninefold_tests PRIVATE NINEFOLD_HAS_MODELS)
endif()
if(NINEFOLD_CLI)
  add_dependencies(ninefold_tests ninefold)
  target_compile_definitions(ninefold_tests PRIVATE NINEFOLD_PROGRAM_FOLDER="${PROJECT_BINARY_DIR}")
endif()
string(FIND "${CMAKE_CXX_FLAGS}" -fsanitize sanitized)
set(filter "*")
set(thinning 1)
if(sanitized GREATER -1)
  set(filter "-Schema.DescribesEveryCommand")  # too slow there
  set(thinning 5)
endif()
target_compile_definitions(ninefold_tests PRIVATE NINEFOLD_THINNING=${thinning})
gtest_discover_tests(ninefold_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES TEST_FILTER ${filter}
                     PROPERTIES TIMEOUT 600)

if(NINEFOLD_CLI)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  # The tests in these folders run the program as a user would, through cli/harness.py.
  file(GLOB program_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
       cli/test_*.py book/test_*.py contest/test_*.py print/test_*.py release/test_*.py)
  set(environment NINEFOLD=$<TARGET_FILE:ninefold> PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/cli)
  if(sanitized GREATER -1)
    # These parts do little of the work, and instrumented code takes three times as long to optimise.
    foreach(target ninefold ninefold_print ninefold_canvas)
      target_compile_options(${target} PRIVATE -O0)
    endforeach()
    foreach(unit src_formats src_formats_documents src_formats_links src_formats_variants src_formats_iss command_frame
                 src_json src_commands src_picture src_step src_library)
      set_source_files_properties(
        ${PROJECT_BINARY_DIR}/src/CMakeFiles/ninefold_core.dir/Unity/unity_${unit}_cxx.cxx
        TARGET_DIRECTORY ninefold_core PROPERTIES COMPILE_OPTIONS -O0)
    endforeach()
    # The linker keeps the first copy of an inline function for all its callers. With optimised
    # objects in front, the searches do not call the copies of the parts above or of the tests.
    foreach(target ninefold ninefold_tests)
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:ninefold_logic9> $<TARGET_OBJECTS:ninefold_logic36>)
    endforeach()
    # The sanitizers take the parts that the library's tests cannot reach, and a sample of the rest.
    list(FILTER program_tests INCLUDE REGEX
         "^(book|contest|print)/|/test_(explain|photos|solve|spellings|verify)[.]py$")
    # A finding must not pass for the exit status of a bad record. Fontconfig never frees its caches.
    list(APPEND environment ASAN_OPTIONS=exitcode=99:detect_leaks=0 UBSAN_OPTIONS=exitcode=99
         NINEFOLD_THINNING=${thinning})
  endif()
  foreach(file ${program_tests})
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET file STEM name)
    add_test(NAME ${folder}.${name} COMMAND Python3::Interpreter -B -m unittest ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${folder}.${name} PROPERTIES
      LABELS ${folder}
      COST 1  # they start before the library's short tests, which then keep every core busy to the end
      ENVIRONMENT "${environment}"
      SKIP_REGULAR_EXPRESSION "OK \\(skipped="
      TIMEOUT 600)
  endforeach()
endif()

if(NINEFOLD_CLI AND sanitized EQUAL -1)
  add_test(NAME page COMMAND npm test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
  set_tests_properties(page PROPERTIES ENVIRONMENT NINEFOLD=$<TARGET_FILE:ninefold>
                                       PROCESSORS 2 COST 2 TIMEOUT 900)
endif()
