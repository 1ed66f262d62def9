find_package(CLI11 REQUIRED)
find_package(TBB REQUIRED)

add_executable(ninefold
  check.cpp
  explain.cpp
  input.cpp
  interrupt.cpp
  keyboard.cpp
  main.cpp
  options.cpp
  output.cpp
  pipeline.cpp
  progress.cpp
  puzzle_command.cpp
  solve.cpp
  step_view.cpp
  techniques.cpp
  terminal.cpp
  verify.cpp
)
ninefold_internal(ninefold)
target_include_directories(ninefold PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(ninefold PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(ninefold PRIVATE ninefold::models CLI11::CLI11 TBB::tbb)
set_target_properties(ninefold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
