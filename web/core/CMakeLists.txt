add_executable(core bridge.cpp)
ninefold_internal(core)
target_link_libraries(core PRIVATE ninefold::core)
target_link_options(core PRIVATE --bind -sMODULARIZE -sENVIRONMENT=worker
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
