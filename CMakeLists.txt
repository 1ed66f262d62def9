cmake_minimum_required(VERSION 3.25)
project(ninefold VERSION 0.1.0 LANGUAGES CXX)

option(NINEFOLD_MODELS "Build the engines that need outside solvers" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_CLI "Build the command line (needs NINEFOLD_MODELS)" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_TESTS "Build the tests" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)

# Private headers are included by their path below src/.
function(ninefold_internal target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include
                                       PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow)
  target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()

find_package(fmt REQUIRED)
add_subdirectory(src)
if(NINEFOLD_CLI)
  add_subdirectory(cli)
endif()
if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
  add_subdirectory(bench)
endif()
