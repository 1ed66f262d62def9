add_executable(effort_probe effort_probe.cpp)
ninefold_internal(effort_probe)
target_link_libraries(effort_probe PRIVATE ninefold::core)
