add_executable(core bridge.cpp)
ninefold_internal(core)
target_link_libraries(core PRIVATE ninefold::core)
# The code for `web` also runs in workers and in Node.js, since it is handed the WebAssembly.
target_link_options(core PRIVATE --bind -sMODULARIZE -sENVIRONMENT=web
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
