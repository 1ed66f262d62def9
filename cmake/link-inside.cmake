# Links {fmt} and the named libraries into a target, which then loads none of them. The archives come
# before their shared twins, which the core asks for and which are then dropped as not needed.
function(ninefold_link_inside target)
  set(fmt_source ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fmt_inside.cpp)
  target_sources(${target} PRIVATE ${fmt_source})
  set_source_files_properties(${fmt_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  foreach(name ${ARGN})
    find_library(${name}_ARCHIVE lib${name}.a REQUIRED)
    target_link_options(${target} PRIVATE "LINKER:--whole-archive,${${name}_ARCHIVE},--no-whole-archive")
  endforeach()
  target_link_options(${target} PRIVATE LINKER:--as-needed)
endfunction()
