# A project of its own. It uses an installed Ninefold, or fetches one if NINEFOLD_GIT names a repository.
cmake_minimum_required(VERSION 3.25)
project(ninefold_examples LANGUAGES CXX)

if(NINEFOLD_GIT)
  include(FetchContent)
  FetchContent_Declare(ninefold GIT_REPOSITORY ${NINEFOLD_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(ninefold)
elseif(NOT TARGET ninefold::core)
  find_package(ninefold 0.1 REQUIRED OPTIONAL_COMPONENTS models)
endif()

add_executable(embed embed.cpp)
target_link_libraries(embed PRIVATE ninefold::core)

if(TARGET ninefold::models)
  add_executable(second_opinion second_opinion.cpp)
  target_link_libraries(second_opinion PRIVATE ninefold::models)
endif()
